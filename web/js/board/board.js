// Draws a board. It knows nothing of the game: it shows the stones and marks that it is given.

/** @import { Color } from "api-types" */
/** @import { Cell } from "./geometry.js" */
/** @import { Mark } from "./marks.js" */
import { classes, html, svg, update } from "../dom.js";
import { speak } from "../shell/speech.js";
import { allVertices, COLUMNS, cellOf, starPoints, stoneAt, vertexOf } from "./geometry.js";
import { drawMark, fadesStone } from "./marks.js";
import { PointGrid } from "./point-grid.js";
import { describeStaging } from "./words.js";

/** A stone that has left stays in the picture, unseen, until the slowest animation is over. */
const LEAVE_MS = 4000;
/** The most beats between the first stone of a move and its last. */
const MOST_BEATS = 1.5;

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
   * @param {number} [beat] How many milliseconds each stone takes, if they are to change one after another.
   */
  show(rows, marks = [], beat = undefined) {
    const faded = new Set(marks.filter(fadesStone).map((mark) => mark.at));
    const changed = allVertices(this.#size).filter(
      (at) => (this.#stones.get(at)?.dataset.color ?? null) !== stoneAt(rows, at),
    );
    const [arriving, leaving] = [changed.filter((at) => stoneAt(rows, at)), changed.filter((at) => !stoneAt(rows, at))];
    let start = 0;
    for (const vertices of [arriving, leaving]) {
      const gap = Math.min(0.5, MOST_BEATS / vertices.length);
      for (const vertex of vertices) {
        const moving = this.#setStone(vertex, stoneAt(rows, vertex));
        if (beat !== undefined) for (const stone of moving) time(stone, beat, start);
        start += gap;
      }
      if (vertices.length > 0) start += 0.5;
    }
    for (const [vertex, stone] of this.#stones) stone.classList.toggle("faded", faded.has(vertex));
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
   * @param {Color | null} color Not the one that is there.
   * @returns {SVGElement[]} The stones that come and go.
   */
  #setStone(vertex, color) {
    const old = this.#stones.get(vertex);
    if (old) {
      this.#stones.delete(vertex);
      old.setAttribute("class", color ? "turning-away" : "leaving");
      setTimeout(() => old.remove(), LEAVE_MS);
    }
    if (!color) return old ? [old] : [];
    const arrival = old ? "turning-up" : this.#shown && "landing";
    const stone = this.#placed(vertex, classes("stone", arrival), [svg("use", { href: `#stone-${color}` })]);
    stone.dataset.color = color;
    this.#stones.set(vertex, stone);
    this.#stoneLayer.append(stone);
    return old ? [old, stone] : [stone];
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

/** @type {(stone: SVGElement, beat: number, beatsToWait: number) => void} */
function time({ style }, beat, beatsToWait) {
  style.setProperty("--beat", `${beat}ms`);
  style.setProperty("--wait", `${beat * beatsToWait}ms`);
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
