// Makes a set of the files that a teacher has chosen.

/** @import { StoredSet } from "./stored.js" */
import { ApiError } from "../api.js";
import { t } from "../i18n/index.js";
import { explainFault, explainInLesson } from "../learn/words.js";
import { openProblems } from "../puzzles/api.js";

const MAX_FILE_BYTES = 2 << 20;
const MAX_FILES = 1000;

/**
 * Gives the set, and a sentence for each problem or file that is left out. Many collections are a
 * folder with a file for each problem, so several files make one set.
 * @type {(files: File[]) => Promise<{ set: StoredSet, leftOut: string[] }>}
 */
export async function setFrom(files) {
  if (files.length > MAX_FILES) throw new ApiError("too-many-problems", String(files.length));
  const sorted = files.slice().sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
  /** @type {[string[], string[]]} */
  const [sgfs, leftOut] = [[], []];
  for (const file of sorted) {
    try {
      if (file.size > MAX_FILE_BYTES) throw new ApiError("problem-file-too-large", file.name);
      const { problems, skipped } = await openProblems(file);
      sgfs.push(...problems.map(({ sgf }) => sgf));
      leftOut.push(
        ...skipped.map((fault) => `${file.name}, ${t.problems.numbered(fault.number)}: ${explainFault(fault)}`),
      );
    } catch (error) {
      leftOut.push(`${file.name}: ${explainInLesson(error)}`);
    }
  }
  const name = sorted[0].name.replace(/\.\w+$/, "") + (sorted.length > 1 ? "…" : "");
  return { set: { name, problems: sgfs.map((sgf, index) => ({ id: String(index + 1), sgf })) }, leftOut };
}
