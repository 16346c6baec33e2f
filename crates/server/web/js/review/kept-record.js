// What this browser keeps of a review, so that a reload loses nothing.

import { read, write } from "../storage.js";

/**
 * @typedef {object} Kept
 * @property {string} [original] The reader's own record. The server has that of a game played here.
 * @property {string} [edited]
 * @property {number} [gameLength] The nodes of the main line before any edit.
 * @property {number} [node] Where the reader was.
 */

export class KeptRecord {
  #key;

  /** @param {string} gameId Empty for the reader's own record. */
  constructor(gameId) {
    this.#key = `dango.review.${gameId || "own"}`;
  }

  /** @type {Kept} */
  get #kept() {
    return read(this.#key) ?? {};
  }

  get sgf() {
    return this.#kept.edited ?? this.#kept.original;
  }

  get hasEdits() {
    return this.sgf !== this.#kept.original;
  }

  get gameLength() {
    return this.#kept.gameLength;
  }

  get node() {
    return this.#kept.node ?? 0;
  }

  /** @param {string} original */
  replace(original) {
    write(this.#key, { original });
  }

  /**
   * @param {string} edited
   * @param {number} gameLength
   */
  keepEdits(edited, gameLength) {
    return write(this.#key, { original: this.#kept.original, edited, gameLength });
  }

  discardEdits() {
    write(this.#key, { original: this.#kept.original });
  }

  /** @param {number} node */
  keepPlace(node) {
    write(this.#key, { ...this.#kept, node });
  }
}
