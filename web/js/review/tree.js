// Navigation in a record's tree of nodes.

/** @import { Review } from "api-types" */
import { cellOf } from "../board/geometry.js";

export class Tree {
  /** @type {number[][]} Without the variations that can't be followed, and the node that closes the game. */
  children;

  /** @type {Review} */
  review;
  /** @type {number | null} The game's last node, if moves have been tried after it. */
  #gameEnd;
  /** @type {string[]} By node. */
  #keys = [];
  /** @type {Map<string, number>} */
  #nodesByKey = new Map();

  /** @param {Review} review */
  constructor(review) {
    const { nodes, closing_node: closing } = review;
    this.review = review;
    this.children = nodes.map(() => []);
    /** @type {Map<string, number>} How many nodes have had each fingerprint so far. */
    const repeats = new Map();
    for (const [index, { parent, fingerprint }] of nodes.entries()) {
      if (!this.has(index)) continue;
      if (typeof parent === "number") this.children[parent].push(index);
      const repeat = repeats.get(fingerprint) ?? 0;
      repeats.set(fingerprint, repeat + 1);
      this.#keys[index] = `${fingerprint}.${repeat}`;
      this.#nodesByKey.set(this.#keys[index], index);
    }
    this.#gameEnd = closing ? (nodes[closing].parent ?? null) : null;
    this.mainLine = this.lineThrough(0);
  }

  /** @param {number} index */
  node(index) {
    return this.review.nodes[index];
  }

  /**
   * Whether the reader can go to a node.
   * @param {number} index
   */
  has(index) {
    return Boolean(this.node(index)?.standing) && index !== this.review.closing_node;
  }

  /**
   * The nodes from the root to this one.
   * @param {number} index
   */
  pathTo(index) {
    const path = [index];
    for (let up = this.node(index).parent; typeof up === "number"; up = this.node(up).parent) path.push(up);
    return path.reverse();
  }

  /**
   * A node and its first children, but not past the end of the game.
   * @param {number} index
   */
  lineFrom(index) {
    const line = [index];
    for (let last = index; this.#goesOn(last); line.push(last)) last = this.children[last][0];
    return line;
  }

  /** @param {number} index */
  lineThrough(index) {
    return [...this.pathTo(index).slice(0, -1), ...this.lineFrom(index)];
  }

  /** @param {number} index */
  #goesOn(index) {
    return index !== this.#gameEnd && this.children[index].length > 0;
  }

  /**
   * How many nodes follow this one, in all its variations.
   * @param {number} index
   */
  countAfter(index) {
    const found = [index];
    for (const node of found) for (const child of this.children[node]) found.push(child);
    return found.length - 1;
  }

  /**
   * A node's children, if stepping forward doesn't reach them all.
   * @param {number} index
   */
  variationsAt(index) {
    const children = this.children[index];
    return children.length > 1 || index === this.#gameEnd ? children : [];
  }

  /**
   * A name for a node that stays the same through edits, as its index does not.
   * @param {number} index
   */
  keyOf(index) {
    return this.#keys[index];
  }

  /**
   * The node that has this name, if there still is one.
   * @param {string} key
   */
  find(key) {
    return this.#nodesByKey.get(key);
  }

  /**
   * A name for all that a node's analysis depends on: the moves up to it and, since two passes at
   * the end are counted, whether play goes on after a pass.
   * @param {number} index
   */
  positionOf(index) {
    const event = this.moveOf(index)?.event;
    const isPass = event?.type === "idle" && event.why === "passed";
    return this.node(index).fingerprint + (isPass && this.#goesOn(index) ? "+" : "");
  }

  /**
   * The first node that has this position, if there still is one.
   * @param {string} position
   */
  findPosition(position) {
    const node = this.find(`${position.replace("+", "")}.0`);
    return node !== undefined && this.positionOf(node) === position ? node : undefined;
  }

  /** @param {number} index */
  rowsAt(index) {
    const { size } = this.review;
    const cells = Array.from({ length: size }, () => Array(size).fill("."));
    for (const { standing } of this.pathTo(index).map((node) => this.node(node))) {
      for (const [mark, points] of Object.entries({ X: standing?.black, O: standing?.white, ".": standing?.empty })) {
        for (const { x, y } of (points ?? []).map((vertex) => cellOf(vertex, size))) cells[y][x] = mark;
      }
    }
    return cells.map((row) => row.join(""));
  }

  /**
   * The move that last put down or turned each stone on the board.
   * @param {number} index
   */
  moveNumbersAt(index) {
    /** @type {Map<string, number>} */
    const numbers = new Map();
    for (const node of this.pathTo(index)) {
      const { black = [], white = [], empty = [] } = this.node(node).standing ?? {};
      const number = this.moveOf(node)?.number;
      for (const vertex of [...black, ...white, ...empty]) numbers.delete(vertex);
      if (number) for (const vertex of [...black, ...white]) numbers.set(vertex, number);
    }
    return numbers;
  }

  /**
   * The move that a node makes, if it makes one.
   * @param {number} index
   */
  moveOf(index) {
    return this.node(index).log.findLast((entry) => entry.number);
  }
}
