// The problem sets in this browser, each under a key of its own.

import { ApiError } from "../api.js";
import { forgetChapters } from "../learn/progress.js";
import { keysUnder, read, remove, tryWrite } from "../storage.js";

/** @typedef {{ id: string, sgf: string }} StoredProblem Progress is kept under its id. */
/** @typedef {{ name: string, problems: StoredProblem[] }} StoredSet */

export const SET_PREFIX = "dango.problem-set.";
/** The set that the editor adds to. */
export const OWN_SET = "own";

/** @type {(stored: any) => StoredSet | null} */
export function soundSet(stored) {
  if (typeof stored?.name !== "string" || !Array.isArray(stored.problems)) return null;
  const isSound = (/** @type {any} */ problem) => /^\w{1,20}$/.test(problem?.id) && typeof problem.sgf === "string";
  return { name: stored.name, problems: stored.problems.filter(isSound) };
}

/** @param {string} id */
export const storedSet = (id) => soundSet(read(SET_PREFIX + id));

export const storedSets = () =>
  keysUnder(SET_PREFIX)
    .map((key) => key.slice(SET_PREFIX.length))
    .flatMap((id) => [storedSet(id)].flatMap((set) => (set ? { id, ...set } : [])))
    .sort((one, other) => one.name.localeCompare(other.name));

/** @type {(id: string, set: StoredSet) => void} */
export function storeSet(id, set) {
  if (!tryWrite(SET_PREFIX + id, set)) throw new ApiError("no-room-for-set", set.name);
}

/** @param {string} id The name under which the lessons' progress has a set's solved problems. */
export const progressName = (id) => `set-${id}`;

/** @param {string} id */
export function deleteSet(id) {
  remove(SET_PREFIX + id);
  forgetChapters([progressName(id)]);
}
