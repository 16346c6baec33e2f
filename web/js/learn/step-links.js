// A chapter's exercises as a row of stones: solved ones are black.

/** @import { Course, Step } from "./course.js" */
import { hrefOf } from "../backend/index.js";
import { classes, html } from "../dom.js";
import { t } from "../i18n/index.js";

/**
 * @param {Course} course
 * @param {Step} here
 */
export function stepLinks(course, here) {
  const steps = course.stepsOf(here.chapter);
  const unsolved = course.unsolved(steps);
  return steps.map((step, index) => {
    const isSolved = !unsolved.includes(step);
    const label = t.lessons.exercise(index + 1, isSolved);
    return html("a", {
      href: hrefOf(step.path),
      class: classes(isSolved && "solved"),
      title: label,
      "aria-label": label,
      "aria-current": step === here && "step",
    });
  });
}
