// A board in words, for a screen reader.

/** @import { Color } from "api-types" */
/** @import { Mark } from "./marks.js" */
import { t } from "../i18n/index.js";
import { allVertices, stoneAt } from "./geometry.js";

/**
 * @param {string[]} rows
 * @param {string} vertex
 * @param {Mark[]} marks Those on this point.
 */
export function describePoint(rows, vertex, marks) {
  return [vertex, t.board.holds[stoneAt(rows, vertex) ?? "empty"], ...marks.map(nameOf)].filter(Boolean).join(", ");
}

/**
 * @param {string[]} rows
 * @param {Color[]} [colors]
 */
export function describeStones(rows, colors = ["b", "w"]) {
  const stonesOf = (/** @type {Color} */ color) => allVertices(rows.length).filter((at) => stoneAt(rows, at) === color);
  return colors.map((color) => t.board.stones(color, stonesOf(color))).join(" ");
}

/**
 * All the points of the staged move, since a point's own label describes only that point.
 * @param {Mark[]} marks
 */
export function describeStaging(marks) {
  const pointsOf = (/** @type {Mark["kind"][]} */ ...kinds) =>
    marks.filter(({ kind }) => kinds.includes(kind)).map(({ at }) => at);
  const [staged, ghost, refused] = [pointsOf("staged", "picked"), pointsOf("ghost"), pointsOf("refused")];
  return [
    staged.length > 0 && t.board.staged(staged),
    ghost.length > 1 && t.board.covers(ghost),
    refused.length > 0 && t.board.refused(refused),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Mark} mark */
function nameOf({ kind, color = "b", text, spoken }) {
  if (spoken !== undefined) return spoken;
  if (kind === "territory" || kind === "owner") return t.board[kind](color);
  const names = /** @type {Record<string, string | undefined>} */ (t.board.marks);
  return [names[kind], text].filter(Boolean).join(" ");
}
