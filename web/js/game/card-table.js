// The pile of the player to move, and the card that was drawn last.

/** @import { View } from "api-types" */
/** @import { GameSession } from "./session.js" */
import { cardBack, cardFace, findCard } from "../cards/card.js";
import { showCard } from "../cards/close-up.js";
import { classes, html } from "../dom.js";
import { t } from "../i18n/index.js";

/** @param {GameSession} session */
export function cardTable(session) {
  const { view } = session;
  const { pile, turn } = view.state;
  const faceUp = view.choices && latestCard(view);
  const hasPile = Boolean(view.choices) && pile[turn].length > 0;
  if (!faceUp && !hasPile) return [];

  const pileButton = html(
    "button",
    {
      type: "button",
      name: "pile",
      class: classes("card-button pile", session.mustDraw && "ready"),
      disabled: !session.mustDraw,
      "aria-label": t.game.pile(turn, pile[turn].length),
      onclick: () => session.draw(),
    },
    cardBack(turn),
  );
  return [
    hasPile ? pileButton : html("span", { class: "card-place" }),
    faceUp ? drawnCard(faceUp) : html("span", { class: "card-place" }),
  ];
}

/**
 * The card that waits to be played, or else the one that made the last move.
 * @param {View} view
 */
function latestCard({ state, log, deck }) {
  const last = log.findLast((entry) => entry.number);
  const move = last?.number ?? 0;
  const isUnderWay = state.card !== null || state.doubled;
  const card = findCard(deck, isUnderWay ? (state.card ?? "double") : last?.card);
  if (!card) return null;
  return isUnderWay
    ? { card, owner: state.turn, move: move + 1, doubled: state.doubled && state.card !== null }
    : { card, owner: last?.by ?? state.turn, move, doubled: last?.doubling === "used" };
}

/** @param {NonNullable<ReturnType<typeof latestCard>>} drawn */
function drawnCard({ card, owner, move, doubled }) {
  // The move number makes a second draw of the same card a new element, so that its flip animation plays.
  return html(
    "button",
    {
      type: "button",
      name: "drawn",
      class: "card-button drawn",
      "data-move": move,
      onclick: () => showCard(card, owner),
    },
    html("span", { class: "turning" }, cardFace(card, owner), cardBack(owner)),
    doubled && html("span", { class: "doubled" }, "×2"),
  );
}
