// Puzzles or problems to be solved in order: a set, or homework.

import { ApiError } from "../api.js";
import { showTask } from "../learn/exercise.js";
import { lessons } from "../learn/lessons-api.js";
import { markSolved, solvedNames } from "../learn/progress.js";
import { stepLinks } from "../learn/step-links.js";
import { openProblems } from "../puzzles/api.js";
import { showPuzzle } from "../puzzles/puzzle.js";
import { navigate } from "../shell/navigation.js";

/** @typedef {{ id: string, sgf?: string, puzzle?: string }} Item A problem, or a built-in puzzle. */

export class Series {
  #name;

  /**
   * @param {{ name: string, title: string, home: string, items: Item[] }} series Progress is kept under its name.
   */
  constructor({ name, title, home, items }) {
    this.#name = name;
    this.title = title;
    this.home = home;
    this.items = items;
  }

  steps() {
    const solved = new Set(solvedNames());
    return this.items.map(({ id }) => ({ path: `${this.home}/${id}`, isSolved: solved.has(`${this.#name}/${id}`) }));
  }

  get solvedCount() {
    return this.steps().filter(({ isSolved }) => isSolved).length;
  }

  /** The path of the first that is unsolved. */
  get start() {
    const steps = this.steps();
    return (steps.find(({ isSolved }) => !isSolved) ?? steps[0])?.path ?? this.home;
  }

  /** @type {(root: HTMLElement, id: string, signal: AbortSignal) => Promise<void>} */
  async show(root, id, signal) {
    const index = this.items.findIndex((item) => item.id === id);
    if (index < 0) throw new ApiError("no-such-puzzle", id);
    const [{ sgf = "", puzzle }, name] = [this.items[index], `${this.#name}/${id}`];
    const surroundings = {
      home: this.home,
      trail: () => stepLinks(this.steps(), index),
      goOn: () => navigate(this.steps()[index + 1]?.path ?? this.home),
    };
    if (puzzle) return showPuzzle(root, puzzle, { ...surroundings, solved: () => markSolved(name) }, signal);
    const [{ problems }, { deck }] = await Promise.all([openProblems(new Blob([sgf])), lessons()]);
    const record = (/** @type {string} */ outcome) => outcome === "solved" && markSolved(name);
    const { exercise } = problems[0];
    showTask(
      root,
      { ...surroundings, name, exercise, place: { problem: sgf }, deck, record, heading: () => this.title },
      signal,
    );
  }
}
