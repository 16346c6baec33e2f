// This browser's decks, and the ways to get another.

/** @import { Catalog } from "api-types" */
/** @import { DeckCards } from "./file.js" */
import { hrefOf } from "../backend/index.js";
import { cardBack } from "../cards/card.js";
import { html, update } from "../dom.js";
import { t } from "../i18n/index.js";
import { randomHex } from "../random.js";
import { navigate } from "../shell/navigation.js";
import { button } from "../shell/widgets.js";
import { explainWithDeck } from "./errors.js";
import { deckFile } from "./file.js";
import { saveDeck, savedDecks } from "./saved.js";
import { builtInName, readDeck } from "./source.js";

/**
 * @param {HTMLElement} root
 * @param {{ catalog: Catalog, isLost: boolean }} start `isLost` says that the address named a deck that is not here.
 * @param {AbortSignal} signal
 */
export function showList(root, { catalog, isLost }, signal) {
  const page = html("div", { class: "paper-page" });
  const picker = html("input", { type: "file", name: "file", hidden: true });
  /** @type {{ name: string, error: unknown } | null} */
  let failure = null;

  /** @param {File | undefined} file */
  async function open(file) {
    if (!file) return;
    try {
      const { deck } = await readDeck(file);
      if (!signal.aborted) edit(deck);
    } catch (error) {
      failure = { name: file.name, error };
      // So that the same file can be chosen again, once it is mended.
      picker.value = "";
      render();
    }
  }

  function render() {
    const words = t.paper.list;
    const decks = savedDecks();
    const [standard] = catalog.decks;
    const start = (/** @type {DeckCards["cards"]} */ cards) => () => {
      // The list stays on screen until the editor has loaded, and must not make a second deck meanwhile.
      if (!signal.aborted) edit({ name: unusedName(words.myDeck), cards });
    };
    update(
      page,
      html("header", {}, html("h1", {}, t.screens.decks[0]), html("p", { class: "note" }, words.about)),
      isLost && html("p", { class: "note bad", role: "alert" }, words.lost),
      decks.length > 0 &&
        html("section", {}, html("h2", {}, words.yours), html("ul", { class: "deck-list" }, decks.map(deckLink))),
      html(
        "section",
        { class: "sheet" },
        html("h2", {}, words.startFrom),
        html(
          "div",
          { class: "deck-starts" },
          catalog.decks.map((deck) => button(`from-${deck.name}`, builtInName(deck), start(deck.cards))),
          button("from-actions", words.actionsOnly, start(standard.cards.filter((card) => !card.picture))),
        ),
      ),
      html(
        "section",
        { class: "sheet" },
        html("h2", {}, words.fromFile),
        html("p", { class: "note" }, words.aboutFiles),
        button("open-file", words.open, () => picker.click(), { icon: "open" }),
        failure &&
          html("p", { class: "note bad", role: "alert" }, `${failure.name}. ${explainWithDeck(failure.error)}`),
      ),
    );
  }

  picker.addEventListener("change", () => open(picker.files?.[0]));
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  const drop = (/** @type {DragEvent} */ event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  };
  addEventListener("drop", drop, { signal });
  addEventListener("prefschange", render, { signal });
  root.append(page, picker);
  render();
}

/** @param {{ id: string, name: string }} deck */
function deckLink({ id, name }) {
  return html("li", {}, html("a", { href: hrefOf(`/decks/${id}`) }, cardBack("b"), html("strong", {}, name)));
}

/** @param {string} stem */
function unusedName(stem) {
  const taken = savedDecks().map(({ name }) => name);
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem} ${number}`;
  return name;
}

/**
 * Saves a deck, unless an identical one is here already, and opens it.
 * @param {DeckCards} deck
 */
function edit(deck) {
  const file = deckFile(deck);
  const id = savedDecks().find((saved) => saved.file === file)?.id ?? randomHex(6);
  saveDeck({ id, name: deck.name, file });
  navigate(`/decks/${id}`);
}
