// What the analysis has found so far.

/** @import { Color, Report, Verdict } from "api-types" */
/** @import { Study } from "./study.js" */
import { stoneIcon } from "../board/stone-icon.js";
import { html } from "../dom.js";
import { t } from "../i18n/index.js";
import { networkOffer } from "../network/offer.js";
import { button } from "../shell/widgets.js";
import { leadGraph } from "./graph.js";
import { onBoard } from "./on-board.js";
import { practiceOffer } from "./practice.js";
import { Retry } from "./retry.js";
import { describeAction, explainInReview, points, signed } from "./words.js";

const LISTED_MISTAKES = 5;

/** @param {Study} study */
export function report(study) {
  const { analysis } = study;
  const { progress, mistakes, hasBegun, awaitsNetwork } = analysis;
  const start = button("analyse", hasBegun ? t.review.goOn : t.review.analyse, () => analysis.switchTo(true), {
    look: "primary",
    icon: "graph",
  });
  const failure = html("p", { class: "note bad" }, analysis.failure ? explainInReview(analysis.failure) : null);
  if (!hasBegun)
    return [html("p", { class: "note" }, study.review.deck ? t.review.aboutDango : t.review.aboutGo), start, failure];

  const stop = button("stop", t.review.stop, () => analysis.switchTo(false), { look: "quiet" });
  const { is_rough: isRough, totals, handicap } = analysis.report ?? {};
  const lead = analysis.leadAt(study.node);
  return [
    leadGraph(study),
    html(
      "p",
      { class: "lead" },
      lead === undefined
        ? "…"
        : lead === 0
          ? t.review.even
          : t.review.lead(lead > 0 ? "b" : "w", points(Math.abs(lead))),
    ),
    html("progress", { value: progress, hidden: progress === 1, "aria-label": t.review.analysis }),
    html(
      "div",
      { class: "pause", hidden: awaitsNetwork || (progress === 1 && analysis.isOn) },
      analysis.isOn ? stop : start,
    ),
    failure,
    html("p", { class: "note bad" }, !analysis.isStored && t.review.analysisNotStored),
    html("div", {}, totals && luckTable(totals, handicap)),
    html(
      "h3",
      { hidden: mistakes.length === 0 && (progress < 1 || isRough) },
      mistakes.length > 0 ? t.review.costliest : t.review.noMistakes,
    ),
    html(
      "ol",
      { class: "mistakes" },
      mistakes.slice(0, LISTED_MISTAKES).map((mistake) => mistakeItem(study, mistake)),
    ),
    html("div", { class: "practice" }, practiceOffer(study)),
    html("div", { class: "candidates" }, candidateList(study)),
    html("p", { class: "note rough" }, isRough && (study.review.deck ? t.review.roughEnding : t.review.rough)),
    html("p", { class: "note" }, awaitsNetwork && t.review.awaitsNetwork),
  ];
}

/**
 * Keeps an offer of the neural network in an element for as long as the analysis lacks one.
 * @type {(place: HTMLElement, study: Study) => void}
 */
export function showOffer(place, { analysis }) {
  if (!analysis.report?.lacks_network && !analysis.awaitsNetwork) place.replaceChildren();
  else if (!place.firstChild) place.append(networkOffer(() => analysis.useNewNetwork()));
}

/** @type {(totals: NonNullable<Report["totals"]>, handicap: Report["handicap"]) => HTMLElement} */
function luckTable(totals, handicap) {
  const colors = /** @type {Color[]} */ (["b", "w"]);
  const row = (/** @type {"luck" | "skill"} */ part) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, t.review[part]),
      colors.map((color) => html("td", {}, signed(totals[color][part]))),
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
    html(
      "tbody",
      {},
      typeof handicap === "number" &&
        html("tr", {}, html("th", { scope: "row" }, t.options.handicap), html("td", {}, signed(handicap)), html("td")),
      row("luck"),
      row("skill"),
    ),
  );
}

/**
 * It doesn't name the better move, so that the reader can look for it first.
 * @type {(study: Study, mistake: { node: number, depth: number, verdict: Verdict }) => HTMLElement}
 */
function mistakeItem(study, { node, depth, verdict }) {
  const title = t.review.move(verdict.number);
  const retry = () => onBoard(() => study.tryAgain(node, verdict));
  return html(
    "li",
    {},
    html(
      "button",
      {
        type: "button",
        class: "row",
        name: `mistake-${depth}`,
        "aria-current": node === study.node && "true",
        onclick: () =>
          onBoard(() => {
            study.retry?.stop();
            study.goTo(node);
          }),
      },
      stoneIcon(verdict.color),
      html("span", {}, html("strong", {}, `${title}: `), describeAction(verdict.played)),
      html("b", {}, signed(-(verdict.cost ?? 0))),
    ),
    Retry.isPossible(study, node, verdict) &&
      button(`retry-${depth}`, `${t.review.retry.start}: ${title}`, retry, { icon: "undo", iconOnly: true }),
  );
}

/**
 * The best moves in the position in view. A click shows a move's line on the board.
 * @param {Study} study
 */
function candidateList(study) {
  const { node, turn, shownLine } = study;
  const candidates = study.retry ? [] : (study.analysis.outlookAt(node)?.candidates ?? []);
  const items = candidates.map(({ advice: { action, line }, lead }, index) => {
    const vertices = line.length === 0 && action.type === "play" ? (action.points ?? []) : line;
    const isShown = vertices.length > 0 && shownLine?.points[0] === vertices[0];
    const onclick = () => onBoard(() => study.showLine(node, turn, isShown ? [] : vertices.slice(0, line.length || 1)));
    return html(
      "li",
      {},
      html(
        "button",
        { type: "button", class: "row", name: `candidate-${index}`, "aria-pressed": String(isShown), onclick },
        stoneIcon(turn),
        html("span", {}, html("strong", {}, describeAction(action)), ` ${line.slice(1).join(" ")}`),
        html("small", {}, `${t.common.colors[lead > 0 ? "b" : "w"]} +${points(Math.abs(lead))}`),
      ),
    );
  });
  return items.length > 0 && [html("h3", {}, t.review.bestMoves), html("ol", {}, items)];
}
