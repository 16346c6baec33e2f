// Every card with its example, at /gallery. `/gallery#keima` goes to one.

/** @import { CardView, Gallery } from "api-types" */
import { request } from "../api.js";
import { cardFace, cardName, cardRule } from "../cards/card.js";
import { showCard } from "../cards/close-up.js";
import { html, update } from "../dom.js";
import { t } from "../i18n/index.js";
import { showFailure } from "../shell/failure.js";
import { screenTile } from "../shell/screen-links.js";
import { exampleBoards, exampleCaption } from "./example.js";

export const styles = ["course", "gallery"];

const ATTESTED = ["keima", "bamboo-joint", "ponnuki"];
const FROM_JOKER_GO = ["diagonal", "one-point-jump", "empty-triangle"];

/** @param {CardView} card */
function sectionOf({ id, picture }) {
  if (!picture) return "actions";
  return ATTESTED.includes(id) ? "attested" : FROM_JOKER_GO.includes(id) ? "forerunner" : "ours";
}

/**
 * @param {HTMLElement} root
 * @param {string} _rest
 * @param {AbortSignal} signal
 */
export function mount(root, _rest, signal) {
  request("gallery").then(
    (gallery) => {
      if (signal.aborted) return;
      const page = html("div", { class: "course gallery" });
      const render = () => update(page, parts(gallery));
      root.append(page);
      addEventListener("prefschange", render, { signal });
      render();
    },
    (error) => showFailure(root, error, signal),
  );
}

/** @param {Gallery} gallery */
function parts({ deck, examples }) {
  const cardItem = (/** @type {CardView} */ card) =>
    html(
      "li",
      { class: "exhibit", id: card.id },
      html("h3", {}, cardName(card)),
      !card.picture && html("p", {}, cardRule(card)),
      html("button", { type: "button", class: "card-button", onclick: () => showCard(card, "b") }, cardFace(card, "b")),
      exampleBoards(examples[card.id]),
      !card.picture && html("p", { class: "note" }, exampleCaption(examples[card.id])),
    );
  const sections = Object.entries(t.gallery.sections).map(([section, [title, about]]) =>
    html(
      "section",
      { id: section },
      html("h2", {}, title),
      html("p", { class: "note" }, about),
      html("ul", {}, deck.cards.filter((card) => sectionOf(card) === section).map(cardItem)),
    ),
  );
  return [
    html("div", { class: "course-head" }, html("h1", {}, t.screens.gallery[0]), html("p", {}, t.gallery.about)),
    ...sections,
    html("div", { class: "onward" }, screenTile("tutorial"), screenTile("rules")),
  ];
}
