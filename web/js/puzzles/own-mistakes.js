// The puzzles that are made of the player's own mistakes.

/** @import { OwnMistake } from "api-types" */
import { read, write } from "../storage.js";
import { problemsFromMistakes } from "./api.js";
import { addToQueue } from "./training.js";

/** Holds the SGF of each, by its id. */
export const MISTAKES_KEY = "dango.mistakes";
/** Sets their ids apart from those of built-in puzzles. */
const PREFIX = "own-";

/** @type {(stored?: any) => Record<string, string>} */
export const ownMistakes = (stored = read(MISTAKES_KEY)) =>
  Object.fromEntries(
    Object.entries(stored ?? {}).filter(([id, sgf]) => id.startsWith(PREFIX) && typeof sgf === "string"),
  );

/**
 * Queues those of a game's mistakes that the solver can prove, and gives their number.
 * @type {(sgf: string, mistakes: OwnMistake[]) => Promise<number>}
 */
export async function queueMistakes(sgf, mistakes) {
  const { problems } = await problemsFromMistakes({ sgf, mistakes });
  const added = Object.fromEntries(problems.map(({ id, sgf }) => [PREFIX + id, sgf]));
  if (problems.length > 0) {
    write(MISTAKES_KEY, { ...read(MISTAKES_KEY), ...added });
    addToQueue(Object.keys(added));
  }
  return Object.keys(added).length;
}
