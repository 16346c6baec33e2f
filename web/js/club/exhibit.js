// Draws what a teacher shows: a position, or a game as it goes on.

/** @import { Exhibit, View } from "api-types" */
/** @import { Mark } from "../board/marks.js" */
import { Board } from "../board/board.js";
import { countMarks, marksAt, moveMarks } from "../board/marks.js";
import { describeStones } from "../board/words.js";
import { cardFace, findCard } from "../cards/card.js";
import { html, update } from "../dom.js";
import { watchGame } from "../game/connection.js";
import { tellLastTurn } from "../game/story.js";
import { describeResult, lastTurn } from "../game/words.js";
import { sideNames } from "./boards.js";

export class ExhibitView {
  #place = html("div", { class: "showpiece-board" });
  #words = html("div", { class: "showpiece-words" });
  element = html("div", { class: "showpiece" }, this.#place, this.#words);
  /** @type {Board | null} */
  #board = null;
  #shown = "null";
  #watching = new AbortController();

  /**
   * @param {Exhibit | null} exhibit Null stops it.
   * @returns {boolean} Whether it differs from the last one.
   */
  show(exhibit) {
    if (JSON.stringify(exhibit) === this.#shown) return false;
    this.#shown = JSON.stringify(exhibit);
    this.#watching.abort();
    this.#watching = new AbortController();
    if (exhibit?.type === "position") {
      this.#draw(exhibit.board, marksAt("last", exhibit.marked ?? []));
      update(this.#words, exhibit.caption && html("p", {}, exhibit.caption));
    } else if (exhibit) {
      watchGame(exhibit.id, {}, { view: (view) => this.#drawGame(view), online() {} }, this.#watching.signal);
    }
    return true;
  }

  /** @param {View} view */
  #drawGame(view) {
    const { state, log, count, result, deck } = view;
    this.#draw(state.board, count ? countMarks(count) : lastTurn(log).flatMap((it) => moveMarks(it, state.board)));
    const card = findCard(deck, state.card);
    update(
      this.#words,
      html("div", {}, sideNames(view, view.choices ? state.turn : null)),
      html("p", {}, result ? describeResult(result) : tellLastTurn({ view, seats: {} })),
      card && cardFace(card, state.turn),
    );
  }

  /** @type {(rows: string[], marks: Mark[]) => void} */
  #draw(rows, marks) {
    const board = this.#board?.size === rows.length ? this.#board : new Board(rows.length);
    if (board !== this.#board) this.#place.replaceChildren(board.element);
    this.#board = board;
    board.show(rows, marks);
    board.element.setAttribute("role", "img");
    board.element.setAttribute("aria-label", describeStones(rows));
  }
}
