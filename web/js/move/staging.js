// The move that the player is putting together: where its pieces lie, and which way round.
// It is geometry alone; the server says what is legal.

/** @import { Cell } from "../board/geometry.js" */
import { cellOf, cellsOfPicture, vertexOf } from "../board/geometry.js";

/** @typedef {{ turns: number, flipped: boolean }} Pose Mirrored left to right if flipped, then turned clockwise. */
/** @typedef {{ at: Cell, pose: Pose }} Piece One copy of the shape, or one stone. */

export class Staging {
  /** @type {Piece[]} The one that was touched last is last. */
  #pieces = [];
  /** @type {Cell | null} */
  #hover = null;
  /** @type {{ offset: Cell, wasStaged: boolean, hasMoved: boolean } | null} */
  #grip = null;
  #size;
  #most;
  #mirror;
  /** The shape's stones, relative to the most central one, which follows the pointer. */
  #stones;

  /** @type {Pose} */
  pose = { turns: 0, flipped: false };

  /** @param {{ size: number, pieces: number, picture: string[], mirror: boolean }} task */
  constructor({ size, pieces, picture, mirror }) {
    this.#size = size;
    this.#most = pieces;
    this.#mirror = mirror;
    const cells = cellsOfPicture(picture);
    const spread = (/** @type {Cell} */ from) =>
      cells.reduce((sum, { x, y }) => sum + (x - from.x) ** 2 + (y - from.y) ** 2, 0);
    const handle = cells.reduce((best, cell) => (spread(cell) < spread(best) ? cell : best));
    this.#stones = cells.map(({ x, y }) => ({ x: x - handle.x, y: y - handle.y }));
  }

  get isShape() {
    return this.#stones.length > 1;
  }

  get canFlip() {
    return this.isShape && this.#mirror;
  }

  get count() {
    return this.#pieces.length;
  }

  get isFull() {
    return this.count === this.#most;
  }

  /** Whether a finger or the mouse button is still down on a piece. */
  get isHeld() {
    return this.#grip !== null;
  }

  /** The staged points. One that two pieces share is listed twice. */
  get points() {
    return this.#pieces.flatMap((piece) => this.#verticesOf(piece));
  }

  /** The staged points without those of the piece that was touched last. */
  get settledPoints() {
    return this.points.slice(0, -this.#stones.length);
  }

  /** Where a press would put a further piece. */
  get ghost() {
    if (!this.#hover || this.isFull || this.#indexAt(this.#hover) >= 0) return [];
    return this.#verticesOf({ at: this.#hover, pose: this.pose });
  }

  /** @param {Cell | null} cell */
  hover(cell) {
    this.#hover = cell;
  }

  /**
   * Picks up the piece on this point; or adds one; or, with none to add, brings the last one here.
   * @param {Cell} cell
   */
  press(cell) {
    const index = this.#indexAt(cell);
    const piece = index >= 0 ? this.#pieces.splice(index, 1)[0] : { at: cell, pose: this.pose };
    if (this.isFull) this.#pieces.pop();
    piece.at = this.#onBoard(piece);
    this.#pieces.push(piece);
    this.pose = piece.pose;
    const offset = index >= 0 ? { x: piece.at.x - cell.x, y: piece.at.y - cell.y } : { x: 0, y: 0 };
    this.#grip = { offset, wasStaged: index >= 0, hasMoved: false };
    this.#hover = null;
  }

  /** @param {Cell} cell */
  drag(cell) {
    const piece = this.#pieces.at(-1);
    if (!this.#grip || !piece) return;
    this.#grip.hasMoved = true;
    piece.at = { x: cell.x + this.#grip.offset.x, y: cell.y + this.#grip.offset.y };
  }

  /** Ends a press. A tap on one of several free stones takes it back. */
  release() {
    const grip = this.#grip;
    this.#grip = null;
    if (grip?.wasStaged && !grip.hasMoved && !this.isShape && this.#most > 1) this.#pieces.pop();
  }

  clear() {
    this.#pieces = [];
    this.#grip = null;
  }

  turn() {
    this.#setPose({ ...this.pose, turns: this.pose.turns + 1 });
  }

  flip() {
    // Mirroring on the screen also reverses the turns made so far.
    if (this.canFlip) this.#setPose({ turns: -this.pose.turns, flipped: !this.pose.flipped });
  }

  /**
   * Steps through the ways in which the shape can lie.
   * @param {1 | -1} step
   */
  cycle(step) {
    const poses = this.#distinctPoses();
    const index = poses.findIndex((pose) => this.#outline(pose) === this.#outline(this.pose));
    this.#setPose(poses[(index + step + poses.length) % poses.length]);
  }

  /**
   * Stages exactly these points, as whole pieces.
   * @param {string[]} vertices
   */
  add(vertices) {
    this.#pieces.push(...(this.#split(vertices) ?? []));
    this.pose = this.#pieces.at(-1)?.pose ?? this.pose;
  }

  /**
   * @param {string[]} vertices
   * @returns {Piece[] | null}
   */
  #split(vertices) {
    if (vertices.length === 0) return [];
    for (const vertex of vertices) {
      for (const pose of this.#distinctPoses()) {
        const piece = { at: cellOf(vertex, this.#size), pose };
        const covered = this.#verticesOf(piece);
        const rest = vertices.filter((other) => !covered.includes(other));
        const others = rest.length === vertices.length - covered.length && this.#split(rest);
        if (others) return [piece, ...others];
      }
    }
    return null;
  }

  /** @param {Pose} pose */
  #setPose(pose) {
    const piece = this.ghost.length === 0 && this.#pieces.at(-1);
    this.pose = pose;
    if (piece) piece.pose = pose;
  }

  /** The poses that differ from each other. */
  #distinctPoses() {
    const sides = this.canFlip ? [false, true] : [false];
    const poses = sides.flatMap((flipped) => [0, 1, 2, 3].map((turns) => ({ turns, flipped })));
    const outlines = poses.map((pose) => this.#outline(pose));
    return poses.filter((_, index) => outlines.indexOf(outlines[index]) === index);
  }

  /** @param {Pose} pose */
  #outline(pose) {
    return this.#verticesOf({ at: { x: 0, y: 0 }, pose })
      .sort()
      .join();
  }

  /** @param {Pose} pose */
  #offsets({ turns, flipped }) {
    let cells = this.#stones.map(({ x, y }) => ({ x: flipped ? -x : x, y }));
    for (let turn = 0; turn < (turns & 3); turn++) cells = cells.map(({ x, y }) => ({ x: -y, y: x }));
    return cells;
  }

  /**
   * The nearest place at which the whole piece is on the board.
   * @param {Piece} piece
   */
  #onBoard({ at, pose }) {
    const offsets = this.#offsets(pose);
    const along = (/** @type {"x" | "y"} */ axis) => {
      const reaches = offsets.map((offset) => offset[axis]);
      return Math.max(-Math.min(...reaches), Math.min(at[axis], this.#size - 1 - Math.max(...reaches)));
    };
    return { x: along("x"), y: along("y") };
  }

  /** @param {Piece} piece */
  #verticesOf(piece) {
    const at = this.#onBoard(piece);
    return this.#offsets(piece.pose).map(({ x, y }) => vertexOf({ x: at.x + x, y: at.y + y }, this.#size));
  }

  /** @param {Cell} cell */
  #indexAt(cell) {
    return this.#pieces.findLastIndex((piece) => this.#verticesOf(piece).includes(vertexOf(cell, this.#size)));
  }
}
