// A position as an SVG file in black and white, for print. It needs no style sheet.

/** @import { Mark } from "../board/marks.js" */
import { drawCoordinates, drawGrid } from "../board/board.js";
import { allVertices, cellOf, stoneAt } from "../board/geometry.js";
import { drawMark } from "../board/marks.js";
import { svg } from "../dom.js";

const PIXELS_PER_SQUARE = 32;
const RIM = 0.8;

/**
 * @param {string[]} rows
 * @param {Mark[]} marks
 */
export function diagramFile(rows, marks) {
  const size = rows.length;
  const [corner, side] = [-0.5 - RIM, size + 2 * RIM];
  const stones = allVertices(size).flatMap((vertex) => {
    const [color, { x, y }] = [stoneAt(rows, vertex), cellOf(vertex, size)];
    return color ? svg("circle", { cx: x, cy: y, r: 0.47, fill: color === "b" ? "black" : "white" }) : [];
  });
  const grid = drawGrid(size);
  grid.querySelector("rect")?.setAttribute("fill", "none");
  const picture = svg(
    "svg",
    {
      viewBox: `${corner} ${corner} ${side} ${side}`,
      width: Math.round(side * PIXELS_PER_SQUARE),
      height: Math.round(side * PIXELS_PER_SQUARE),
      "font-family": "sans-serif",
      "text-anchor": "middle",
    },
    svg("rect", { x: corner, y: corner, width: side, height: side, fill: "white" }),
    svg("g", { stroke: "black", "stroke-width": 0.03 }, grid, stones),
    drawCoordinates(size, RIM),
    marks.map((mark) => printedMark(mark, rows)),
  );
  return new Blob([new XMLSerializer().serializeToString(picture)], { type: "image/svg+xml" });
}

/** @type {(mark: Mark, rows: string[]) => SVGElement} */
function printedMark(mark, rows) {
  const { x, y } = cellOf(mark.at, rows.length);

  // Grey shows on both colours of stone, which a line may cross.
  const crossing = { stroke: "gray", "stroke-width": 0.09 };
  const [ink, paper] = stoneAt(rows, mark.at) === "b" ? ["white", "black"] : ["black", "white"];
  const parts = drawMark(mark.kind === "territory" ? { ...mark, kind: "owner", share: 0.6 } : mark);
  /** @type {Record<string, Record<string, string | number> | undefined>} */
  const looks = {
    arrow: crossing,
    line: crossing,
    label: { fill: paper, stroke: "none" },
    dimmed: { fill: "white", stroke: "none", opacity: 0.6 },
    territory: { fill: mark.color === "b" ? "black" : "white", stroke: "gray" },
  };
  for (const text of parts.filter((part) => part.tagName === "text")) text.setAttribute("fill", ink);
  return svg(
    "g",
    { transform: `translate(${x} ${y})`, fill: "none", stroke: ink, "stroke-width": 0.06, ...looks[mark.kind] },
    parts,
  );
}
