// The path at a glance, and one unit of it.

/** @import { Part, Unit } from "./units.js" */
import { hrefOf } from "../backend/index.js";
import { classes, html } from "../dom.js";
import { inLanguage, t, themeName } from "../i18n/index.js";
import { chapterPicture } from "../learn/contents.js";
import { dueIds } from "../puzzles/training.js";
import { icon } from "../shell/icons.js";
import { screenTile } from "../shell/screen-links.js";
import { gameName } from "./games.js";
import { currentUnit } from "./units.js";

const ICONS = /** @type {const} */ ({ lesson: "book", puzzles: "puzzle", game: "play" });

/** @param {Unit} unit */
export const unitTitle = (unit) => `${unit.number}. ${inLanguage(unit.view.title)}`;

/** @param {Unit[]} units */
export function pathContents(units) {
  const [current, due] = [currentUnit(units), dueIds().length];
  const part = current?.nextPart();
  const hasBegun = units.some((unit) => unit.parts().some(({ done }) => done > 0));
  const next =
    due > 0
      ? t.puzzles.due(due)
      : current && part
        ? `${unitTitle(current)}: ${t.path.parts[part.name].toLowerCase()}`
        : t.path.allDone;
  const goOn = { class: "button primary", href: hrefOf("/path/next"), "data-go-on": true };
  return [
    html(
      "div",
      { class: "course-head" },
      html("h1", {}, t.screens.path[0]),
      html("p", {}, t.path.about(units.length)),
      html("a", goOn, hasBegun || due > 0 ? t.lessons.resume : t.lessons.begin),
      html("p", { class: "note" }, next),
    ),
    html(
      "ol",
      { class: "chapters" },
      units.map((unit) => html("li", {}, unitTile(unit, unit === current))),
    ),
    html("div", { class: "onward" }, screenTile("puzzles"), screenTile("sets")),
  ];
}

/** @type {(unit: Unit, isCurrent: boolean) => HTMLElement} */
function unitTile(unit, isCurrent) {
  const parts = unit.parts();
  const done = parts.filter(({ done, all }) => done === all).length;
  const isDone = done === parts.length;
  return html(
    "a",
    { class: classes("chapter", isDone && "done"), href: hrefOf(unit.home), "aria-current": isCurrent && "step" },
    chapterPicture(unit.course.steps),
    html(
      "span",
      {},
      html("strong", {}, unitTitle(unit)),
      html("small", {}, t.path.kyu(unit.view.kyu), done > 0 && !isDone && ` · ${t.lessons.number(done, parts.length)}`),
    ),
    isDone && icon("confirm"),
  );
}

/** @param {Unit} unit */
export function unitContents(unit) {
  const next = unit.nextPart();
  /** @type {Record<Part["name"], string>} */
  const about = {
    lesson: unit.course.chapters.map(({ title }) => inLanguage(title)).join(", "),
    puzzles: unit.view.themes.map(themeName).join(", "),
    game: gameName(unit),
  };
  /** @param {Part} part */
  const tile = ({ name, path, done, all }) =>
    html(
      "a",
      { class: classes("chapter part", done === all && "done"), href: hrefOf(path) },
      icon(ICONS[name]),
      html(
        "span",
        {},
        html("strong", {}, t.path.parts[name]),
        html("small", {}, about[name]),
        all > 1 && html("small", {}, t.lessons.number(done, all)),
      ),
      done === all && icon("confirm"),
    );
  const isFresh = unit.parts().every(({ done }) => done === 0);
  return [
    html(
      "div",
      { class: "course-head" },
      html("h1", {}, unitTitle(unit)),
      html(
        "a",
        { class: "button primary", href: hrefOf(next?.path ?? "/path/next"), "data-go-on": true },
        isFresh ? t.lessons.begin : t.lessons.resume,
      ),
      html("a", { class: "link", href: hrefOf("/path") }, t.path.allUnits),
    ),
    html(
      "ol",
      { class: "chapters" },
      unit.parts().map((part) => html("li", {}, tile(part))),
    ),
  ];
}
