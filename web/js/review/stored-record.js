// What this browser stores of one reviewed file, so that a reload loses nothing. Several tabs may
// show it, so each change is made to what storage holds at that moment.

/** @import { StoredAnalysis } from "./stored-analyses.js" */
import { read, remove, write } from "../storage.js";
import { readAnalysis, removeAnalyses, writeAnalysis } from "./stored-analyses.js";

/**
 * @typedef {object} RecordData
 * @property {(string | null)[]} [games] The games of the reader's own file, as they came; null for one
 *   that could be neither read nor copied. The server has the record of a game played here.
 * @property {string} [title]
 * @property {Record<number, string>} edits The edited games, by their number from 0.
 * @property {number} [game] Where the reader was, with `node`.
 * @property {number} [node]
 * @property {string} [about] The players, the board and the date of that game, for the library.
 * @property {boolean} [isAnalysed] Whether one of its games has been, maybe on another device.
 * @property {number} [opened] When it was last shown.
 * @property {number} [gameLength] Set while edits of the first release have tried moves in their main
 *   line: how many of its nodes are the game.
 */

export const REVIEW_PREFIX = "dango.review.";

export class StoredRecord {
  /** @type {Pick<RecordData, "games" | "title">} Lets this tab go on if another one removes the record. */
  #source;
  /** @type {string | undefined} The server's record of a game played here. */
  served;
  /** @type {Blob | undefined} The file, in the tab that opened it. Its games still have their warnings. */
  file;

  /**
   * @param {string} key
   * @param {Pick<RecordData, "games" | "title">} [source] For a record that isn't stored yet.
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
    return new StoredRecord(REVIEW_PREFIX + id, undefined, id);
  }

  /** @type {RecordData} */
  get #record() {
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
    const { title, about, opened = 0, edits, games = [], isAnalysed = false } = this.#record;
    const characters = games.reduce((sum, sgf) => sum + (sgf?.length ?? 0), 0);
    const hasEdits = Object.keys(edits).length > 0;
    return { title, about, opened, characters, hasEdits, hasWork: hasEdits || isAnalysed };
  }

  /** Each game's newest SGF, and the numbers of those that the reader has edited. */
  get contents() {
    const { edits } = this.#record;
    const games = this.#originals.map((original, game) => edits[game] ?? original);
    return { games, edited: Object.keys(edits).map(Number) };
  }

  get place() {
    const { game = 0, node = 0 } = this.#record;
    return { game, node };
  }

  get gameLength() {
    return this.#record.gameLength;
  }

  /** @param {number} game */
  sgf(game) {
    return this.#record.edits[game] ?? this.#originals[game];
  }

  /** @param {number} game */
  hasEdits(game) {
    return game in this.#record.edits;
  }

  /** @param {Record<number, string>} replaced Games to write in place of the stored ones. */
  wholeFile(replaced = {}) {
    return this.contents.games.map((sgf, game) => replaced[game] ?? sgf ?? "").join("");
  }

  /**
   * @param {number} game
   * @param {string} sgf
   * @returns {boolean} Whether it was written to storage, and not only to memory.
   */
  storeEdits(game, sgf) {
    if (sgf === this.#originals[game]) return this.discardEdits(game);
    const record = this.#record;
    return write(this.key, { ...record, edits: { ...record.edits, [game]: sgf }, gameLength: undefined });
  }

  /** @param {number} game */
  discardEdits(game) {
    const record = this.#record;
    delete record.edits[game];
    return write(this.key, { ...record, gameLength: undefined });
  }

  /**
   * @param {{ game: number, node: number, about: string }} place
   * @returns {boolean} Whether the record was written to storage.
   */
  storePlace(place) {
    return write(this.key, { ...this.#record, ...place, opened: Date.now() });
  }

  /** @param {number} game */
  analysis(game) {
    // Where storage is switched off, the game can still be read and analysed anew.
    return readAnalysis(this.key, game).catch(() => null);
  }

  /**
   * @param {number} game
   * @param {StoredAnalysis} analysis
   * @returns {Promise<boolean>} Whether it was written.
   */
  async storeAnalysis(game, analysis) {
    try {
      await writeAnalysis(this.key, game, analysis);
    } catch {
      return false;
    }
    const record = this.#record;
    return record.isAnalysed || write(this.key, { ...record, isAnalysed: true });
  }

  remove() {
    // Where storage is switched off, there are none to remove.
    removeAnalyses(this.key).catch(() => {});
    remove(this.key);
  }
}

/** @param {string} key */
const readRecord = (key) => inCurrentFormat(read(key));

/**
 * @param {any} value As any release stored it.
 * @returns {RecordData}
 */
export function inCurrentFormat(value) {
  // The first release stored one game, as `original` and `edited`.
  const { original, edited, ...record } = value ?? {};
  const hasEdits = edited && edited !== original;
  return { games: original && [original], edits: hasEdits ? { 0: edited } : {}, ...record };
}
