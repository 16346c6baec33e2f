// Cards, face up and face down. They scale with the width that their place gives them.

/** @import { CardView, Color, DeckView } from "api-types" */
import { html } from "../dom.js";
import { t } from "../i18n/index.js";
import { prefs } from "../prefs.js";
import { cardArt } from "./art.js";

const HARMFUL = ["remove-own-3", "place-opponent-3", "miss-turn"];
const TRICKS = ["free-card", "free-block", "double", "alternative", "replace"];

/**
 * @param {DeckView | null | undefined} deck
 * @param {string | null | undefined} id
 */
export function findCard(deck, id) {
  return deck?.cards.find((card) => card.id === id);
}

/** @param {CardView} card */
export function cardName(card) {
  return prefs.language === "ru" ? card.ru : card.en;
}

/**
 * What the card does, in one sentence.
 * @param {CardView} card
 */
export function cardRule(card) {
  return card.picture ? t.cards.shape : t.cards.actions[/** @type {keyof typeof t.cards.actions} */ (card.id)];
}

/**
 * @param {CardView} card
 * @param {Color} owner Whose stones the picture shows.
 */
export function cardFace(card, owner) {
  const suit = card.picture
    ? "shape"
    : HARMFUL.includes(card.id)
      ? "harm"
      : TRICKS.includes(card.id)
        ? "trick"
        : "help";
  return html(
    "span",
    { class: `card ${suit}`, "data-card": card.id, role: "img", "aria-label": cardName(card) },
    html(
      "span",
      { class: "card-face" },
      html("span", { class: "card-name" }, cardName(card)),
      cardArt(card, owner),
      html("span", { class: "card-rule" }, cardRule(card)),
    ),
  );
}

/** @param {Color} owner */
export function cardBack(owner) {
  return html("span", { class: "card" }, html("span", { class: `card-back of-${owner}` }));
}
