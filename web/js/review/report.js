// What the analysis has found so far.

/** @import { Color } from "api-types" */
/** @import { Mistake } from "./analysis.js" */
/** @import { Study } from "./study.js" */
import { stoneIcon } from "../board/stone-icon.js";
import { html } from "../dom.js";
import { t } from "../i18n/index.js";
import { button } from "../shell/widgets.js";
import { leadGraph } from "./graph.js";
import { describeAction, explainInReview, points, signed } from "./words.js";

/** @param {Study} study */
export function report(study) {
  const { analysis } = study;
  const { progress, mistakes } = analysis;
  const hasBegun = analysis.isOn || progress > 0;
  const start = button("analyse", hasBegun ? t.review.goOn : t.review.analyse, () => analysis.switchTo(true), {
    look: "primary",
    icon: "graph",
  });
  const failure = html("p", { class: "note bad" }, analysis.failure ? explainInReview(analysis.failure) : null);
  if (!hasBegun)
    return [html("p", { class: "note" }, study.review.deck ? t.review.aboutDango : t.review.aboutGo), start, failure];

  const stop = button("stop", t.review.stop, () => analysis.switchTo(false), { look: "quiet" });
  const lead = analysis.at(study.node)?.lead;
  return [
    leadGraph(study),
    html(
      "p",
      { class: "lead" },
      lead === undefined ? "…" : t.review.lead(lead > 0 ? "b" : "w", points(Math.abs(lead))),
    ),
    html("progress", { value: progress, hidden: progress === 1, "aria-label": t.review.analysis }),
    html("div", { class: "pause", hidden: progress === 1 }, analysis.isOn ? stop : start),
    failure,
    html("div", {}, study.review.deck && luckTable(study)),
    html(
      "h3",
      { hidden: mistakes.length === 0 && progress < 1 },
      mistakes.length > 0 ? t.review.costliest : t.review.noMistakes,
    ),
    html(
      "ol",
      { class: "mistakes" },
      mistakes.map((mistake) => mistakeItem(study, mistake)),
    ),
  ];
}

/** @param {Study} study */
function luckTable({ analysis }) {
  const { swings } = analysis;
  /** @type {(color: Color, part: "luck" | "skill") => string} */
  const total = (color, part) => signed(swings.reduce((sum, swing) => sum + (swing.by === color ? swing[part] : 0), 0));
  const colors = /** @type {const} */ (["b", "w"]);
  const row = (/** @type {"luck" | "skill"} */ part) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, t.review[part]),
      colors.map((color) => html("td", {}, total(color, part))),
    );
  return html(
    "table",
    { class: "count luck" },
    html("caption", {}, t.review.luckCaption),
    html(
      "thead",
      {},
      html(
        "tr",
        {},
        html("td"),
        colors.map((color) => html("th", { scope: "col" }, stoneIcon(color), t.common.colors[color])),
      ),
    ),
    html("tbody", {}, row("luck"), row("skill")),
  );
}

/** @type {(study: Study, mistake: Mistake) => HTMLElement} */
function mistakeItem(study, { node, depth, cost, best }) {
  const move = study.tree.moveOf(node);
  return html(
    "li",
    {},
    html(
      "button",
      {
        type: "button",
        name: `mistake-${depth}`,
        "aria-current": node === study.node && "true",
        onclick() {
          study.goTo(node);
          document.querySelector(".board-place")?.scrollIntoView({ block: "nearest" });
        },
      },
      move && stoneIcon(move.by),
      html(
        "span",
        {},
        html("strong", {}, `${t.review.move(move?.number ?? 0)}. `),
        t.review.better(describeAction(best.action)),
      ),
      html("b", {}, signed(-cost)),
    ),
  );
}
