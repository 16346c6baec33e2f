// Where each node stands in the picture of a tree: a column for each depth, and a row for each line.

/** @import { Tree } from "./tree.js" */

export class TreeLayout {
  /** @type {number[][]} The nodes of each depth, from the top. */
  columns = [];
  /** @type {number[]} By node. */
  columnOf = [];
  /** @type {number[]} By node. */
  rowOf = [];
  rows = 0;

  /**
   * A line gets the highest row that is free along its whole length. Nodes are numbered depth
   * first, so a later fork is placed before an earlier one, and no two lines cross.
   * @param {Tree} tree
   */
  constructor(tree) {
    /** @type {number[]} The first free row of each column. */
    const free = [];
    for (const [first, { parent }] of tree.review.nodes.entries()) {
      if (first in this.rowOf || !tree.has(first)) continue;
      const start = typeof parent === "number" ? this.columnOf[parent] + 1 : 0;
      const line = tree.lineFrom(first);
      const below = typeof parent === "number" ? this.rowOf[parent] + 1 : 0;
      const row = line.reduce((row, _, step) => Math.max(row, free[start + step] ?? 0), below);
      if (start > 0) free[start - 1] = Math.max(free[start - 1], row + 1);
      for (const [step, node] of line.entries()) {
        const column = start + step;
        [this.columnOf[node], this.rowOf[node], free[column]] = [column, row, row + 1];
        this.columns[column] ??= [];
        this.columns[column].push(node);
      }
      this.rows = Math.max(this.rows, row + 1);
    }
  }

  /**
   * The next node up or down in the same column.
   * @param {number} node
   * @param {1 | -1} step
   * @returns {number | undefined}
   */
  beside(node, step) {
    const column = this.columns[this.columnOf[node]];
    return column[column.indexOf(node) + step];
  }
}
