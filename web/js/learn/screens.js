// Shows the part of a course that the address names: its contents, an exercise, or its finish.

/** @import { DeckView } from "api-types" */
/** @import { Child } from "../dom.js" */
/** @import { Course } from "./course.js" */
import { html, update } from "../dom.js";
import { onLanguageChange } from "../i18n/index.js";
import { navigate } from "../shell/navigation.js";
import { contents } from "./contents.js";
import { finish } from "./finish.js";
import { showExercise } from "./step.js";

/**
 * @param {HTMLElement} root
 * @param {string} rest The path after the course's own.
 * @param {{ course: Course, deck: DeckView, play(): Promise<void>, extras(): Child[] }} lesson
 * @param {AbortSignal} signal
 */
export function showCourse(root, rest, { course, deck, play, extras }, signal) {
  if (signal.aborted) return;
  const step = course.steps.find(({ name }) => name === rest);
  if (step) return showExercise(root, { course, step, deck }, signal);
  if (rest !== "" && rest !== "finish") {
    const opening = course.steps.find(({ chapter }) => chapter.id === rest.split("/")[0]);
    return navigate(opening?.path ?? course.home, { replace: true });
  }
  const page = html("div", { class: "course" });
  const render = () => update(page, rest === "" ? [...contents(course), ...extras()] : finish(course, play));
  root.append(page);
  onLanguageChange(render, signal);
  render();
}
