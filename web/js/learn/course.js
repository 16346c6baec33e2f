// Chapters in order, their addresses, and how far the learner has come.

/** @import { ChapterSource, ChapterView, ExerciseView } from "api-types" */
import { solvedNames } from "./progress.js";

/** @typedef {{ name: string, path: string, chapter: ChapterView, exercise: ExerciseView, source: ChapterSource }} Step */

export class Course {
  /**
   * @param {"learn" | "tutorial"} screen
   * @param {ChapterView[]} chapters
   * @param {string} [file] The text of a teacher's own chapter, which is then the only one.
   */
  constructor(screen, chapters, file) {
    this.screen = screen;
    this.chapters = chapters;
    this.isNumbered = file === undefined;
    this.home = `/${screen}`;
    this.end = file === undefined ? `${this.home}/finish` : this.home;
    /** @type {Step[]} */
    this.steps = chapters.flatMap((chapter) =>
      chapter.exercises.map((exercise) => {
        const name = `${chapter.id}/${exercise.id}`;
        const source = file === undefined ? { id: chapter.id } : { file };
        return { name, path: `${this.home}/${name}`, chapter, exercise, source };
      }),
    );
  }

  /**
   * Puts the course under another screen's path, to which it then leads back.
   * @param {string} home
   * @param {string} [end]
   */
  movedTo(home, end = home) {
    for (const step of this.steps) step.path = `${home}/${step.name}`;
    return Object.assign(this, { home, end, isNumbered: false });
  }

  /** @param {ChapterView} chapter */
  stepsOf(chapter) {
    return this.steps.filter((step) => step.chapter === chapter);
  }

  /** @param {Step[]} [steps] */
  unsolved(steps = this.steps) {
    const solved = solvedNames();
    return steps.filter(({ name }) => !solved.includes(name));
  }

  /**
   * Where to go on from an exercise.
   * @param {Step} step
   */
  after(step) {
    return this.steps[this.steps.indexOf(step) + 1]?.path ?? this.end;
  }
}
