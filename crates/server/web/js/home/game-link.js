// A game in a list: this browser's own, or the lobby's.

/** @import { Seats, Summary } from "api-types" */
import { Board } from "../board/board.js";
import { classes, html } from "../dom.js";
import { describeClock, describeOpponent, describeResult, gameTitle } from "../game/words.js";
import { formatDate, t } from "../i18n/index.js";
import { keptGame } from "../my-games.js";

/** @param {Summary} game */
export function gameLink(game) {
  const { id, setup, result } = game;
  const seats = keptGame(id).seats ?? {};
  const board = new Board(setup.size, { coordinates: false });
  board.show(game.board);
  const { text, isCalling } = standing(game, seats);
  return html(
    "li",
    {},
    html(
      "a",
      { href: `/game/${id}` },
      board.element,
      html(
        "div",
        {},
        html("strong", {}, gameTitle(setup)),
        html("span", { class: classes("standing", isCalling && "unfinished") }, text),
        html("small", {}, describeOpponent(game, seats)),
        html("small", {}, setup.clock && !result ? describeClock(setup.clock) : formatDate(game.created)),
      ),
    ),
  );
}

/**
 * How the game stands, and whether that calls for the reader to act.
 * @type {(game: Summary, seats: Seats) => { text: string, isCalling?: boolean }}
 */
function standing({ setup, result, waiting, over, moves, turn }, seats) {
  const isMine = Boolean(seats.b || seats.w);
  if (result) return { text: describeResult(result) };
  if (waiting) return isMine ? { text: t.home.waiting } : { text: t.home.joinAs(waiting), isCalling: true };
  if (!isMine) return { text: t.home.watchAt(moves + 1) };
  if (over) return { text: t.home.resumeCount, isCalling: true };
  if (setup.opponent.type !== "person") return { text: t.home.resumeAt(moves + 1), isCalling: true };
  return seats[turn] ? { text: t.game.yourTurn, isCalling: true } : { text: t.game.opponentsTurn };
}
