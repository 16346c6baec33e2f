// The cards that each side has yet to draw in this round.

/** @import { CardView, Color, DeckView } from "api-types" */
import { stepAmongCards } from "../cards/arrows.js";
import { cardFace, cardName } from "../cards/card.js";
import { showCard } from "../cards/close-up.js";
import { classes, html } from "../dom.js";
import { t } from "../i18n/index.js";

/**
 * @param {{ deck?: DeckView | null, state: { pile: Record<Color, string[]> } }} view
 * @param {Color} viewer Whose stones the cards picture.
 */
export function trackerItems({ deck, state }, viewer) {
  /** @type {(card: CardView, color: Color) => number} */
  const left = (card, color) => state.pile[color].filter((id) => id === card.id).length;
  return (deck?.cards ?? []).map((card, index) => {
    const [black, white] = [left(card, "b"), left(card, "w")];
    const label = t.game.tracked(cardName(card), black, white);
    return html(
      "li",
      { class: classes(black + white === 0 && "spent") },
      html(
        "button",
        {
          type: "button",
          name: `track-${card.id}`,
          class: "card-button",
          title: label,
          "aria-label": label,
          // The whole tracker is one tab stop.
          tabindex: index > 0 && -1,
          onkeydown: stepAmongCards,
          onclick: () => showCard(card, viewer),
        },
        // At this size, only black stones show a shape.
        cardFace(card, card.picture ? "b" : viewer),
        html("span", { class: "pips" }, pip("b", black), pip("w", white)),
      ),
    );
  });
}

/**
 * @param {Color} color
 * @param {number} left
 */
function pip(color, left) {
  return html("span", { class: classes("pip", left > 0 && color) }, left > 1 && left);
}
