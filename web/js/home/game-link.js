// A game in a list: this browser's own, or the lobby's.

/** @import { Color, GameResult, Seats, Summary } from "api-types" */
import { hrefOf } from "../backend/index.js";
import { Board } from "../board/board.js";
import { stoneIcon } from "../board/stone-icon.js";
import { classes, html } from "../dom.js";
import { describeClock, describeOpponent, describeResult, gameTitle, ownColor } from "../game/words.js";
import { formatDate, t } from "../i18n/index.js";
import { storedGame } from "../my-games.js";

/** @param {Summary} game */
export function gameLink(game) {
  const { id, setup, result } = game;
  const seats = storedGame(id).seats ?? {};
  const board = new Board(setup.size, { coordinates: false });
  board.show(game.board);
  const { text, needsAction } = gameStatus(game, seats);
  const own = ownColor(seats);
  const hasWon = Boolean(own) && result?.winner === own;
  return html(
    "a",
    { href: hrefOf(`/game/${id}`) },
    board.element,
    html(
      "div",
      {},
      html("strong", {}, gameTitle(setup)),
      html("span", { class: classes("game-status", needsAction && "unfinished", hasWon && "won") }, text),
      own &&
        html(
          "small",
          { class: "own-color" },
          stoneIcon(own),
          result ? t.home.youPlayed(own) : t.online.invitation.youPlay(own),
        ),
      html("small", {}, describeOpponent(game, seats)),
      html("small", {}, setup.clock && !result ? describeClock(setup.clock) : formatDate(game.created)),
    ),
  );
}

/**
 * The game's status in words, and whether the player has to act.
 * @type {(game: Summary, seats: Seats) => { text: string, needsAction?: boolean }}
 */
function gameStatus(game, seats) {
  const { setup, result, waiting, over, moves, turn, rematch, claim } = game;
  const isMine = Boolean(seats.b || seats.w);
  const isOpponent = (/** @type {Color | null | undefined} */ color) => isMine && color && !seats[color];
  if (isOpponent(rematch.offered_by)) return { text: t.home.rematchOffered, needsAction: true };
  if (result) {
    const rematchNote = isOpponent(rematch.declined_by)
      ? t.home.rematchDeclined
      : rematch.offered_by && t.home.rematchWaits;
    return { text: [describeOutcome(result, ownColor(seats)), isMine && rematchNote].filter(Boolean).join(". ") };
  }
  if (waiting) return isMine ? { text: t.home.waiting } : { text: t.home.joinAs(waiting), needsAction: true };
  if (!isMine) return { text: t.home.watchAt(moves + 1) };
  if (over && game.accepted_by && !isOpponent(game.accepted_by)) return { text: t.home.countAccepted };
  if (over) return { text: t.home.resumeCount, needsAction: true };
  if (setup.opponent.type !== "person") return { text: t.home.resumeAt(moves + 1), needsAction: true };
  if (isOpponent(game.takeback_asked_by)) return { text: t.home.takebackAsked, needsAction: true };
  if (!seats[turn]) return { text: t.game.opponentsTurn };
  const mayLose = isOpponent(claim?.by) && claim?.outcome === "forfeit";
  return { text: mayLose ? t.home.comeBack : t.game.yourTurn, needsAction: true };
}

/** @type {(result: GameResult, own: Color | null) => string} */
function describeOutcome(result, own) {
  const { winner, margin, reason } = result;
  if (!own || !winner) return describeResult(result);
  return t.result.yours(winner === own, margin ?? null, reason);
}
