// Navigation in a record's tree of nodes.

/** @import { Review } from "api-types" */
import { cellOf } from "../board/geometry.js";

export class Tree {
  /** @type {number[][]} Without the variations that can't be followed, and the node that closes the game. */
  children;

  /** @type {number | null} The game's last node, if moves have been tried after it. */
  #gameEnd;

  /** @param {Review} review */
  constructor(review) {
    const { nodes, closing_node: closing } = review;
    this.review = review;
    this.children = nodes.map(() => []);
    for (const [index, { parent, standing }] of nodes.entries()) {
      if (typeof parent === "number" && standing && index !== closing) this.children[parent].push(index);
    }
    this.#gameEnd = closing ? (nodes[closing].parent ?? null) : null;
    this.mainLine = this.lineThrough(0);
  }

  /** @param {number} index */
  node(index) {
    return this.review.nodes[index];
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
   * The path to a node, continued by first children, but not past the end of the game.
   * @param {number} index
   */
  lineThrough(index) {
    const line = this.pathTo(index);
    for (let last = index; last !== this.#gameEnd && this.children[last].length > 0; line.push(last)) {
      last = this.children[last][0];
    }
    return line;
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
   * A name for a node that stays the same when variations are added, as its index does not.
   * @param {number} index
   */
  keyOf(index) {
    const path = this.pathTo(index);
    const branches = path.slice(1).flatMap((node, depth) => {
      const branch = this.children[path[depth]].indexOf(node);
      return branch > 0 ? `${depth}:${branch}` : [];
    });
    return [path.length - 1, ...branches].join();
  }

  /**
   * The node that has this name, if there still is one.
   * @param {string} key
   * @returns {number | undefined}
   */
  find(key) {
    const [length, ...branches] = key.split(",");
    const branchAt = Object.fromEntries(branches.map((branch) => branch.split(":")));
    let node = 0;
    for (let depth = 0; depth < Number(length) && node !== undefined; depth++)
      node = this.children[node][branchAt[depth] ?? 0];
    return node;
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
