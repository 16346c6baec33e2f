// A staged move together with what the server says of it.

/** @import { DeckView, Placements, Preview, Snapshot, TaskView } from "api-types" */
/** @import { Cell } from "../board/geometry.js" */
import { allVertices, opponent, stoneAt, vertexOf } from "../board/geometry.js";
import { findCard } from "../cards/card.js";
import { Staging } from "./staging.js";

/** @typedef {{ code: string, points: string[] }} MoveError A refusal's code, and the points that cause it. */

/**
 * Previews moves and lists legal placements, in a game, a review or a lesson.
 * @typedef {{ preview(points: string[]): Promise<Preview>, placements(beside: string[]): Promise<Placements> }} MoveChecker
 */

/** @type {(ask: (points: string[]) => Promise<{ preview: Preview, room: Placements }>) => MoveChecker} For a route that gives both answers. */
export const checkerFrom = (ask) => ({
  preview: async (points) => (await ask(points)).preview,
  placements: async (points) => (await ask(points)).room,
});

/** With no more placements than this, they are hard to find, and the board shows them. */
const FEW_PLACEMENTS = 60;

/** @param {string[]} points */
const keyOf = (points) => [...points].sort().join();

export class Draft {
  #rows;
  #checker;
  #changed;
  /** @type {Map<string, Preview | null>} Null while the answer is on its way. */
  #previews = new Map();
  /** @type {Map<string, string>} */
  #barred;
  #placesFound = 0;

  /** @type {string[]} The points that the shape can still cover, when there are few. */
  room = [];
  /** @type {MoveError | null} Why the last press staged nothing. */
  pressError = null;
  isSearching = false;

  /**
   * @param {{ task: TaskView, state: Snapshot, deck?: DeckView | null, mirror: boolean }} position
   * @param {MoveChecker} checker
   * @param {() => void} changed
   */
  constructor({ task, state, deck, mirror }, checker, changed) {
    this.#rows = state.board;
    this.#checker = checker;
    this.#changed = changed;
    this.#barred = new Map(task.barred.map(({ points, code }) => [keyOf(points), code]));
    this.task = task;
    this.player = state.turn;
    this.card = findCard(deck, state.card);
    const size = state.board.length;
    const picture = this.card?.picture;
    const canLie = picture && Math.max(picture.length, picture[0].length) <= size;
    this.staging = new Staging({ size, pieces: task.pieces, picture: canLie ? picture : ["X"], mirror });
    if (this.staging.isShape) this.#findRoom();
  }

  /** Whether the whole move is one stone, which a mouse plays without confirming. */
  get isSingleStone() {
    return this.task.pieces === 1 && !this.staging.isShape;
  }

  /** How many points the card could act on: the empty ones, or the stones of one colour. */
  get targetCount() {
    const all = allVertices(this.#rows.length);
    return all.length - (this.#wrongPoints(all)?.points.length ?? 0);
  }

  /** The server's verdict on the staged points, once it has come. */
  get preview() {
    return this.#previews.get(keyOf(this.staging.points)) ?? null;
  }

  /** Whether the move may be sent. A full one need not wait for its verdict. */
  get isLegal() {
    const { staging, preview } = this;
    return staging.count > 0 && !this.error && (preview ? !preview.refusal : staging.isFull);
  }

  /** @returns {MoveError | null} What is wrong with the staged points, other than being too few. */
  get error() {
    const { points } = this.staging;
    const code = this.preview?.refusal?.code;
    return this.#errorIn(points) ?? (code && code !== "unfinished" ? { code, points } : null);
  }

  /** What is wrong with the piece under the pointer. */
  get ghostError() {
    const { ghost, points } = this.staging;
    return ghost.length > 0 && !this.#errorIn(points) ? this.#errorIn([...points, ...ghost]) : null;
  }

  /** @param {Cell | null} cell */
  hover(cell) {
    if (cell) this.pressError = null;
    this.staging.hover(cell);
    this.#changed();
  }

  /** @param {Cell} cell */
  press(cell) {
    // A shape is staged even where it doesn't fit, since turning it may help.
    this.pressError = this.staging.isShape ? null : this.#wrongPoints([vertexOf(cell, this.#rows.length)]);
    if (!this.pressError) this.staging.press(cell);
    this.#changed();
  }

  /** @param {Cell} cell */
  drag(cell) {
    this.staging.drag(cell);
    this.#changed();
  }

  /**
   * Changes the staging, and asks what the result would do.
   * @param {(staging: Staging) => unknown} change
   */
  edit(change) {
    change(this.staging);
    this.#askForPreview();
    this.#changed();
  }

  /** @param {string[]} points */
  load(points) {
    this.clear();
    this.edit((staging) => staging.add(points));
  }

  clear() {
    this.pressError = null;
    this.staging.clear();
    this.#changed();
  }

  /** Stages the shape at a legal place, and at another one each time. */
  async findPlace() {
    const { staging } = this;
    const staged = keyOf(staging.points);
    this.isSearching = true;
    this.#changed();
    const beside = async (/** @type {string[]} */ points) =>
      (await this.#placements(points)).map((piece) => [...points, ...piece]);
    let moves = staging.isFull || this.error ? [] : await beside(staging.points);
    if (moves.length === 0) moves = await beside(staging.settledPoints);
    if (moves.length === 0) moves = await beside([]);
    this.isSearching = false;
    this.#changed();
    if (moves.length > 0 && staged === keyOf(staging.points)) this.load(moves[this.#placesFound++ % moves.length]);
  }

  /**
   * @param {string[]} points
   * @returns {MoveError | null}
   */
  #errorIn(points) {
    const repeated = points.filter((point, index) => points.indexOf(point) < index);
    if (repeated.length > 0) return { code: "repeated-point", points: repeated };
    const code = this.#barred.get(keyOf(points));
    return this.#wrongPoints(points) ?? (code ? { code, points } : null);
  }

  /**
   * The points that the card can't act on, such as occupied ones for a placement.
   * @param {string[]} points
   * @returns {MoveError | null}
   */
  #wrongPoints(points) {
    const { verb, color } = this.task;
    const wanted = { place: null, remove: color, recolor: opponent(color) }[verb];
    const wrong = points.filter((point) => stoneAt(this.#rows, point) !== wanted);
    return wrong.length > 0 ? { code: wanted ? `needs-${wanted}` : "occupied", points: wrong } : null;
  }

  async #askForPreview() {
    const { points } = this.staging;
    const key = keyOf(points);
    if (points.length === 0 || this.#previews.has(key) || this.#errorIn(points)) return;
    this.#previews.set(key, null);
    try {
      this.#previews.set(key, await this.#checker.preview(points));
      this.#changed();
    } catch {
      // The move is judged again when it is sent; the next touch asks again.
      this.#previews.delete(key);
    }
  }

  async #findRoom() {
    const placements = await this.#placements([]);
    const room = [...new Set(placements.flat())];
    // Dots on most of the empty points would tell nothing.
    this.room = placements.length <= FEW_PLACEMENTS && 2 * room.length <= this.targetCount ? room : [];
    this.#changed();
  }

  /** @param {string[]} beside */
  #placements(beside) {
    return this.#checker.placements(beside).then(
      (answer) => answer.placements,
      () => /** @type {string[][]} */ ([]),
    );
  }
}
