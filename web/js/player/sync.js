// Keeps the player's storage the same here and on the server, key by key.
//
// A key that changed on one side is copied to the other. One that changed on both is merged as "Your
// data" merges a file, so that neither side's work is lost.

/** @import { Item } from "api-types" */
import { isRefusal } from "../api.js";
import { loadPreferredLanguage } from "../i18n/index.js";
import { PREFS_KEY, reloadPrefs } from "../prefs.js";
import { CHANGED_PREFIX, isAllStored, KEY_PREFIX, keysUnder, put, read } from "../storage.js";
import * as api from "./api.js";

const REVISION_KEY = "revision";
/** The server takes 500 items at once. Small lots also let the rest through when a record is too large. */
const LOT = { items: 400, characters: 200_000 };
const MOST_TRIES = 5;

/** @type {number | null} The revision, while storage lacks a part of it and so must not claim it. */
let revisionInMemory = null;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @type {unknown} Why the last attempt failed, or null. */
export let syncFailure = null;

/** @returns {number} The server's revision that this device has all of. */
export const revision = () => revisionInMemory ?? (Number(read(REVISION_KEY)) || 0);

export const changedKeys = () => keysUnder(CHANGED_PREFIX).map((key) => key.slice(CHANGED_PREFIX.length));

/**
 * Never rejects, and sends `sync` to the window when it is over.
 * @returns {Promise<boolean>} Whether anything came from another device.
 */
export function sync() {
  const result = queue.then(async () => {
    let hasNews = false;
    try {
      for (let tries = 1; ; tries++) {
        hasNews = (await receive()) || hasNews;
        if (await send(tries === MOST_TRIES)) break;
      }
      syncFailure = null;
    } catch (error) {
      syncFailure = error;
    }
    dispatchEvent(new Event("sync"));
    return hasNews;
  });
  queue = result;
  return result;
}

/** @param {number} reached */
function setRevision(reached) {
  if (revisionInMemory === null && isAllStored()) put(REVISION_KEY, reached);
  else revisionInMemory = reached;
}

/** @type {(key: string) => string | null} */
const textOf = (key) => (read(key) === null ? null : JSON.stringify(read(key)));

/** @returns {Promise<boolean>} */
async function receive() {
  const since = revision();
  const answer = await api.itemsSince(since);
  // Another tab has been quicker, and may have stored something newer than this answer.
  if (revision() !== since) return receive();
  if (answer.revision < since) {
    // The server was restored from a backup, and may lack anything.
    for (const key of keysUnder(KEY_PREFIX)) put(CHANGED_PREFIX + key, true);
    setRevision(0);
    return receive();
  }

  /** @type {Record<string, unknown>} */
  const conflicts = {};
  const news = answer.items.filter(({ key, value }) => (value ?? null) !== textOf(key));
  for (const { key, value } of news) {
    const theirs = JSON.parse(value ?? "null");
    // Where one side has removed what the other has changed, the change stays.
    if (!read(CHANGED_PREFIX + key) || read(key) === null) put(key, theirs);
    else if (theirs !== null) conflicts[key] = theirs;
  }
  if (Object.keys(conflicts).length > 0) await (await import("../data/merge-copies.js")).mergeCopies(conflicts);
  setRevision(answer.revision);
  if (news.some(({ key }) => key === PREFS_KEY)) {
    reloadPrefs();
    await loadPreferredLanguage();
    dispatchEvent(new Event("prefschange"));
  }
  return news.length > 0;
}

/**
 * @param {boolean} isLastTry
 * @returns {Promise<boolean>} False if another device has stored something since `receive`.
 */
async function send(isLastTry) {
  const size = (/** @type {Item} */ { value }) => value?.length ?? 0;
  const base = { revision: revision() };
  const waiting = changedKeys().map((key) => ({ key, value: textOf(key) }));
  waiting.sort((one, other) => size(one) - size(other));
  while (waiting.length > 0) {
    let characters = 0;
    const end = waiting.findIndex((item, index) => {
      characters += size(item);
      return index === LOT.items || (index > 0 && characters > LOT.characters);
    });
    const items = waiting.splice(0, end < 0 ? waiting.length : end);
    try {
      Object.assign(base, await api.storeItems({ ...base, items }));
    } catch (error) {
      if (isRefusal(error, "stale-items") && !isLastTry) return false;
      throw error;
    }
    setRevision(base.revision);
    for (const { key, value } of items) if (textOf(key) === value) put(CHANGED_PREFIX + key, null);
  }
  return true;
}
