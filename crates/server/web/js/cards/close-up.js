// One card in a dialog.

/** @import { CardView, Color } from "api-types" */
import { html } from "../dom.js";
import { openDialog } from "../shell/widgets.js";
import { cardFace, cardName, cardRule } from "./card.js";

/**
 * Shows a card large enough to read.
 * @param {CardView} card
 * @param {Color} owner
 */
export function showCard(card, owner) {
  openDialog(
    cardName(card),
    html("div", { class: "card-close-up" }, cardFace(card, owner), html("p", { class: "unseen" }, cardRule(card))),
  );
}
