// Merges another copy of some of the player's keys into this browser's: another device's, or what was
// stored here before they had a name.

import { ApiError } from "../api.js";
import { CHAPTER_KEY } from "../learn/own-chapters.js";
import { PROGRESS_KEY } from "../learn/progress.js";
import { read } from "../storage.js";
import { isObject } from "./file.js";
import { mergeData } from "./load.js";
import { store } from "./merging.js";

/** After these, the other copy must be kept for another try. Anything else means that it is of no use. */
const PASSING = ["offline", "storage-full", "database-away", "too-much-work", "server-busy"];

/** @param {Record<string, unknown>} copies */
export async function mergeCopies(copies) {
  // The progress in a teacher's own chapter is only taken together with that chapter.
  const chapter = PROGRESS_KEY in copies && read(CHAPTER_KEY);
  const storage = { ...(chapter && { [CHAPTER_KEY]: chapter }), ...copies };
  const mergeUnknown = (/** @type {string} */ key, /** @type {unknown} */ other) => store(key, union(read(key), other));
  const { failures } = await mergeData({ storage, games: {} }, new AbortController().signal, mergeUnknown);
  const passing = failures.find(({ code }) => PASSING.includes(code));
  if (passing) throw new ApiError(passing.code, passing.kind);
}

/**
 * For a key that has no loader: all fields and all list items of both, and the larger of two numbers.
 * @type {(here: any, other: any) => unknown}
 */
function union(here, other) {
  if (Array.isArray(here) && Array.isArray(other)) {
    const known = new Set(here.map((item) => JSON.stringify(item)));
    return [...here, ...other.filter((item) => !known.has(JSON.stringify(item)))];
  }
  if (isObject(here) && isObject(other)) {
    return Object.fromEntries(Object.keys({ ...here, ...other }).map((name) => [name, union(here[name], other[name])]));
  }
  return typeof here === "number" && typeof other === "number" ? Math.max(here, other) : (here ?? other);
}
