// The files that the reader has opened. Each has a key of its own, and each tab remembers which one
// it shows, so that opening a file in one tab takes nothing from another.

import { randomHex } from "../random.js";
import { keysUnder, readInTab, writeInTab } from "../storage.js";
import { REVIEW_PREFIX, StoredRecord } from "./stored-record.js";

export const OWN_RECORD_KEY = `${REVIEW_PREFIX}own`;
const SHOWN_IN_TAB = "dango.shown-record";

/** Earlier records without edits are kept only this far, since seats and decks need the room too. */
const UNEDITED = { records: 5, characters: 500_000 };

/** The most recently shown first. */
export function ownRecords() {
  return keysUnder(OWN_RECORD_KEY)
    .filter((key) => key === OWN_RECORD_KEY || key.startsWith(`${OWN_RECORD_KEY}.`))
    .map((key) => new StoredRecord(key))
    .map((record) => ({ record, ...record.summary }))
    .filter(({ characters }) => characters > 0)
    .sort((a, b) => b.opened - a.opened)
    .map(({ record }) => record);
}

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
  for (const [index, record] of unedited.filter((other) => other !== same).entries()) {
    characters += record.summary.characters;
    if (index >= UNEDITED.records || characters > UNEDITED.characters) record.remove();
  }
  return new StoredRecord(same?.key ?? `${OWN_RECORD_KEY}.${randomHex(6)}`, { games, title });
}
