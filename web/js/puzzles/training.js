// What the learner has done in puzzles: their rating, their record by theme, and the misses that will come back.

/** @import { Rating } from "api-types" */
import { isRating, ratedGames } from "../even/ratings.js";
import { read, write } from "../storage.js";

/**
 * @typedef {{ at: number, step: number }} Return When a puzzle was last tried, and how often it has been solved since its miss.
 * @typedef {object} Training
 * @property {Rating} [rating]
 * @property {number} ratedAt
 * @property {Record<string, { tried: number, solved: number }>} themes First tries, and those that needed no help.
 * @property {string[]} solved
 * @property {Record<string, Return>} returns
 */

export const TRAINING_KEY = "dango.puzzles";
const DAY_MS = 86_400_000;
/** After a miss, and after each solution since. A little under whole days, for somebody who comes at about the same hour. */
const INTERVALS_MS = [1, 3, 7, 21].map((days) => (days - 0.25) * DAY_MS);
/** The step of a mistake from a game that has not been tried yet. */
const NEW = -1;

/** @type {(value: any) => boolean} */
const isCount = (value) => Number.isSafeInteger(value) && value >= 0;

/** @type {(entries: any, isSound: (entry: any) => boolean) => any} */
const soundEntries = (entries, isSound) =>
  Object.fromEntries(Object.entries(entries ?? {}).filter(([, entry]) => entry && isSound(entry)));

/** @type {(stored?: any) => Training} Leaves out whatever is damaged. */
export const training = (stored = read(TRAINING_KEY)) => ({
  rating: isRating(stored?.rating) ? stored.rating : undefined,
  ratedAt: isCount(stored?.ratedAt) ? stored.ratedAt : 0,
  themes: soundEntries(stored?.themes, ({ tried, solved }) => isCount(tried) && isCount(solved)),
  solved: Array.isArray(stored?.solved)
    ? stored.solved.filter((/** @type {unknown} */ id) => typeof id === "string")
    : [],
  returns: soundEntries(stored?.returns, ({ at, step }) => isCount(at) && isCount(step - NEW)),
});

/** @param {(training: Training) => void} change */
export function changeTraining(change) {
  const changed = training();
  change(changed);
  write(TRAINING_KEY, { ...read(TRAINING_KEY), ...changed });
}

/** Somebody who has rated games of Go starts from there. */
export const ratingInGo = () => ratedGames("go").at(-1)?.rating.value;

/** @type {(id: string, known?: Training) => boolean} */
export const isTried = (id, { solved, returns } = training()) => Object.hasOwn(returns, id) || solved.includes(id);

/** @type {(entry: Return) => number} Never, once it has been solved after every interval. */
const dueAt = ({ at, step }) => (step === NEW ? at : at + (INTERVALS_MS[step] ?? Infinity));

/** The ids that have come back, the longest waiting first. */
export function dueIds(now = Date.now()) {
  const due = Object.entries(training().returns).filter(([, entry]) => dueAt(entry) <= now);
  return due.sort(([, one], [, other]) => dueAt(one) - dueAt(other)).map(([id]) => id);
}

/** @param {string[]} ids Mistakes from a game, which are due at once. */
export function addToQueue(ids) {
  changeTraining(({ returns }) => {
    for (const id of ids) returns[id] ??= { at: Date.now(), step: NEW };
  });
}

/**
 * Schedules a puzzle after the first outcome of a visit to it. Solving it early does not lengthen its interval.
 * @type {(id: string, isSolved: boolean) => void}
 */
export function schedule(id, isSolved, now = Date.now()) {
  changeTraining(({ returns }) => {
    const entry = returns[id];
    if (!isSolved) returns[id] = { at: now, step: 0 };
    else if (entry && dueAt(entry) <= now) returns[id] = { at: now, step: Math.max(entry.step, 0) + 1 };
  });
}

/** @param {string} id A puzzle that no longer exists. */
export function unschedule(id) {
  changeTraining(({ returns }) => {
    returns[id] = { at: Date.now(), step: INTERVALS_MS.length };
  });
}

/**
 * Of two devices' records, all that either has done, with the later rating.
 * @type {(one: Training, other: Training) => Training}
 */
export function merged(one, other) {
  const { rating, ratedAt } = other.ratedAt > one.ratedAt ? other : one;
  /** @type {<Entry>(first: Record<string, Entry>, second: Record<string, Entry>, measure: (entry: Entry) => number) => Record<string, Entry>} */
  const larger = (first, second, measure) => {
    const wins = Object.entries(second).filter(
      ([id, entry]) => !Object.hasOwn(first, id) || measure(entry) > measure(first[id]),
    );
    return { ...first, ...Object.fromEntries(wins) };
  };
  return {
    rating,
    ratedAt,
    themes: larger(one.themes, other.themes, ({ tried }) => tried),
    solved: [...new Set([...one.solved, ...other.solved])],
    returns: larger(one.returns, other.returns, ({ at }) => at),
  };
}
