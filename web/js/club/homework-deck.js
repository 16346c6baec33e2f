// Homework that is a game against the computer with a deck.

/** @import { HomeworkTask } from "api-types" */
/** @import { Kind } from "./homework-kinds.js" */
import { hrefOf } from "../backend/index.js";
import { saveDeck, savedDecks } from "../decks/saved.js";
import { deckDropdown, deckFields } from "../decks/source.js";
import { html } from "../dom.js";
import { words } from "../i18n/club/index.js";
import { inLanguage } from "../i18n/index.js";
import { problemLine } from "../player/forms.js";
import { randomHex } from "../random.js";
import { navigate } from "../shell/navigation.js";
import { button } from "../shell/widgets.js";
import { sizeField } from "./terms.js";

/** @type {Kind} */
export const DECK = {
  async chooser({ catalog }) {
    const usual = catalog.sizes.find(({ size }) => size === 9) ?? catalog.sizes[0];
    const choice = { deck: savedDecks().at(-1)?.id ?? usual.deck, size: usual.size };
    return {
      element: html(
        "div",
        { class: "club-form" },
        deckDropdown(catalog, choice.deck, (deck) => Object.assign(choice, { deck })),
        sizeField(catalog, choice.size, (size) => Object.assign(choice, { size })),
        html("p", { class: "note" }, words.homework.aboutDecks),
      ),
      task: async () => ({ type: "deck", size: choice.size, ...deckFields(choice.deck) }),
    };
  },

  async buttons(club, { summary, task }) {
    const { deck_file: file } = /** @type {Extract<HomeworkTask, { type: "deck" }>} */ (task);
    const problem = problemLine();
    const play = () => problem.attempt(async () => navigate(`/game/${(await club.api.playHomework(summary.id)).id}`));
    /** @param {string} file */
    function keep(file) {
      const id = savedDecks().find((saved) => saved.file === file)?.id ?? randomHex(6);
      saveDeck({ id, name: inLanguage(summary.title), file });
      navigate(`/decks/${id}`);
    }
    const { done, game } = summary.yours;
    return () => [
      button("play-homework", done ? words.homework.again : words.calls.play, play, { look: "primary", icon: "play" }),
      done > 0 && html("a", { class: "button", href: hrefOf(`/game/${game}`) }, words.homework.yourGame),
      file ? button("keep-deck", words.homework.keepDeck, () => keep(file), { icon: "cards" }) : false,
      problem.element,
    ];
  },
};
