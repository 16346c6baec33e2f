// Picks the puzzles that suit the learner.

/** @import { PuzzleIndex } from "api-types" */
import { ratingInGo, training } from "./training.js";

/** Puzzles this far below the rating are solved about two times in three. */
const EASIER_BY = 120;
/** The choice is among so many of the nearest, so that two children at one table get different ones. */
const NEAREST = 8;

/** @param {PuzzleIndex} index */
export const puzzleRating = (index) => training().rating?.value ?? Math.max(index.first_rating, ratingInGo() ?? 0);

/**
 * The puzzles of these themes, the best suited first and those that were tried already last.
 * @type {(index: PuzzleIndex, themes: string[], level?: number) => string[]}
 */
function suitedPuzzles(index, themes, level = puzzleRating(index) - EASIER_BY) {
  const { solved, returns } = training();
  const tried = new Set([...solved, ...Object.keys(returns)]);
  /** @type {(puzzle: { id: string, difficulty: number }) => number} */
  const distance = ({ id, difficulty }) => Math.abs(difficulty - level) + (tried.has(id) ? 10_000 : 0);
  const puzzles = index.themes.filter(({ id }) => themes.includes(id)).flatMap((theme) => theme.puzzles);
  return puzzles.sort((one, other) => distance(one) - distance(other)).map(({ id }) => id);
}

/** @type {(index: PuzzleIndex, themes: string[]) => string} */
export function nextPuzzle(index, themes) {
  const [suited, { solved, returns }] = [suitedPuzzles(index, themes), training()];
  const fresh = suited.slice(0, NEAREST).filter((id) => !solved.includes(id) && !Object.hasOwn(returns, id));
  const choice = fresh.length > 0 ? fresh : suited;
  return choice[Math.floor(Math.random() * choice.length)];
}

/** @type {(index: PuzzleIndex, id: string) => string | undefined} */
export const themeOf = (index, id) => index.themes.find(({ puzzles }) => puzzles.some((one) => one.id === id))?.id;
