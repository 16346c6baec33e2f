// Local storage as JSON. Later versions must be able to read what is stored, so only add to its formats.

/** Holds values until the tab closes, where storage is switched off or full. */
const unsaved = new Map();

/**
 * @param {string} key
 * @returns {any} Null if it is missing or damaged.
 */
export function read(key) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(key) ?? "null");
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
  if (!tryWrite(key, value)) unsaved.set(key, value);
  return !unsaved.has(key);
}

/**
 * Like `write`, but changes nothing where storage is switched off or full.
 * @type {(key: string, value: unknown) => boolean}
 */
export function tryWrite(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key */
export function remove(key) {
  unsaved.delete(key);
  try {
    localStorage.removeItem(key);
  } catch {
    // Storage is switched off, so it was only among the unsaved.
  }
}

/**
 * Reads session storage, which belongs to one tab and survives a reload.
 * @param {string} key
 */
export function readInTab(key) {
  try {
    return sessionStorage.getItem(key);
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
    sessionStorage.setItem(key, text);
  } catch {
    // Storage is switched off, so nothing outlasts a reload anyway.
  }
}

/** @param {string} prefix */
export function keysUnder(prefix) {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Only the unsaved ones exist.
  }
  return [...keys].filter((key) => key.startsWith(prefix));
}
