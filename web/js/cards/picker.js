// Lets a player name the card that is drawn.

/** @import { Color, DeckView, View } from "api-types" */
import { html } from "../dom.js";
import { t } from "../i18n/index.js";
import { openDialog } from "../shell/widgets.js";
import { stepAmongCards } from "./arrows.js";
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
          onkeydown: stepAmongCards,
          onclick: () => choose(card.id),
        },
        cardFace(card, owner),
      ),
    ),
  );
}

/**
 * Asks which card the player to move has drawn from a real pile.
 * @param {View} view
 * @param {(id: string) => void} choose
 */
export function pickCard({ deck, state: { turn, pile } }, choose) {
  const dialog = openDialog(
    t.game.whichCard(turn),
    cardPicker(deck, pile[turn], turn, (id) => {
      dialog.close();
      choose(id);
    }),
  );
}
