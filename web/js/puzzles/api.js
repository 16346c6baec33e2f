// The routes for puzzles, problems and worksheets.

/** @import { Composed, Composition, ExerciseView, MistakeProblems, OwnMistakes, ProblemSet, PuzzleIndex, PuzzleTry, Rating } from "api-types" */
import { request } from "../api.js";

/** @type {PuzzleIndex | undefined} */
let known;

/** The built-in puzzles' ids and difficulties, which are asked for once. */
export async function puzzleIndex() {
  known ??= /** @type {PuzzleIndex} */ (await request("puzzles"));
  return known;
}

/** @type {(id: string) => Promise<ExerciseView>} */
export const puzzle = (id) => request(`puzzles/${encodeURIComponent(id)}`);

/** @type {(tried: PuzzleTry) => Promise<Rating>} */
export const rate = (tried) => request("puzzle-rating", { body: tried });

/** @type {(file: Blob) => Promise<ProblemSet>} */
export const openProblems = (file) => request("problems/open", { body: file });

/** @type {(position: Composition) => Promise<Composed>} */
export const compose = (position) => request("problems/compose", { body: position });

/** @type {(game: OwnMistakes) => Promise<MistakeProblems>} */
export const problemsFromMistakes = (game) => request("problems/mistakes", { body: game });
