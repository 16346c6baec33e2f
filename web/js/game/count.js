// The table of the final score.

/** @import { CountView, SideCount } from "api-types" */
import { stoneIcon } from "../board/stone-icon.js";
import { html } from "../dom.js";
import { formatNumber, t } from "../i18n/index.js";

/** @param {CountView} count */
export function countTable({ sides, by_area }) {
  /** @type {(label: string, part: (side: SideCount) => number, dashForZero?: boolean) => HTMLElement} */
  const row = (label, part, dashForZero = false) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, label),
      [sides.b, sides.w]
        .map(part)
        .map((value) => html("td", {}, value === 0 && dashForZero ? "–" : formatNumber(value))),
    );
  const heading = (/** @type {"b" | "w"} */ color) =>
    html("th", { scope: "col" }, stoneIcon(color), t.common.colors[color]);
  return html(
    "table",
    { class: "count" },

    html("thead", {}, html("tr", {}, html("td"), heading("b"), heading("w"))),
    html(
      "tbody",
      {},
      row(t.count.territory, (side) => side.territory.length),
      by_area
        ? row(`+ ${t.count.stones}`, (side) => side.stones)
        : row(`+ ${t.count.prisoners}`, (side) => side.prisoners),
      sides.w.compensation > 0 && row(`+ ${t.count.compensation}`, (side) => side.compensation, true),
      row(`+ ${t.count.komi}`, (side) => side.komi, true),
    ),
    html(
      "tfoot",
      {},
      row(`= ${t.count.total}`, (side) => side.total),
    ),
  );
}
