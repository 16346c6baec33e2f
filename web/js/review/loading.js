// Gets one game ready to be shown: from a new file, or from a record that this browser keeps.

/** @import { Opened } from "api-types" */
/** @import { StoredRecord } from "./stored-record.js" */
import * as api from "../api.js";
import { newOwnRecord } from "./own-records.js";
import * as records from "./records-api.js";
import { Tree } from "./tree.js";

/**
 * `storedSgf` is the game's SGF in `record` at the time when it was opened.
 * @typedef {{ record: StoredRecord, game: number, node: number, opened: Opened, storedSgf: string }} Loaded
 */

/**
 * The file that the record came from.
 * @typedef {object} Source
 * @property {StoredRecord} record
 * @property {number} games
 * @property {number} game The one that is shown, from 0.
 * @property {number} lostGames Those that could be neither read nor copied.
 * @property {(game: number) => void} choose
 * @property {() => void} openAnother
 * @property {() => boolean} hasEdits Whether the game that is shown has any.
 * @property {() => void} discardEdits
 * @property {(shown?: string) => string} wholeFile All the games with their edits, as SGF. `shown` stands in for
 *   the game that is shown.
 */

const MAX_TITLE_LENGTH = 100;
/** Each try reads the whole file again. */
const MOST_SKIPPED_GAMES = 5;

/**
 * @param {Blob} file
 * @returns {Promise<Loaded>}
 */
export async function loadFile(file) {
  const { game, collection, ...opened } = await openFirstSound(file);
  const { players, title, sgf } = opened.review;
  const names = [players.b.name, players.w.name].filter(Boolean).join(" – ");
  const label = file instanceof File ? file.name : (title ?? names);
  const record = newOwnRecord(collection ?? [sgf], label.slice(0, MAX_TITLE_LENGTH));
  record.file = file;
  return { record, game, node: 0, opened, storedSgf: sgf };
}

/**
 * A bad first game must not keep the rest of a collection from opening.
 * @param {Blob} file
 */
async function openFirstSound(file) {
  let firstError;
  for (let game = 0; game <= MOST_SKIPPED_GAMES; game++) {
    try {
      return { game, ...(await records.open(file, { game, collection: true })) };
    } catch (error) {
      firstError ??= error;
      if (!api.isRefusal(error, "bad-record")) break;
    }
  }
  throw firstError;
}

/**
 * @param {StoredRecord} record
 * @param {number} game
 * @param {number} [node]
 * @returns {Promise<Loaded>}
 */
export async function loadStored(record, game, node = 0) {
  if (record.gameId) {
    try {
      record.served = await (await api.sgf(record.gameId)).text();
    } catch (error) {
      // The reader's edits outlive the server's copy of the game.
      if (!record.hasEdits(game)) throw error;
    }
  }
  const storedSgf = record.sgf(game);
  const file = record.hasEdits(game) ? undefined : record.file;
  if (!file && !storedSgf) throw new api.ApiError("unreadable-game", "");
  const opened = await (file ? records.open(file, { game }) : records.open(new Blob([storedSgf ?? ""])));
  return withGameClosed({ record, game, node, opened, storedSgf: storedSgf ?? "" });
}

/**
 * The first release put the moves tried after a game's end into its main line, and kept the game's
 * length beside the record. This turns them into a variation.
 * @param {Loaded} loaded
 * @returns {Promise<Loaded>}
 */
async function withGameClosed(loaded) {
  const { record, game, node, opened } = loaded;
  const { gameLength } = record;
  const tree = new Tree(opened.review);
  if (!gameLength || tree.mainLine.length <= gameLength) return loaded;
  const place = records.placeIn(opened.review, tree.mainLine[gameLength - 1]);
  const { review } = await records.edit({ type: "end-game", place });
  record.storeEdits(game, review.sgf);
  const sameNode = tree.node(node) && new Tree(review).find(tree.keyOf(node));
  return { record, game, node: sameNode ?? 0, opened: { ...opened, review }, storedSgf: review.sgf };
}
