// The exercises that this browser has solved: `{ "solved": ["chapter/exercise", …] }`.

import { read, write } from "../storage.js";

export const PROGRESS_KEY = "dango.lessons";

/** @returns {string[]} */
export function solvedNames() {
  const solved = read(PROGRESS_KEY)?.solved;
  return Array.isArray(solved) ? solved.filter((name) => typeof name === "string") : [];
}

/** @param {string} name */
export function markSolved(name) {
  store([...new Set([...solvedNames(), name])]);
}

/** @param {string[]} chapters */
export function forgetChapters(chapters) {
  store(solvedNames().filter((name) => !chapters.includes(name.split("/")[0])));
}

/** @param {string[]} solved */
function store(solved) {
  write(PROGRESS_KEY, { ...read(PROGRESS_KEY), solved });
}
