// A staged move together with what the server says of it.

/** @import { DeckView, Placements, Preview, Snapshot, TaskView } from "api-types" */
/** @import { Cell } from "../board/geometry.js" */
import { allVertices, opponent, stoneAt, vertexOf } from "../board/geometry.js";
import { findCard } from "../cards/card.js";
import { Staging } from "./staging.js";

/** @typedef {{ code: string, points: string[] }} Objection A cause, and the points to blame. */

/**
 * Answers questions about the position, in a game or in a record.
 * @typedef {{ preview(points: string[]): Promise<Preview>, placements(beside: string[]): Promise<Placements> }} Referee
 */

/** @type {(ask: (points: string[]) => Promise<{ preview: Preview, room: Placements }>) => Referee} For a route that gives both answers. */
export const refereeFrom = (ask) => ({
  preview: async (points) => (await ask(points)).preview,
  placements: async (points) => (await ask(points)).room,
});

/** With no more placements than this, they are hard to find, and the board shows them. */
const FEW_PLACEMENTS = 60;

/** @param {string[]} points */
const keyOf = (points) => [...points].sort().join();

export class Draft {
  #rows;
  #referee;
  #changed;
  /** @type {Map<string, Preview | null>} Null while the answer is on its way. */
  #previews = new Map();
  /** @type {Map<string, string>} */
  #barred;
  #placesFound = 0;

  /** @type {string[]} The points that the shape can still cover, when there are few. */
  room = [];
  /** @type {Objection | null} Why the last press staged nothing. */
  rebuff = null;
  isSearching = false;

  /**
   * @param {{ task: TaskView, state: Snapshot, deck?: DeckView | null, mirror: boolean }} position
   * @param {Referee} referee
   * @param {() => void} changed
   */
  constructor({ task, state, deck, mirror }, referee, changed) {
    this.#rows = state.board;
    this.#referee = referee;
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

  /** How many points hold what the task acts on. */
  get targetCount() {
    const all = allVertices(this.#rows.length);
    return all.length - (this.#misfit(all)?.points.length ?? 0);
  }

  /** The server's verdict on the staged points, once it has come. */
  get preview() {
    return this.#previews.get(keyOf(this.staging.points)) ?? null;
  }

  /** Whether the move may be sent. A full one need not wait for its verdict. */
  get isLegal() {
    const { staging, preview } = this;
    return staging.count > 0 && !this.objection && (preview ? !preview.refusal : staging.isFull);
  }

  /** @returns {Objection | null} What is wrong with the staged points, other than being too few. */
  get objection() {
    const { points } = this.staging;
    const code = this.preview?.refusal?.code;
    return this.#objectionTo(points) ?? (code && code !== "unfinished" ? { code, points } : null);
  }

  /** What is wrong with the piece under the pointer. */
  get ghostObjection() {
    const { ghost, points } = this.staging;
    return ghost.length > 0 && !this.#objectionTo(points) ? this.#objectionTo([...points, ...ghost]) : null;
  }

  /** @param {Cell | null} cell */
  hover(cell) {
    if (cell) this.rebuff = null;
    this.staging.hover(cell);
    this.#changed();
  }

  /** @param {Cell} cell */
  press(cell) {
    // A shape is staged even where it doesn't fit, since turning it may help.
    this.rebuff = this.staging.isShape ? null : this.#misfit([vertexOf(cell, this.#rows.length)]);
    if (!this.rebuff) this.staging.press(cell);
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
    this.rebuff = null;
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
    let moves = staging.isFull || this.objection ? [] : await beside(staging.points);
    if (moves.length === 0) moves = await beside(staging.settledPoints);
    if (moves.length === 0) moves = await beside([]);
    this.isSearching = false;
    this.#changed();
    if (moves.length > 0 && staged === keyOf(staging.points)) this.load(moves[this.#placesFound++ % moves.length]);
  }

  /**
   * @param {string[]} points
   * @returns {Objection | null}
   */
  #objectionTo(points) {
    const repeated = points.filter((point, index) => points.indexOf(point) < index);
    if (repeated.length > 0) return { code: "repeated-point", points: repeated };
    const code = this.#barred.get(keyOf(points));
    return this.#misfit(points) ?? (code ? { code, points } : null);
  }

  /**
   * The points that hold something else than the task acts on.
   * @param {string[]} points
   * @returns {Objection | null}
   */
  #misfit(points) {
    const { verb, color } = this.task;
    const wanted = { place: null, remove: color, recolor: opponent(color) }[verb];
    const wrong = points.filter((point) => stoneAt(this.#rows, point) !== wanted);
    return wrong.length > 0 ? { code: wanted ? `needs-${wanted}` : "occupied", points: wrong } : null;
  }

  async #askForPreview() {
    const { points } = this.staging;
    const key = keyOf(points);
    if (points.length === 0 || this.#previews.has(key) || this.#objectionTo(points)) return;
    this.#previews.set(key, null);
    try {
      this.#previews.set(key, await this.#referee.preview(points));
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
    return this.#referee.placements(beside).then(
      (answer) => answer.placements,
      () => /** @type {string[][]} */ ([]),
    );
  }
}
