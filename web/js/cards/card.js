// Cards, face up and face down. They scale with the width that their place gives them.

/** @import { CardView, Color, DeckView } from "api-types" */
import { classes, html } from "../dom.js";
import { inLanguage } from "../i18n/index.js";
import { cardArt } from "./art.js";
import { FACES } from "./faces.js";

/** A name with more characters than any built-in card has is set smaller. */
const LONG_NAME = 25;

/** So is one with a word this long, such as «Альтернатива», which would otherwise break in the middle. */
const LONG_WORD = /[^\s-]{10}/u;

/** @param {CardView} card */
const faceOf = (card) => FACES[card.picture ? "shape" : card.id];

/**
 * @param {DeckView | null | undefined} deck
 * @param {string | null | undefined} id
 */
export function findCard(deck, id) {
  return deck?.cards.find((card) => card.id === id);
}

/** @param {CardView} card */
export function cardName(card) {
  return inLanguage(card);
}

/**
 * What the card does, in one sentence.
 * @param {CardView} card
 */
export function cardRule(card) {
  return inLanguage(faceOf(card));
}

/**
 * @param {CardView} card
 * @param {Color} owner Whose stones the picture shows.
 */
export function cardFace(card, owner) {
  const name = cardName(card);
  return html(
    "span",
    { class: `card ${faceOf(card).suit}`, "data-card": card.id, role: "img", "aria-label": name },
    html(
      "span",
      { class: "card-face" },
      html(
        "span",
        { class: classes("card-name", [...name].length > LONG_NAME ? "long" : LONG_WORD.test(name) && "wide") },
        name,
      ),
      cardArt(card, owner),
      html("span", { class: "card-rule" }, cardRule(card)),
    ),
  );
}

/** @param {Color} owner */
export function cardBack(owner) {
  return html("span", { class: "card" }, html("span", { class: `card-back of-${owner}` }));
}
