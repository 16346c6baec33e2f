// The position in the board editor, which is stored after every change.

/** @import { Color, Composition, Markup } from "api-types" */
/** @import { Cell } from "../board/geometry.js" */
import { cellOf, vertexOf } from "../board/geometry.js";
import { read, write } from "../storage.js";

/** @typedef {{ board: string[], turn: Color, marks: Markup[], cards: string[], comment: string }} Drawn */
/** @typedef {(typeof TOOLS)[number]} Tool */

export const EDITOR_KEY = "dango.editor";
export const TOOLS = /** @type {const} */ (["b", "w", "triangle", "circle", "square", "cross", "label"]);
export const SIZES = Array.from({ length: 21 }, (_, index) => index + 5);
export const MOST_CARDS = 10;
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const STONES = { b: "X", w: "O" };
const MOST_UNDOS = 200;

/** @type {(size: number) => Drawn} */
const blank = (size) => ({ board: Array(size).fill(".".repeat(size)), turn: "b", marks: [], cards: [], comment: "" });

/** @type {(stored: any) => stored is Drawn} */
export function isDrawn(stored) {
  const { board, turn, marks, cards, comment } = stored ?? {};
  /** @type {(list: any, isSound: (item: any) => boolean) => boolean} */
  const isListOf = (list, isSound) => Array.isArray(list) && list.every(isSound);
  return (
    isListOf(board, (row) => typeof row === "string" && /^[XO.]+$/.test(row) && row.length === board.length) &&
    SIZES.includes(board.length) &&
    ["b", "w"].includes(turn) &&
    isListOf(marks, (mark) => /^[A-Z]\d\d?$/.test(mark?.at) && TOOLS.indexOf(mark.kind) > 1) &&
    isListOf(cards, (card) => typeof card === "string") &&
    typeof comment === "string"
  );
}

export class Position {
  /** @type {Drawn[]} */
  #earlier = [];

  constructor() {
    const stored = read(EDITOR_KEY);
    this.drawn = isDrawn(stored) ? stored : blank(9);
  }

  get size() {
    return this.drawn.board.length;
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** @param {Partial<Drawn>} changes */
  change(changes) {
    this.#earlier = [...this.#earlier.slice(1 - MOST_UNDOS), this.drawn];
    this.#set({ ...this.drawn, ...changes });
  }

  /** @param {string} comment Typing has an undo of its own. */
  setComment(comment) {
    this.#set({ ...this.drawn, comment });
  }

  undo() {
    const earlier = this.#earlier.pop() ?? this.drawn;
    // What has been typed since then stays.
    this.#set({ ...earlier, comment: this.drawn.comment || earlier.comment });
  }

  clear() {
    this.change(blank(this.size));
  }

  /** @param {number} size The lower left corner stays where it is. */
  resize(size) {
    const rows = [...Array(size).fill(""), ...this.drawn.board].slice(-size);
    const isOnBoard = (/** @type {Markup} */ { at }) => cellOf(at, size).x < size && cellOf(at, size).y >= 0;
    this.change({
      board: rows.map((row) => row.padEnd(size, ".").slice(0, size)),
      marks: this.drawn.marks.filter(isOnBoard),
    });
  }

  /**
   * Puts the tool's stone or mark on a point, or takes it off if it is there.
   * @type {(tool: Tool, cell: Cell) => void}
   */
  toggle(tool, { x, y }) {
    const { board, marks } = this.drawn;
    if (tool === "b" || tool === "w") {
      const stone = board[y][x] === STONES[tool] ? "." : STONES[tool];
      return this.change({
        board: board.map((row, index) => (index === y ? row.slice(0, x) + stone + row.slice(x + 1) : row)),
      });
    }
    const at = vertexOf({ x, y }, this.size);
    const others = marks.filter((mark) => mark.at !== at);
    const text =
      tool === "label"
        ? ([...LETTERS].find((letter) => others.every((mark) => mark.text !== letter)) ?? "?")
        : undefined;
    const isThere = marks.some((mark) => mark.at === at && mark.kind === tool);
    this.change({ marks: isThere ? others : [...others, { at, kind: tool, text }] });
  }

  /** @type {(goal?: string) => Composition} */
  composition(goal) {
    const { board, turn, marks, cards, comment } = this.drawn;
    return { board, turn, marks, cards, comment, goal };
  }

  /** @param {Drawn} drawn */
  #set(drawn) {
    this.drawn = drawn;
    write(EDITOR_KEY, drawn);
  }
}
