// An exercise of a course.

/** @import { DeckView } from "api-types" */
/** @import { Course, Step } from "./course.js" */
import { inLanguage } from "../i18n/index.js";
import { navigate } from "../shell/navigation.js";
import { showTask } from "./exercise.js";
import { markSolved } from "./progress.js";
import { stepLinks } from "./step-links.js";

/**
 * @param {HTMLElement} root
 * @param {{ course: Course, step: Step, deck: DeckView }} lesson
 * @param {AbortSignal} signal
 */
export function showExercise(root, { course, step, deck }, signal) {
  const { name, chapter, exercise, source } = step;
  const steps = course.stepsOf(chapter);
  const trail = () => {
    const unsolved = course.unsolved(steps);
    return stepLinks(
      steps.map((one) => ({ path: one.path, isSolved: !unsolved.includes(one) })),
      steps.indexOf(step),
    );
  };
  showTask(
    root,
    {
      name,
      exercise,
      deck,
      trail,
      place: { chapter: source, exercise: exercise.id },
      home: course.home,
      heading: () => [course.isNumbered && `${course.chapters.indexOf(chapter) + 1}. `, inLanguage(chapter.title)],
      record: (outcome) => outcome === "solved" && markSolved(name),
      goOn: () => navigate(course.after(step)),
    },
    signal,
  );
}
