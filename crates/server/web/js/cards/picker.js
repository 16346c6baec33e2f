// Lets a player name the card that is drawn.

/** @import { Color, DeckView } from "api-types" */
import { html } from "../dom.js";
import { cardFace, cardName } from "./card.js";

/**
 * @param {DeckView | null | undefined} deck
 * @param {string[]} pile The cards that may come.
 * @param {Color} owner
 * @param {(id: string) => void} choose
 */
export function cardPicker(deck, pile, owner, choose) {
  const cards = (deck?.cards ?? []).filter((card) => pile.includes(card.id));
  return html(
    "div",
    { class: "card-choice" },
    cards.map((card) =>
      html(
        "button",
        {
          type: "button",
          name: `draw-${card.id}`,
          class: "card-button",
          title: cardName(card),
          onclick: () => choose(card.id),
        },
        cardFace(card, owner),
      ),
    ),
  );
}
