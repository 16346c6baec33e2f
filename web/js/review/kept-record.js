// What this browser keeps of one reviewed file, so that a reload loses nothing. Several tabs may
// show it, so each change is made to what storage holds at that moment.

import { read, remove, write } from "../storage.js";

/**
 * @typedef {object} Kept
 * @property {(string | null)[]} [games] The games of the reader's own file, as they came; null for one
 *   that could be neither read nor copied. The server has the record of a game played here.
 * @property {string} [title]
 * @property {Record<number, string>} edits The edited games, by their number from 0.
 * @property {number} [game] Where the reader was, with `node`.
 * @property {number} [node]
 * @property {number} [opened] When it was last shown.
 * @property {number} [gameLength] Set while edits of the first release have tried moves in their main
 *   line: how many of its nodes are the game.
 */

export const REVIEW_PREFIX = "dango.review.";

export class KeptRecord {
  /** @type {Pick<Kept, "games" | "title">} Lets this tab go on if another one removes the record. */
  #source;
  /** @type {string | undefined} The server's record of a game played here. */
  served;
  /** @type {Blob | undefined} The file, in the tab that opened it. Its games still have their warnings. */
  file;

  /**
   * @param {string} key
   * @param {Pick<Kept, "games" | "title">} [source] For a record that isn't kept yet.
   * @param {string} [gameId] For a game played here.
   */
  constructor(key, source, gameId) {
    this.key = key;
    this.gameId = gameId;
    const { games, title } = source ?? readRecord(key);
    this.#source = { games, title };
  }

  /** @param {string} id A game played here. */
  static ofGame(id) {
    return new KeptRecord(REVIEW_PREFIX + id, undefined, id);
  }

  /** @type {Kept} */
  get #kept() {
    return { ...readRecord(this.key), ...this.#source };
  }

  get #originals() {
    return this.#source.games ?? [this.served ?? null];
  }

  get counts() {
    const lostGames = this.#source.games?.filter((sgf) => sgf === null).length ?? 0;
    return { games: this.#originals.length, lostGames };
  }

  get summary() {
    const { title, opened = 0, edits, games = [] } = this.#kept;
    const characters = games.reduce((sum, sgf) => sum + (sgf?.length ?? 0), 0);
    return { title, opened, characters, hasEdits: Object.keys(edits).length > 0 };
  }

  get place() {
    const { game = 0, node = 0 } = this.#kept;
    return { game, node };
  }

  get gameLength() {
    return this.#kept.gameLength;
  }

  /** @param {number} game */
  sgf(game) {
    return this.#kept.edits[game] ?? this.#originals[game];
  }

  /** @param {number} game */
  hasEdits(game) {
    return game in this.#kept.edits;
  }

  wholeFile() {
    const { edits } = this.#kept;
    return this.#originals.map((original, game) => edits[game] ?? original ?? "").join("");
  }

  /**
   * @param {number} game
   * @param {string} sgf
   * @returns {boolean} Whether it will outlast this tab.
   */
  keepEdits(game, sgf) {
    if (sgf === this.#originals[game]) return this.discardEdits(game);
    const kept = this.#kept;
    return write(this.key, { ...kept, edits: { ...kept.edits, [game]: sgf }, gameLength: undefined });
  }

  /** @param {number} game */
  discardEdits(game) {
    const kept = this.#kept;
    delete kept.edits[game];
    return write(this.key, { ...kept, gameLength: undefined });
  }

  /**
   * @param {{ game: number, node: number }} place
   * @returns {boolean} Whether the record will outlast this tab.
   */
  keepPlace(place) {
    return write(this.key, { ...this.#kept, ...place, opened: Date.now() });
  }

  remove() {
    remove(this.key);
  }
}

/** @param {string} key */
const readRecord = (key) => inCurrentFormat(read(key));

/**
 * @param {any} value As any release stored it.
 * @returns {Kept}
 */
export function inCurrentFormat(value) {
  // The first release stored one game, as `original` and `edited`.
  const { original, edited, ...kept } = value ?? {};
  const hasEdits = edited && edited !== original;
  return { games: original && [original], edits: hasEdits ? { 0: edited } : {}, ...kept };
}
