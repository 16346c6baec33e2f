// A course's first screen: where to go on, and its chapters.

/** @import { ChapterView } from "api-types" */
/** @import { Course, Step } from "./course.js" */
import { hrefOf } from "../backend/index.js";
import { classes, html } from "../dom.js";
import { boardPicture } from "../gallery/picture.js";
import { inLanguage, t } from "../i18n/index.js";
import { icon } from "../shell/icons.js";
import { navigate } from "../shell/navigation.js";
import { button, confirmDialog } from "../shell/widgets.js";
import { forgetChapters } from "./progress.js";

/** @param {Course} course */
export function contents(course) {
  const { screen, steps, chapters } = course;
  const unsolved = course.unsolved();
  const solved = steps.length - unsolved.length;
  const goOn = unsolved.length === 0 ? t.lessons.toTheGame : solved > 0 ? t.lessons.resume : t.lessons.begin;
  const forget = () => {
    forgetChapters(chapters.map(({ id }) => id));
    navigate(course.home);
  };
  const startOver = () => confirmDialog(t.lessons.startOverQuestion, t.lessons.startOver, forget);
  return [
    html(
      "div",
      { class: "course-head" },
      html("h1", {}, t.screens[screen][0]),
      html("p", {}, t.lessons[screen].about),
      html("a", { class: "button primary", href: hrefOf(unsolved[0]?.path ?? course.end), "data-go-on": true }, goOn),
      solved > 0 &&
        html(
          "div",
          { class: "course-progress" },
          html(
            "label",
            {},
            t.lessons.progress(solved, steps.length),
            html("progress", { value: solved, max: steps.length }),
          ),
          button("start-over", t.lessons.startOver, startOver, { look: "quiet" }),
        ),
    ),
    html(
      "ol",
      { class: "chapters" },
      chapters.map((chapter, index) => html("li", {}, chapterTile(course, chapter, `${index + 1}. `))),
      html(
        "li",
        {},
        html(
          "a",
          { class: "chapter last", href: hrefOf(course.end) },
          icon("play"),
          html("span", {}, html("strong", {}, t.lessons[screen].game), html("small", {}, t.lessons[screen].gameAbout)),
        ),
      ),
    ),
  ];
}

/**
 * @param {Course} course
 * @param {ChapterView} chapter
 * @param {string} [number]
 */
export function chapterTile(course, chapter, number) {
  const steps = course.stepsOf(chapter);
  const unsolved = course.unsolved(steps);
  const isDone = unsolved.length === 0;
  return html(
    "a",
    { class: classes("chapter", isDone && "done"), href: hrefOf((unsolved[0] ?? steps[0]).path) },
    chapterPicture(steps),
    html(
      "span",
      {},
      html("strong", {}, number, inLanguage(chapter.title)),
      html("small", {}, t.lessons.progress(steps.length - unsolved.length, steps.length)),
    ),
    isDone && icon("confirm"),
  );
}

/** @param {Step[]} steps Shown by the first that has more than a stone or two. */
export function chapterPicture(steps) {
  const stonesOn = (/** @type {string[]} */ rows) => rows.join("").replaceAll(".", "").length;
  const { board } = (steps.find(({ exercise }) => stonesOn(exercise.board) > 2) ?? steps[0]).exercise;
  return html("span", { "aria-hidden": "true" }, boardPicture(board));
}
