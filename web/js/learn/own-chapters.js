// The teacher's own chapters in this browser: the one that is open, and others that came with a data file.

import { read, write } from "../storage.js";
import { forgetChapters, markSolved, solvedNames } from "./progress.js";

/** @typedef {{ file: string, solved: string[] }} OtherChapter Its text, and its progress until it is opened. */

export const CHAPTER_KEY = "dango.lesson-file";

/** Replaces the open chapter's own id, which may be that of the built-in one that it was made from. */
export const OWN = "own";

/** @param {string} name An exercise's, as in `progress.js`. */
export const isOwnExercise = (name) => name.startsWith(`${OWN}/`);

/** @returns {{ file: string | undefined, others: OtherChapter[] }} */
export function ownChapters() {
  const { file, others } = read(CHAPTER_KEY) ?? {};
  return { file: typeof file === "string" ? file : undefined, others: Array.isArray(others) ? others : [] };
}

/** @param {string} file */
export function replaceOpenChapter(file) {
  write(CHAPTER_KEY, { ...read(CHAPTER_KEY), file });
  forgetChapters([OWN]);
}

/**
 * Opens one of the other chapters. The one that was open joins the others, with its progress.
 * @param {OtherChapter} chapter
 */
export function switchToChapter(chapter) {
  const { file, others } = ownChapters();
  const closed = file === undefined ? [] : [{ file, solved: solvedNames().filter(isOwnExercise) }];
  write(CHAPTER_KEY, {
    file: chapter.file,
    others: [...others, ...closed].filter((other) => other.file !== chapter.file),
  });
  if (file !== chapter.file) forgetChapters([OWN]);
  for (const name of chapter.solved) markSolved(name);
}
