// Tells the player what was saved or loaded, and what was not.

/** @import { Kind } from "./kinds.js" */
/** @import { Report } from "./report.js" */
import { html } from "../dom.js";
import { explainCode, t } from "../i18n/index.js";
import { reasonFor } from "./report.js";

/** @type {(job: "save" | "load", report: Report) => HTMLElement[]} */
export function summary(job, { done, alreadyHere, failures }) {
  const counted = (/** @type {Map<Kind, number>} */ counts) =>
    [...counts].map(([kind, count]) => html("li", {}, label(kind, count)));
  const failed = failures.map(({ kind, code, count }) =>
    html("li", {}, html("strong", {}, label(kind, count)), html("p", {}, reason(code))),
  );
  /** @type {[string, string, HTMLElement[]][]} */
  const groups = [
    ["done", t.data[job].done, counted(done)],
    ["already-here", t.data.alreadyHere, counted(alreadyHere)],
    ["failed", t.data[job].failed, failed],
  ];
  const lists = groups
    .filter(([, , items]) => items.length > 0)
    .map(([name, title, items]) => html("div", { class: name }, html("h3", {}, title), html("ul", {}, items)));
  if (lists.length === 0) return [html("p", {}, t.data[job].empty)];
  return done.has("seats") ? [...lists, html("p", { class: "note" }, t.data.aboutSeats)] : lists;
}

/** @type {(job: "save" | "load", error: unknown) => HTMLElement} */
export function failureNote(job, error) {
  return html("p", { class: "note bad" }, reason(reasonFor(error)), " ", t.data[job].nothingDone);
}

/** @type {(kind: Kind, count: number) => string} */
const label = (kind, count) =>
  ["settings", "ratings", "puzzles", "realGame"].includes(kind)
    ? t.data.kinds[kind]
    : `${t.data.kinds[kind]}: ${count}`;

/** @param {string} code */
function reason(code) {
  const reasons = /** @type {Record<string, string | undefined>} */ (t.data.reasons);
  return reasons[code] ?? explainCode(code);
}
