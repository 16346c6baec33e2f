// The files that the reader has opened. Each has a key of its own, and each tab remembers which one
// it shows, so that opening a file in one tab takes nothing from another.

import { randomHex } from "../random.js";
import { keysUnder, readInTab, writeInTab } from "../storage.js";
import { REVIEW_PREFIX, StoredRecord } from "./stored-record.js";

export const OWN_RECORD_KEY = `${REVIEW_PREFIX}own`;
const SHOWN_IN_TAB = "dango.shown-record";

/** Large files with no edits or analysis are kept only up to a total, since seats and decks need room too. */
const LARGE_FILES = { from: 100_000, total: 2_000_000 };

/** The reader's files, and the games played here that they have edited or analysed. The most recently shown first. */
export function library() {
  return keysUnder(REVIEW_PREFIX)
    .map((key) => (isOwnKey(key) ? new StoredRecord(key) : StoredRecord.ofGame(key.slice(REVIEW_PREFIX.length))))
    .map((record) => ({ record, ...record.summary }))
    .filter(({ record, characters, hasWork }) => (record.gameId ? hasWork : characters > 0))
    .sort((a, b) => b.opened - a.opened)
    .map(({ record }) => record);
}

/** @param {string} key */
const isOwnKey = (key) => key === OWN_RECORD_KEY || key.startsWith(`${OWN_RECORD_KEY}.`);

const ownRecords = () => library().filter(({ gameId }) => !gameId);

/**
 * The record that this tab last showed, or else the most recent one.
 * @returns {StoredRecord | null}
 */
export function recordOfTab() {
  const records = ownRecords();
  return records.find(({ key }) => key === readInTab(SHOWN_IN_TAB)) ?? records[0] ?? null;
}

/** @param {StoredRecord} record */
export function chooseForTab({ key }) {
  writeInTab(SHOWN_IN_TAB, key);
}

/**
 * Makes room for a new record, which is stored once it is shown.
 * @param {(string | null)[]} games
 * @param {string} title
 */
export function newOwnRecord(games, title) {
  const unedited = ownRecords().filter(({ summary }) => !summary.hasEdits);
  const text = games.join("");
  const same = unedited.find((record) => record.wholeFile() === text);
  let characters = text.length;
  for (const record of unedited.filter((other) => other !== same)) {
    const { characters: more, hasWork } = record.summary;
    if (hasWork || more < LARGE_FILES.from) continue;
    characters += more;
    if (characters > LARGE_FILES.total) record.remove();
  }
  return new StoredRecord(same?.key ?? `${OWN_RECORD_KEY}.${randomHex(6)}`, { games, title });
}
