// Local storage as JSON. Later versions must be able to read what is stored, so only add to its formats.
//
// Each player on the device has the same keys, under a prefix of their own. A change to a key that
// starts with `dango.` is noted, so that `player/sync.js` takes it to the server.

import { player, prefixOf } from "./player/device.js";

export const KEY_PREFIX = "dango.";
/** With a key after it, says that the server lacks that key's last change. */
export const CHANGED_PREFIX = "changed.";

/** Holds values until the tab closes, where storage is switched off or full. */
const unsaved = new Map();

/** @param {string} key Gives its name in the browser's storage, as in a `storage` event. */
export const nameOf = (key) => prefixOf(player?.id) + key;

/**
 * @param {string} key
 * @returns {any} Null if it is missing or damaged.
 */
export function read(key) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(nameOf(key)) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} Whether it was written to storage, and not only to memory.
 */
export function write(key, value) {
  noteChange(key, value);
  return put(key, value);
}

/**
 * Like `write`, but changes nothing where storage is switched off or full.
 * @type {(key: string, value: unknown) => boolean}
 */
export function tryWrite(key, value) {
  noteChange(key, value);
  return tryPut(key, value);
}

/** @param {string} key */
export function remove(key) {
  noteChange(key, null);
  put(key, null);
}

/**
 * Like `write`, for what the server has already. Null removes the key.
 * @type {(key: string, value: unknown) => boolean}
 */
export function put(key, value) {
  if (tryPut(key, value) || value === null) unsaved.delete(key);
  else unsaved.set(key, value);
  return !unsaved.has(key);
}

/** @type {(key: string, value: unknown) => boolean} */
function tryPut(key, value) {
  try {
    if (value === null) localStorage.removeItem(nameOf(key));
    else localStorage.setItem(nameOf(key), JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch {
    return false;
  }
}

/** @type {(key: string, value: unknown) => void} */
function noteChange(key, value) {
  if (!player || !key.startsWith(KEY_PREFIX) || JSON.stringify(value) === JSON.stringify(read(key))) return;
  put(CHANGED_PREFIX + key, true);
  dispatchEvent(new Event("storagechange"));
}

/** Whether a reload would lose nothing. */
export const isAllStored = () => unsaved.size === 0;

/**
 * Reads session storage, which belongs to one tab and survives a reload.
 * @param {string} key
 */
export function readInTab(key) {
  try {
    return sessionStorage.getItem(nameOf(key));
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} text
 */
export function writeInTab(key, text) {
  try {
    sessionStorage.setItem(nameOf(key), text);
  } catch {
    // Storage is switched off, so nothing outlasts a reload anyway.
  }
}

/** @param {string} prefix */
export function keysUnder(prefix) {
  const keys = new Set([...unsaved.keys()].filter((key) => key.startsWith(prefix)));
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(nameOf(prefix)));
    for (const name of names) keys.add(name.slice(nameOf("").length));
  } catch {
    // Only the unsaved ones exist.
  }
  return [...keys];
}
