// A chapter's exercises as a row of stones: solved ones are black.

/** @import { Course, Stop } from "./course.js" */
import { hrefOf } from "../backend/index.js";
import { classes, html } from "../dom.js";
import { t } from "../i18n/index.js";

/**
 * @param {Course} course
 * @param {Stop} here
 */
export function trail(course, here) {
  const stops = course.stopsOf(here.chapter);
  const unsolved = course.unsolved(stops);
  return stops.map((stop, index) => {
    const isSolved = !unsolved.includes(stop);
    const label = t.lessons.exercise(index + 1, isSolved);
    return html("a", {
      href: hrefOf(stop.path),
      class: classes(isSolved && "solved"),
      title: label,
      "aria-label": label,
      "aria-current": stop === here && "step",
    });
  });
}
