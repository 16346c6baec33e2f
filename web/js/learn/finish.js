// A course's last screen: a few pieces of advice, and the first game.

/** @import { Course } from "./course.js" */
import { fileUrl, hrefOf } from "../backend/index.js";
import { html, update } from "../dom.js";
import { explain, t } from "../i18n/index.js";
import { screenTile } from "../shell/screen-links.js";
import { button } from "../shell/widgets.js";

/**
 * @param {Course} course
 * @param {() => Promise<void>} play
 */
export function finish(course, play) {
  const { screen } = course;
  const { title, advice, start, gameAbout } = t.lessons[screen];
  const unsolved = course.unsolved();
  const problem = html("p", { class: "note bad", role: "alert" });
  const begin = button(
    "play",
    start,
    async () => {
      begin.disabled = true;
      await play().catch((error) => update(problem, explain(error)));
      begin.disabled = false;
    },
    { look: "primary", icon: "play" },
  );
  return [
    html(
      "div",
      { class: "course-head" },
      html("img", { class: "course-logo", src: fileUrl("img/icon.svg"), alt: "" }),
      html("h1", {}, unsolved.length === 0 ? title : t.lessons[screen].game),
      html("p", {}, gameAbout),
      html("div", {}, begin, problem),
      unsolved.length > 0 &&
        html("a", { class: "link", href: hrefOf(unsolved[0].path) }, t.lessons.unsolved(unsolved.length)),
    ),
    html(
      "section",
      { class: "advice" },
      html("h2", {}, t.lessons[screen].adviceTitle),
      html(
        "ul",
        {},
        advice.map(([name, text]) => html("li", {}, html("h3", {}, name), html("p", {}, text))),
      ),
    ),
    html("div", { class: "onward" }, screenTile(screen === "learn" ? "tutorial" : "gallery"), screenTile("path")),
  ];
}
