// Splits what happened between two views into scenes: a card is held up, and then it acts.

/** @import { CardView, Color, LogEntry, MoveBoards, Seats, View } from "api-types" */
/** @import { Mark } from "../board/marks.js" */
import { findCard } from "../cards/card.js";

/**
 * @typedef {object} Scene
 * @property {Color} by
 * @property {number} number Its move's.
 * @property {CardView} [card]
 * @property {boolean} isDoubled
 * @property {LogEntry} [entry] What the move did. Until it is there, the card is only held up.
 * @property {MoveBoards} [boards] Around the move. Without them the board is the game's own.
 * @property {boolean} [lacksBoards] Whether no view has them, so that they must be asked for.
 * @property {boolean} [isOnlyIfNew] Whether it is left out for a card that the player has met.
 * @property {boolean} [isNew] Whether the player meets its card for the first time.
 * @property {{ text?: string, marks?: Mark[] }} [replay] For a move that is shown again, with what to say of it.
 */

/** @typedef {{ view?: View, scene?: Scene }} Step The game goes on to the view, and then the scene shows. */

/** After a longer absence, the player wants the game as it stands. */
const MOST_MOVES = 4;

/** @type {(view: View, entry: LogEntry) => Scene} The card of a finished move, held up. */
export const sceneOf = ({ deck }, { by, number, card, doubling }) => ({
  by,
  number: number ?? 0,
  card: findCard(deck, card),
  isDoubled: doubling === "used",
});

/**
 * The card that has been drawn and waits to be played.
 * @param {View} view
 * @returns {Scene | null}
 */
export function faceUp({ state, log, deck, choices }) {
  const card = choices && findCard(deck, state.card ?? (state.doubled ? "double" : null));
  const number = (log.findLast((entry) => entry.number)?.number ?? 0) + 1;
  return card ? { by: state.turn, number, card, isDoubled: state.doubled && state.card !== null } : null;
}

/**
 * @param {View} before
 * @param {View} view
 * @param {Seats} seats
 * @returns {Step[]}
 */
export function stepsBetween(before, view, seats) {
  const moves = view.log.slice(before.log.length).filter(({ number }) => number);
  if (moves.length > MOST_MOVES || view.log.length < before.log.length) return [{ view }];
  const [wasUp, isUp] = [faceUp(before), faceUp(view)];
  const isShown = (/** @type {Scene} */ { number, card }) => number === wasUp?.number && card?.id === wasUp.card?.id;
  const boards =
    moves.length === 1 ? { boards: { before: before.state.board, after: view.state.board } } : { lacksBoards: true };

  /** @type {Step[]} */
  const steps = moves.flatMap((entry) => {
    if (!entry.card) return [];
    const { event, by } = entry;
    const scene = { ...sceneOf(view, entry), ...boards };
    // Players know what they have just put down themselves, unless it captured.
    const isPlain = event.type === "idle" || (event.type === "stones" && event.verb === "place" && !event.captured);
    if (seats[by] && isShown(scene) && isPlain) return [];
    const acts = { scene: { ...scene, entry } };
    return isShown(scene) || event.type === "idle" ? [acts] : [{ scene }, acts];
  });
  const last = steps.at(-1);
  if (last && last.scene?.entry === moves.at(-1)) last.view = view;
  else steps.push({ view });
  // A card of the player's own waits for them anyway.
  if (isUp && !isShown(isUp)) steps.push({ scene: { ...isUp, isOnlyIfNew: Boolean(seats[isUp.by]) } });
  return steps;
}
