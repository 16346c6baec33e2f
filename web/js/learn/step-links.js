// Exercises as a row of stones: solved ones are black.

import { hrefOf } from "../backend/index.js";
import { classes, html } from "../dom.js";
import { t } from "../i18n/index.js";

/** With more, the row would crowd the heading out. */
const MOST_LINKS = 12;

/**
 * @param {{ path: string, isSolved: boolean }[]} steps
 * @param {number} here
 */
export function stepLinks(steps, here) {
  if (steps.length > MOST_LINKS) return html("span", { class: "note" }, t.lessons.number(here + 1, steps.length));
  return steps.map(({ path, isSolved }, index) => {
    const label = t.lessons.exercise(index + 1, isSolved);
    return html("a", {
      href: hrefOf(path),
      class: classes(isSolved && "solved"),
      title: label,
      "aria-label": label,
      "aria-current": index === here && "step",
    });
  });
}
