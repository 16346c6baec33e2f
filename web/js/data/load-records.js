// Loads a data file's reviewed records. Where both sides have edited one, both versions are kept.

/** @import { RecordData } from "../review/stored-record.js" */
/** @import { DataFile } from "./file.js" */
/** @import { Report } from "./report.js" */
import { OWN_RECORD_KEY } from "../review/own-records.js";
import * as records from "../review/records-api.js";
import { inCurrentFormat, REVIEW_PREFIX } from "../review/stored-record.js";
import { read } from "../storage.js";
import { loadAnalyses } from "./analyses.js";
import { isObject } from "./file.js";
import { check, isBoolean, isGameId, isIndex, isText, store, validFields } from "./merging.js";

/** @typedef {{ key: string, isNew: boolean }} Placed Where a loaded record is in this browser. */

/**
 * @param {string} key
 * @param {DataFile} content
 * @param {Map<string, string>} newIds The id that each imported game has here.
 * @param {Report} report
 * @returns {Promise<boolean>} Whether it was new.
 */
export async function loadRecord(key, { storage, analyses }, newIds, report) {
  const placed = await placeRecord(key, checked(storage[key]), newIds, report);
  await loadAnalyses(placed.key, analyses?.[key], report);
  return placed.isNew;
}

/** @type {(key: string, record: RecordData, newIds: Map<string, string>, report: Report) => Promise<Placed>} */
async function placeRecord(key, record, newIds, report) {
  const name = key.slice(REVIEW_PREFIX.length);
  if (!isGameId(name)) {
    check(/^own(\.[\w.-]{1,100})?$/.test(name) && record.games?.some(Boolean));
    return addOwnRecord(key, record);
  }

  check(!record.games);
  const [id, sgf] = [newIds.get(name) ?? name, record.edits[0]];
  if (sgf !== undefined) {
    // Edits that can't be read would keep the game's review from opening.
    report.checkConnection();
    await records.open(new Blob([sgf]));
  }
  const placed = mergeAt(REVIEW_PREFIX + id, record);
  return placed ?? addOwnRecord(`${OWN_RECORD_KEY}.${id}`, { ...record, games: [sgf], title: `dango-${id}.sgf` });
}

/** @type {(value: unknown) => RecordData} */
function checked(value) {
  check(isObject(value));
  const record = inCurrentFormat(value);
  const { games, edits } = record;
  check(games === undefined || (Array.isArray(games) && games.every((sgf) => sgf === null || isText(sgf))));
  const isGame = (/** @type {unknown} */ number) => isIndex(number, games?.length ?? 1);
  check(isObject(edits) && Object.entries(edits).every(([game, sgf]) => isGame(Number(game)) && isText(sgf)));
  const tests = {
    title: isText,
    about: isText,
    isAnalysed: isBoolean,
    game: isGame,
    node: isIndex,
    opened: isIndex,
    gameLength: isIndex,
  };
  return { ...validFields(record, tests), games, edits };
}

/**
 * Numbers the key until it is free or holds this record, so that a second load finds the first one's copy.
 * @type {(key: string, record: RecordData) => Placed}
 */
function addOwnRecord(key, record) {
  for (let copy = 1; ; copy++) {
    const placed = mergeAt(copy === 1 ? key : `${key}.${copy}`, record);
    if (placed) return placed;
  }
}

/** @type {(key: string, record: RecordData) => Placed | null} Null if the two conflict. */
function mergeAt(key, record) {
  const value = read(key);
  if (value === null) return { key, isNew: store(key, record) };
  const here = inCurrentFormat(value);
  if (includes(here, record)) return { key, isNew: false };
  return includes(record, here) ? { key, isNew: store(key, { isAnalysed: here.isAnalysed, ...record }) } : null;
}

/** @type {(one: RecordData, other: RecordData) => boolean} Whether the first has the same games and all edits of the second. */
function includes(one, other) {
  const hasEdits = Object.entries(other.edits).every(([game, sgf]) => one.edits[Number(game)] === sgf);
  return hasEdits && JSON.stringify(one.games) === JSON.stringify(other.games);
}
