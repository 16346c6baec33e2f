// The copies of other people's data on this device: that of its other players, and what was stored
// without a name.

import { PREFS_KEY } from "../prefs.js";
import { removeOwnAnalyses, takeAnalysesAlong } from "../review/stored-analyses.js";
import { CHANGED_PREFIX, KEY_PREFIX, read, write } from "../storage.js";
import { player, prefixOf, readDevice } from "./device.js";

/** Of the five million or so that a browser allows. */
const CROWDED_CHARACTERS = 3_000_000;

/** @param {string} prefix */
const namesUnder = (prefix) => Object.keys(localStorage).filter((name) => name.startsWith(prefix));

/** Whether anything but settings was stored here without a name. */
export const hasNamelessData = () => namesUnder(KEY_PREFIX).some((key) => key !== PREFS_KEY);

/** Makes what was stored without a name the player's. A key leaves its old place only once it has the new one. */
export async function takeAlong() {
  await takeAnalysesAlong().catch(console.error);
  /** @type {Record<string, unknown>} */
  const conflicts = {};
  for (const key of namesUnder(KEY_PREFIX)) {
    const value = parsed(localStorage.getItem(key));
    if (value === null) continue;
    if (read(key) !== null) conflicts[key] = value;
    else if (!write(key, value)) moveWithoutRoom(key, value);
    else leave(key);
  }
  if (Object.keys(conflicts).length === 0) return;
  await (await import("../data/merge-copies.js")).mergeCopies(conflicts);
  Object.keys(conflicts).forEach(leave);
}

/** @type {(key: string, value: unknown) => void} Storage has no room for both, so the old one makes room. */
function moveWithoutRoom(key, value) {
  localStorage.removeItem(key);
  if (!write(key, value)) localStorage.setItem(key, JSON.stringify(value));
}

/** @param {string} key The device keeps its language and theme for whoever comes next. */
function leave(key) {
  const { language, theme } = (key === PREFS_KEY && parsed(localStorage.getItem(key))) || {};
  if (language || theme) localStorage.setItem(key, JSON.stringify({ language, theme }));
  else localStorage.removeItem(key);
}

/** @param {string | null} text */
function parsed(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/**
 * Drops this device's copy of a player's data. It comes back from the server when they next use it.
 * @param {string} id
 * @param {{ withUnsent?: boolean }} [options] Also the changes that the server lacks.
 */
function dropCopy(id, { withUnsent = false } = {}) {
  const prefix = prefixOf(id);
  const isUnsent = (/** @type {string} */ key) =>
    key.startsWith(CHANGED_PREFIX) || localStorage.getItem(prefix + CHANGED_PREFIX + key) !== null;
  const dropped = namesUnder(prefix).filter((name) => withUnsent || !isUnsent(name.slice(prefix.length)));
  for (const name of dropped) localStorage.removeItem(name);
  for (const name of Object.keys(sessionStorage)) if (name.startsWith(prefix)) sessionStorage.removeItem(name);
}

/**
 * Drops what this page's player leaves behind when they are signed out.
 * @param {string} id
 * @param {{ withUnsent?: boolean }} [options] As for `dropCopy`.
 */
export async function dropOwnCopy(id, options) {
  await removeOwnAnalyses().catch(console.error);
  dropCopy(id, options);
}

/** A class on one tablet would fill its storage. */
export function makeRoom() {
  const characters = () => namesUnder("").reduce((sum, name) => sum + (localStorage.getItem(name)?.length ?? 0), 0);
  for (const { id } of readDevice().players) {
    if (id !== player?.id && characters() > CROWDED_CHARACTERS) dropCopy(id);
  }
}
