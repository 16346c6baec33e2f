// Draws a board. It knows nothing of the game: it shows the stones and marks that it is given.

/** @import { Color } from "api-types" */
/** @import { Cell } from "./geometry.js" */
/** @import { Mark } from "./marks.js" */
import { html, svg, update } from "../dom.js";
import { speak } from "../shell/speech.js";
import { allVertices, COLUMNS, cellOf, starPoints, stoneAt, vertexOf } from "./geometry.js";
import { drawMark, fadesStone } from "./marks.js";
import { PointGrid } from "./point-grid.js";
import { describeStaging } from "./words.js";

const LEAVE_MS = 350;

export class Board {
  #size;
  #picture;
  #stoneLayer = svg("g");
  #markLayer = svg("g");
  #cursorLayer = svg("g");
  /** @type {Map<string, SVGElement>} */
  #stones = new Map();
  /** @type {{ rows: string[], marks: Mark[] } | null} */
  #shown = null;
  /** @type {PointGrid | null} */
  #points = null;
  #rimShare;
  #spokenStaging = "";

  /**
   * @param {number} size
   * @param {{ coordinates?: boolean }} [options]
   */
  constructor(size, { coordinates = true } = {}) {
    this.#size = size;
    // The rim grows with the board, so that coordinates are the same size on the screen.
    const rim = coordinates ? 0.045 * size : 0.15;
    const side = size + 2 * rim;
    this.#rimShare = rim / side;
    this.#picture = svg(
      "svg",
      { viewBox: `${-0.5 - rim} ${-0.5 - rim} ${side} ${side}`, "aria-hidden": "true" },
      drawGrid(size),
      coordinates && drawCoordinates(size, rim),
      this.#stoneLayer,
      this.#markLayer,
      this.#cursorLayer,
    );
    this.element = html("div", { class: "board" }, this.#picture);
  }

  get size() {
    return this.#size;
  }

  get rows() {
    return this.#shown?.rows ?? [];
  }

  /**
   * @param {string[]} rows
   * @param {Mark[]} [marks]
   */
  show(rows, marks = []) {
    const faded = new Set(marks.filter(fadesStone).map((mark) => mark.at));
    for (const vertex of allVertices(this.#size)) {
      this.#setStone(vertex, stoneAt(rows, vertex));
      this.#stones.get(vertex)?.classList.toggle("faded", faded.has(vertex));
    }
    update(
      this.#markLayer,
      marks.map((mark) =>
        this.#placed(mark.at, `mark ${mark.kind} on-${stoneAt(rows, mark.at) ?? "wood"}`, drawMark(mark)),
      ),
    );
    this.#shown = { rows, marks };
    this.#describe();
  }

  /** Lets the board take the focus, and gives each point a name. */
  makeExplorable() {
    this.#points ??= new PointGrid(this.element, this.#size, this.#rimShare);
    this.#describe();
  }

  /** @param {Cell | null} cell The point that the keys are on. */
  showCursor(cell) {
    const at = cell && vertexOf(cell, this.#size);
    update(this.#cursorLayer, at && this.#placed(at, "mark cursor", drawMark({ kind: "cursor", at })));
    if (cell) this.#points?.pointAt(cell);
  }

  #describe() {
    if (!this.#points || !this.#shown) return;
    const { rows, marks } = this.#shown;
    this.#points.describe(rows, marks);
    // A stone that only follows the mouse is not announced.
    const hasCursor = this.#cursorLayer.hasChildNodes();
    const staging = describeStaging(marks.filter(({ kind }) => hasCursor || kind === "staged" || kind === "picked"));
    if (staging !== this.#spokenStaging) speak(staging);
    this.#spokenStaging = staging;
  }

  /**
   * The point nearest to a place on the screen, or null if that is well off the grid.
   * @param {{ clientX: number, clientY: number }} place
   * @returns {Cell | null}
   */
  cellAt({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.#picture.getScreenCTM()?.inverse());
    const last = this.#size - 1;
    if (Math.min(x, y) < -0.9 || Math.max(x, y) > last + 0.9) return null;
    const nearest = (/** @type {number} */ along) => Math.min(last, Math.max(0, Math.round(along)));
    return { x: nearest(x), y: nearest(y) };
  }

  /**
   * @param {string} vertex
   * @param {Color | null} color
   */
  #setStone(vertex, color) {
    const old = this.#stones.get(vertex);
    if ((old?.dataset.color ?? null) === color) return;
    if (old) {
      this.#stones.delete(vertex);
      old.setAttribute("class", "leaving");
      setTimeout(() => old.remove(), LEAVE_MS);
    }
    if (color) {
      const stone = this.#placed(vertex, this.#shown ? "stone landing" : "stone", [
        svg("use", { href: `#stone-${color}` }),
      ]);
      stone.dataset.color = color;
      this.#stones.set(vertex, stone);
      this.#stoneLayer.append(stone);
    }
  }

  /**
   * @param {string} vertex
   * @param {string} className
   * @param {SVGElement[]} parts
   */
  #placed(vertex, className, parts) {
    const { x, y } = cellOf(vertex, this.#size);
    return svg("g", { class: className, "data-at": vertex, transform: `translate(${x} ${y})` }, parts);
  }
}

/** @param {number} size */
export function drawGrid(size) {
  const last = size - 1;
  const inner = Array.from({ length: size - 2 }, (_, i) => `M0 ${i + 1}H${last}M${i + 1} 0V${last}`);
  return svg(
    "g",
    { class: "grid" },
    svg("path", { d: inner.join("") }),
    svg("rect", { width: last, height: last }),
    starPoints(size).map(({ x, y }) => svg("circle", { cx: x, cy: y, r: 0.05 + 0.0035 * size })),
  );
}

/**
 * @param {number} size
 * @param {number} rim
 */
export function drawCoordinates(size, rim) {
  const edges = [-0.5 - 0.46 * rim, size - 0.5 + 0.46 * rim];
  const labels = Array.from({ length: size }, (_, i) =>
    edges.flatMap((edge) => [
      svg("text", { x: i, y: edge, dy: ".35em" }, COLUMNS[i]),
      svg("text", { x: edge, y: i, dy: ".35em" }, size - i),
    ]),
  );
  return svg("g", { class: "coordinates", "font-size": 0.5 * rim }, labels.flat());
}
