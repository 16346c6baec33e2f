// The lead through the game: Black's above the middle, White's below.

/** @import { Study } from "./study.js" */
import { html, svg } from "../dom.js";
import { t } from "../i18n/index.js";

/** @param {Study} study */
export function leadGraph(study) {
  const { leads, mistakes } = study.analysis;
  const last = Math.max(1, leads.length - 1);
  const known = leads.includes(undefined) ? leads.slice(0, leads.indexOf(undefined)) : leads;
  const reach = 10 * Math.max(1, Math.ceil(Math.max(...known.map((lead) => Math.abs(lead ?? 0))) / 10));
  const x = (/** @type {number} */ depth) => `${(100 * depth) / last}%`;
  const y = (/** @type {number} */ depth) => `${50 - (50 * (known[depth] ?? 0)) / reach}%`;

  /** @type {(side: string, part: (lead: number) => number) => SVGElement} */
  const area = (side, part) =>
    svg("path", { class: side, d: `M0 0${known.map((lead, depth) => `L${depth} ${-part(lead ?? 0)}`).join("")}V0z` });
  const here = study.tree.mainLine.indexOf(study.node);

  /** @param {PointerEvent & { currentTarget: Element }} event */
  function seek(event) {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const { mainLine } = study.tree;
    study.goTo(mainLine[Math.round(((event.clientX - left) / width) * (mainLine.length - 1))]);
  }

  return html(
    "div",
    { class: "graph", role: "img", "aria-label": t.review.graph, onclick: seek },
    svg(
      "svg",
      {},
      svg(
        "svg",
        { viewBox: `0 ${-reach} ${last} ${2 * reach}`, preserveAspectRatio: "none" },
        area("b", (lead) => Math.max(0, lead)),
        area("w", (lead) => Math.min(0, lead)),
      ),
      svg("line", { class: "level", x2: "100%", y1: "50%", y2: "50%" }),
      here >= 0 && svg("line", { class: "here", x1: x(here), x2: x(here), y2: "100%" }),
      mistakes.map(({ depth, verdict }) =>
        svg("circle", { cx: x(depth), cy: y(depth), r: verdict.grade === "blunder" ? 4.5 : 3 }),
      ),
    ),
    html("span", {}, `${t.common.colors.b} +${reach}`),
    html("span", {}, `${t.common.colors.w} +${reach}`),
  );
}
