// The units of the path, and how far the learner has come in each. Their puzzles and games are noted
// among the lessons' solved exercises, as `unit-ID/puzzle-1` and `unit-ID/game`.

/** @import { Lessons, UnitView } from "api-types" */
import { Course } from "../learn/course.js";
import { markSolved, solvedNames } from "../learn/progress.js";

/** @typedef {{ name: "lesson" | "puzzles" | "game", path: string, done: number, all: number }} Part */

export class Unit {
  /**
   * @param {UnitView} view
   * @param {Lessons} lessons
   */
  constructor(view, { go, dango, further, units }) {
    this.view = view;
    this.number = units.indexOf(view) + 1;
    this.home = `/path/${view.id}`;
    const chapters = view.chapters.flatMap((id) => [...go, ...dango, ...further].filter((one) => one.id === id));
    this.course = new Course("learn", chapters).movedTo(this.home, `${this.home}/puzzles`);
  }

  /** @param {string} part */
  #name(part) {
    return `unit-${this.view.id}/${part}`;
  }

  /** @param {string} name Of something solved. */
  owns(name) {
    return name.startsWith(this.#name("")) || this.course.steps.some((step) => step.name === name);
  }

  get puzzlesSolved() {
    return Math.min(this.view.puzzles, solvedNames().filter((name) => name.startsWith(this.#name("puzzle-"))).length);
  }

  notePuzzle() {
    if (this.puzzlesSolved < this.view.puzzles) markSolved(this.#name(`puzzle-${this.puzzlesSolved + 1}`));
  }

  noteGame() {
    markSolved(this.#name("game"));
  }

  /** @returns {Part[]} */
  parts() {
    const [{ steps }, unsolved] = [this.course, this.course.unsolved()];
    return [
      { name: "lesson", path: (unsolved[0] ?? steps[0]).path, done: steps.length - unsolved.length, all: steps.length },
      { name: "puzzles", path: `${this.home}/puzzles`, done: this.puzzlesSolved, all: this.view.puzzles },
      { name: "game", path: `${this.home}/game`, done: Number(solvedNames().includes(this.#name("game"))), all: 1 },
    ];
  }

  /** The part to do next. One that was skipped waits until the later ones are done. */
  nextPart() {
    const parts = this.parts();
    const furthest = parts.findLastIndex(({ done }) => done > 0);
    const isOpen = (/** @type {Part} */ { done, all }) => done < all;
    return parts.slice(Math.max(0, furthest)).find(isOpen) ?? parts.find(isOpen);
  }
}

/** @param {Lessons} lessons */
export const unitsOf = (lessons) => lessons.units.map((view) => new Unit(view, lessons));

/**
 * The first unfinished unit from the one in which the learner last did puzzles or played, so that
 * somebody who starts in the middle goes on from there.
 * @param {Unit[]} units
 */
export function currentUnit(units) {
  const last = solvedNames().findLast((name) => name.startsWith("unit-"));
  const from = Math.max(
    0,
    units.findIndex((unit) => last !== undefined && unit.owns(last)),
  );
  return [...units.slice(from), ...units].find((unit) => unit.nextPart());
}
