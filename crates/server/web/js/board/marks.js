// What can be drawn on a point besides a stone. Each kind has a form of its own, not only a colour.

/** @import { Color } from "api-types" */
import { svg } from "../dom.js";

/** @typedef {{ kind: keyof typeof DRAWINGS, at: string, color?: Color }} Mark */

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

/** @satisfies {Record<string, (color?: Color) => SVGElement[]>} */
const DRAWINGS = {
  /** A stone of the last move. */
  last: () => [circle(0.23)],
  /** A point that the last move emptied. */
  vacated: () => [circle(0.36)],
  atari: () => [svg("path", { d: "M.3-.5.5-.15H.1z" })],
  /** A stone that follows the pointer. */
  ghost: (color) => [stone(color)],
  /** A stone that waits to be confirmed. */
  staged: (color) => [stone(color), circle(0.5)],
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
  territory: (color) => [square(1, color), square(0.3, color)],
  cursor: () => [square(1)],
};

/** @param {Mark} mark */
export function drawMark({ kind, color }) {
  return DRAWINGS[kind](color);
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
