// A small board on which a shape is drawn, by touch, mouse or keys.

import { cellsOfPicture, vertexOf } from "../board/geometry.js";
import { html } from "../dom.js";

/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class ShapePad {
  #side;
  #points;

  /**
   * @param {{ side: number, picture: string[], label: string }} start
   * @param {(adds: boolean) => boolean} mayChange
   * @param {() => void} changed
   */
  constructor({ side, picture, label }, mayChange, changed) {
    this.#side = side;
    const left = Math.floor((side - (picture[0]?.length ?? 0)) / 2);
    const top = Math.floor((side - picture.length) / 2);
    const stones = cellsOfPicture(picture).map(({ x, y }) => (top + y) * side + left + x);
    this.#points = Array.from({ length: side * side }, (_, index) => {
      const vertex = vertexOf({ x: index % side, y: Math.floor(index / side) }, side);
      const point = html("button", {
        type: "button",
        name: `point-${vertex}`,
        "aria-label": vertex,
        "data-repeatable": true,
        "aria-pressed": String(stones.includes(index)),
        tabindex: index === Math.floor((side * side) / 2) ? 0 : -1,
        onfocus: () => this.#takeTab(point),
        onkeydown: (event) => this.#step(index, event),
        onclick: () => {
          const adds = point.getAttribute("aria-pressed") === "false";
          if (!mayChange(adds)) return;
          point.setAttribute("aria-pressed", String(adds));
          changed();
        },
      });
      return point;
    });
    this.element = html("div", { class: "shape-pad", role: "toolbar", "aria-label": label }, this.#points);
    this.element.style.setProperty("--side", String(side));
  }

  /** The rows from the top, without the empty margins. */
  get picture() {
    const side = this.#side;
    const marks = this.#points.map((point) => (point.getAttribute("aria-pressed") === "true" ? "X" : ".")).join("");
    const rows = Array.from({ length: side }, (_, y) => marks.slice(y * side, (y + 1) * side));
    const cells = cellsOfPicture(rows);
    if (cells.length === 0) return [];
    const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
    return rows
      .slice(Math.min(...ys), Math.max(...ys) + 1)
      .map((row) => row.slice(Math.min(...xs), Math.max(...xs) + 1));
  }

  /** @param {HTMLElement} point The pad is one tab stop, at the point last visited. */
  #takeTab(point) {
    for (const other of this.#points) other.tabIndex = other === point ? 0 : -1;
  }

  /**
   * @param {number} index
   * @param {KeyboardEvent} event
   */
  #step(index, event) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const side = this.#side;
    const within = (/** @type {number} */ line) => Math.min(Math.max(line, 0), side - 1);
    this.#points[within(Math.floor(index / side) + step[1]) * side + within((index % side) + step[0])].focus();
  }
}
