// An invisible grid of points over a board's picture, which a screen reader explores by key or by touch.

/** @import { Cell } from "./geometry.js" */
/** @import { Mark } from "./marks.js" */
import { html } from "../dom.js";
import { t } from "../i18n/index.js";
import { allVertices, vertexOf } from "./geometry.js";
import { describePoint } from "./words.js";

let gridsMade = 0;

export class PointGrid {
  #board;
  #size;
  /** @type {Map<string, HTMLElement>} */
  #cells;

  /**
   * @param {HTMLElement} board
   * @param {number} size
   * @param {number} rimShare How much of the board's width lies outside the outermost squares, on each side.
   */
  constructor(board, size, rimShare) {
    const id = `board-${++gridsMade}`;
    this.#board = board;
    this.#size = size;
    this.#cells = new Map(
      allVertices(size).map((at) => [at, html("div", { role: "gridcell", id: `${id}-${at}`, "data-point": at })]),
    );
    const cells = [...this.#cells.values()];
    const rows = Array.from({ length: size }, (_, y) =>
      html("div", { role: "row" }, cells.slice(y * size, (y + 1) * size)),
    );
    const table = html("div", { class: "points", role: "rowgroup" }, rows);
    table.style.inset = `${100 * rimShare}%`;
    board.setAttribute("role", "grid");
    board.tabIndex = 0;
    board.append(table);
  }

  /**
   * @param {string[]} rows
   * @param {Mark[]} marks
   */
  describe(rows, marks) {
    relabel(this.#board, t.board.label(this.#size));
    for (const [vertex, cell] of this.#cells) {
      const here = marks.filter(({ at }) => at === vertex);
      relabel(cell, describePoint(rows, vertex, here));
    }
  }

  /** @param {Cell} cell */
  pointAt(cell) {
    this.#board.setAttribute("aria-activedescendant", this.#cells.get(vertexOf(cell, this.#size))?.id ?? "");
  }
}

/**
 * Setting the same label again would have it read out again.
 * @type {(element: HTMLElement, label: string) => void}
 */
function relabel(element, label) {
  if (element.getAttribute("aria-label") !== label) element.setAttribute("aria-label", label);
}
