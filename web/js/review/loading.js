// Gets one game ready to be shown: from a new file, or from a record that this browser keeps.

/** @import { Opened } from "api-types" */
/** @import { KeptRecord } from "./kept-record.js" */
import * as api from "../api.js";
import { newOwnRecord } from "./own-records.js";
import * as records from "./records-api.js";
import { Tree } from "./tree.js";

/**
 * `shelved` is the game's text in `kept` at the time when it was opened.
 * @typedef {{ kept: KeptRecord, game: number, node: number, opened: Opened, shelved: string }} Loaded
 */

const MOST_TITLE_CHARACTERS = 100;

/**
 * @param {Blob} file
 * @returns {Promise<Loaded>}
 */
export async function loadFile(file) {
  const { collection, ...opened } = await records.open(file, { collection: true });
  const { players, title, sgf } = opened.review;
  const names = [players.b.name, players.w.name].filter(Boolean).join(" – ");
  const label = file instanceof File ? file.name : (title ?? names);
  const kept = newOwnRecord(collection ?? [sgf], label.slice(0, MOST_TITLE_CHARACTERS));
  kept.file = file;
  return { kept, game: 0, node: 0, opened, shelved: sgf };
}

/**
 * @param {KeptRecord} kept
 * @param {number} game
 * @param {number} [node]
 * @returns {Promise<Loaded>}
 */
export async function loadKept(kept, game, node = 0) {
  if (kept.gameId) {
    try {
      kept.served = await (await api.sgf(kept.gameId)).text();
    } catch (error) {
      // The reader's edits outlive the server's copy of the game.
      if (!kept.hasEdits(game)) throw error;
    }
  }
  const shelved = kept.sgf(game);
  const file = kept.hasEdits(game) ? undefined : kept.file;
  if (!file && !shelved) throw new api.ApiError("unreadable-game", "");
  const opened = await (file ? records.open(file, { game }) : records.open(new Blob([shelved ?? ""])));
  return withGameClosed({ kept, game, node, opened, shelved: shelved ?? "" });
}

/**
 * The first release put the moves tried after a game's end into its main line, and kept the game's
 * length beside the record. This turns them into a variation.
 * @param {Loaded} loaded
 * @returns {Promise<Loaded>}
 */
async function withGameClosed(loaded) {
  const { kept, game, node, opened } = loaded;
  const { gameLength } = kept;
  const tree = new Tree(opened.review);
  if (!gameLength || tree.mainLine.length <= gameLength) return loaded;
  const place = records.placeIn(opened.review, tree.mainLine[gameLength - 1]);
  const { review } = await records.edit({ type: "end-game", place });
  kept.keepEdits(game, review.sgf);
  const sameNode = tree.node(node) && new Tree(review).find(tree.keyOf(node));
  return { kept, game, node: sameNode ?? 0, opened: { ...opened, review }, shelved: review.sgf };
}
