// What can be drawn on a point besides a stone. Each kind has a form of its own, not only a colour.

/** @import { Color, CountView, LogEntry, Markup } from "api-types" */
/** @import { Cell } from "./geometry.js" */
import { svg } from "../dom.js";
import { allVertices, cellOf, stoneAt } from "./geometry.js";

/** @typedef {{ color?: Color, text?: string, share?: number, reach?: Cell }} Look Options that only some kinds of mark use. */
/** @typedef {Look & { kind: keyof typeof DRAWINGS, at: string, spoken?: string }} Mark `spoken` replaces its usual name. */

/** A point whose owner is less sure than this is left unmarked. */
const MIN_SHARE = 0.3;

/** @type {(reach: number) => SVGElement} */
const cross = (reach) =>
  svg("path", { d: `M${-reach} ${-reach}L${reach} ${reach}M${reach} ${-reach}L${-reach} ${reach}` });

/** @type {(r: number) => SVGElement} */
const circle = (r) => svg("circle", { r });

/** @type {(side: number, color?: Color) => SVGElement} */
const square = (side, color) =>
  svg("rect", { x: -side / 2, y: -side / 2, width: side, height: side, rx: side / 6, class: color });

/** @type {(color?: Color) => SVGElement} */
const stone = (color) => svg("use", { href: `#stone-${color}` });

/** @type {(text?: string) => SVGElement} */
const label = (text = "") => svg("text", { dy: ".35em", "font-size": Math.min(0.54, 1.25 / text.length) }, text);

/** @satisfies {Record<string, (look: Look) => SVGElement[]>} */
const DRAWINGS = {
  /** A stone of the last move. */
  last: () => [circle(0.23)],
  /** A point that the last move emptied. */
  vacated: () => [circle(0.36)],
  atari: () => [svg("path", { d: "M.3-.5.5-.15H.1z" })],
  /** A stone that follows the pointer. */
  ghost: ({ color }) => [stone(color)],
  /** A stone that waits to be confirmed. */
  staged: ({ color }) => [stone(color), circle(0.5)],
  /** A stone that the staged move would take off the board. */
  doomed: () => [cross(0.2)],
  /** A stone that the staged move would remove by its card. */
  picked: () => [circle(0.5), cross(0.2)],
  /** A stone that a click would pick. */
  aimed: () => [circle(0.5)],
  /** A part of the move that is the reason for its refusal. */
  refused: () => [circle(0.47), cross(0.2)],
  /** An empty point that may not be played. */
  barred: () => [cross(0.13)],
  /** A point that the shape can cover. */
  room: () => [circle(0.13)],
  /** A gap in a border. */
  open: () => [circle(0.3)],
  dead: () => [],
  territory: ({ color }) => [square(1, color), square(0.3, color)],
  cursor: () => [square(1)],
  /** How surely a side will own the point. */
  owner: ({ color, share = 1 }) => [square(0.5 * share, color)],
  /** A point of the move that the bot prefers. */
  better: () => [circle(0.42)],
  /** A stone that the reason for a mistake is about. */
  concerned: () => [svg("path", { d: "M0-.3.28.2H-.28z" })],
  /** A numbered stone of a line that the bot expects. */
  foreseen: ({ color, text }) => [stone(color), svg("g", { class: color }, label(text))],
  /** A point on which a variation starts. */
  variation: ({ text }) => [circle(0.36), label(text)],
  // A record's own markup.
  circle: () => [circle(0.27)],
  square: () => [svg("rect", { x: -0.23, y: -0.23, width: 0.46, height: 0.46 })],
  triangle: () => [svg("path", { d: "M0-.3.28.2H-.28z" })],
  cross: () => [cross(0.2)],
  selected: () => [square(0.9)],
  dimmed: () => [square(1)],
  label: ({ text }) => [circle(0.36), label(text)],
  line: ({ reach }) => [svg("path", { d: `M0 0L${reach?.x} ${reach?.y}` })],
  arrow: ({ reach = { x: 0, y: 0 } }) => {
    const angle = (180 / Math.PI) * Math.atan2(reach.y, reach.x);
    return [
      svg("path", { d: `M0 0H${Math.hypot(reach.x, reach.y)}m-.3-.18l.3.18-.3.18`, transform: `rotate(${angle})` }),
    ];
  },
};

/** @param {Mark} mark */
export function drawMark(mark) {
  return DRAWINGS[mark.kind](mark);
}

/** @param {Mark} mark */
export function fadesStone({ kind }) {
  return kind === "doomed" || kind === "picked" || kind === "dead";
}

/**
 * @param {Mark["kind"]} kind
 * @param {string[]} vertices
 * @param {Color} [color]
 * @returns {Mark[]}
 */
export function marksAt(kind, vertices, color) {
  return vertices.map((at) => ({ kind, at, color }));
}

/**
 * @param {LogEntry} entry
 * @param {string[]} rows
 * @returns {Mark[]}
 */
export function moveMarks({ event }, rows) {
  return "points" in event ? event.points.map((at) => ({ kind: stoneAt(rows, at) ? "last" : "vacated", at })) : [];
}

/**
 * The points that a side will probably own, but for its own stones.
 * @param {number[]} ownership By rows from the top: from 100, surely Black's, to −100, surely White's.
 * @param {string[]} rows
 * @returns {Mark[]}
 */
export function ownershipMarks(ownership, rows) {
  return allVertices(rows.length).flatMap((at, index) => {
    const color = ownership[index] > 0 ? "b" : "w";
    const share = Math.abs(ownership[index]) / 100;
    return share >= MIN_SHARE && stoneAt(rows, at) !== color ? { kind: "owner", at, color, share } : [];
  });
}

/** @param {CountView} count */
export function countMarks({ dead, sides }) {
  return [
    ...marksAt("dead", dead.flat()),
    ...marksAt("territory", sides.b.territory, "b"),
    ...marksAt("territory", sides.w.territory, "w"),
  ];
}

/** @type {(markup: Markup, size: number) => Mark} A record's own. */
export function markOf({ at, kind, color, text, to }, size) {
  const [from, end] = [cellOf(at, size), cellOf(to ?? at, size)];
  const reach = { x: end.x - from.x, y: end.y - from.y };
  return { at, kind, color: color ?? undefined, text: text ?? undefined, reach };
}
