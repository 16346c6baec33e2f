// Loads a data file's solved exercises, and a teacher's chapters.

/** @import { Report } from "./report.js" */
import { openChapter } from "../learn/lessons-api.js";
import { CHAPTER_KEY, isOwnExercise, ownChapters } from "../learn/own-chapters.js";
import { PROGRESS_KEY, solvedNames } from "../learn/progress.js";
import { read } from "../storage.js";
import { failure } from "./file.js";
import { check, isText, store } from "./merging.js";

/** @type {(names: unknown) => string[]} */
const exerciseNames = (names) =>
  Array.isArray(names)
    ? [...new Set(names.filter((name) => isText(name) && /^[\w-]{1,40}\/[\w-]{1,40}$/.test(name)))]
    : [];

/**
 * @param {Record<string, any>} storage
 * @param {Report} report
 * @param {AbortSignal} signal
 */
export async function loadLessons(storage, report, signal) {
  const [progress, chapters] = [storage[PROGRESS_KEY], storage[CHAPTER_KEY]];
  if (progress !== undefined && !Array.isArray(progress?.solved)) report.fail("progress", failure("damaged"));
  const solved = exerciseNames(progress?.solved);
  addSolved(
    solved.filter((name) => !isOwnExercise(name)),
    report,
  );
  if (chapters === undefined) return;

  const others = Array.isArray(chapters?.others) ? chapters.others : [];
  for (const chapter of [{ file: chapters?.file, solved }, ...others]) {
    signal.throwIfAborted();
    await report.attempt("chapters", () =>
      addChapter(chapter?.file, exerciseNames(chapter?.solved).filter(isOwnExercise), report),
    );
  }
}

/** @type {(names: string[], report: Report) => void} */
function addSolved(names, report) {
  const here = new Set(solvedNames());
  const added = names.filter((name) => !here.has(name));
  report.add("progress", false, names.length - added.length);
  try {
    if (added.length > 0) store(PROGRESS_KEY, { ...read(PROGRESS_KEY), solved: [...here, ...added] });
    report.add("progress", true, added.length);
  } catch (error) {
    report.fail("progress", error, added.length);
  }
}

/**
 * One chapter is open at a time, so a different one joins the others, with its progress.
 * @type {(file: unknown, solved: string[], report: Report) => Promise<boolean>}
 */
async function addChapter(file, solved, report) {
  check(isText(file));
  report.checkConnection();
  await openChapter(file);
  const here = ownChapters();
  if (here.file === undefined || here.file === file) {
    store(CHAPTER_KEY, { ...read(CHAPTER_KEY), file });
    addSolved(solved, report);
    return here.file === undefined;
  }
  const same = here.others.find((other) => other.file === file);
  const merged = { file, solved: [...new Set([...(same?.solved ?? []), ...solved])] };
  const others = same ? here.others.map((other) => (other === same ? merged : other)) : [...here.others, merged];
  store(CHAPTER_KEY, { ...here, others });
  return !same;
}
