// Loads a data file's puzzle record, own mistakes, problem sets and editor's position.

import { EDITOR_KEY, isDrawn } from "../editor/position.js";
import { MISTAKES_KEY, ownMistakes } from "../puzzles/own-mistakes.js";
import { merged, TRAINING_KEY, training } from "../puzzles/training.js";
import { soundSet } from "../sets/stored.js";
import { read } from "../storage.js";
import { failure, isObject } from "./file.js";
import { check, store } from "./merging.js";

/** @type {(key: string, before: unknown, after: object) => boolean} */
const storeIfChanged = (key, before, after) =>
  JSON.stringify(before) !== JSON.stringify(after) && store(key, { ...read(key), ...after });

/** @type {(key: string, value: unknown) => boolean} */
export function loadPuzzles(key, value) {
  check(isObject(value));
  return key === MISTAKES_KEY
    ? storeIfChanged(key, ownMistakes(), { ...ownMistakes(), ...ownMistakes(value), ...ownMistakes() })
    : storeIfChanged(TRAINING_KEY, training(), merged(training(), training(value)));
}

/** @type {(key: string, value: unknown) => boolean} A set gains the problems that it lacks. */
export function loadSet(key, value) {
  if (key === EDITOR_KEY) return loadPosition(value);
  const [loaded, here] = [soundSet(value), soundSet(read(key))];
  check(loaded);
  const added = loaded.problems.filter(({ id }) => !here?.problems.some((known) => known.id === id));
  return (
    added.length > 0 && store(key, { name: (here ?? loaded).name, problems: [...(here?.problems ?? []), ...added] })
  );
}

/** @param {unknown} value The editor has room for one position, and that of this browser stays. */
function loadPosition(value) {
  check(isDrawn(value));
  const here = read(EDITOR_KEY);
  if (!isDrawn(here)) return store(EDITOR_KEY, value);
  if (JSON.stringify(here) !== JSON.stringify(value)) throw failure("differs-here");
  return false;
}
