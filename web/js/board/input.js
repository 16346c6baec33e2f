// Turns the mouse, a finger and the keys into gestures on a board's points.

/** @import { Board } from "./board.js" */
/** @import { Cell } from "./geometry.js" */
import { speak } from "../shell/speech.js";
import { cellOf } from "./geometry.js";
import { describeStones } from "./words.js";

/**
 * @typedef {object} Gestures
 * @property {(cell: Cell | null, byKeys: boolean) => void} hover Null when the pointer leaves.
 * @property {(cell: Cell) => void} press
 * @property {(cell: Cell) => void} drag To another point, while pressed.
 * @property {(tapped: Cell | null, byMouse: boolean) => void} release Gets the point if it is the pressed one.
 * @property {(step: 1 | -1) => boolean} wheel Says whether the event was used, so that the page should not scroll.
 */

/** A touchpad sends many small wheel events for one flick. */
const WHEEL_PAUSE_MS = 140;

/** @type {Record<string, Cell | undefined>} */
const STEPS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  Home: { x: -Infinity, y: 0 },
  End: { x: Infinity, y: 0 },
  PageUp: { x: 0, y: -Infinity },
  PageDown: { x: 0, y: Infinity },
};

/** @type {Record<string, "b" | "w" | undefined>} */
const LISTED_COLORS = { KeyB: "b", KeyW: "w" };

/** @type {(one: Cell | null, other: Cell | null) => boolean} */
const isSameCell = (one, other) => one?.x === other?.x && one?.y === other?.y;

/** @type {(board: Board, gestures: Gestures) => void} */
export function listenToPointer(board, gestures) {
  const { element } = board;
  /** @type {number | null} */
  let pressedBy = null;
  /** @type {Cell | null} */
  let last = null;
  /** @type {Cell | null} */
  let pressed = null;
  let awaitsClick = false;
  let wheelFreeAt = 0;
  let wheelIsUsed = false;

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    last = board.cellAt(event);
    if (!last) return;
    pressedBy = event.pointerId;
    pressed = last;
    awaitsClick = true;
    element.setPointerCapture(event.pointerId);
    gestures.press(last);
  });
  element.addEventListener("pointermove", (event) => {
    const cell = board.cellAt(event);
    if (!event.isPrimary || isSameCell(cell, last)) return;
    last = cell;
    if (pressedBy === null) gestures.hover(cell, false);
    else if (cell) gestures.drag(cell);
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    element.addEventListener(type, (event) => {
      if (event.pointerId !== pressedBy) return;
      pressedBy = null;
      const isTap = type === "pointerup" && isSameCell(board.cellAt(event), pressed);
      gestures.release(isTap ? pressed : null, event.pointerType === "mouse");
    });
  }
  // A screen reader clicks a point without pressing it first.
  element.addEventListener("click", ({ target }) => {
    const vertex = !awaitsClick && target instanceof HTMLElement && target.dataset.point;
    awaitsClick = false;
    if (!vertex) return;
    const cell = cellOf(vertex, board.size);
    gestures.press(cell);
    gestures.release(cell, false);
  });
  element.addEventListener("pointerleave", () => {
    last = null;
    gestures.hover(null, false);
  });
  element.addEventListener(
    "wheel",
    (event) => {
      if (event.ctrlKey || event.deltaY === 0) return;
      if (event.timeStamp >= wheelFreeAt) {
        wheelIsUsed = gestures.wheel(event.deltaY > 0 ? 1 : -1);
        wheelFreeAt = event.timeStamp + WHEEL_PAUSE_MS;
      }
      if (wheelIsUsed) event.preventDefault();
    },
    { passive: false },
  );
}

/**
 * Lets the keys and a screen reader walk the board. Without gestures it can only be read.
 * @param {Board} board
 * @param {Pick<Gestures, "hover" | "press" | "release">} [gestures]
 */
export function listenToArrows(board, gestures) {
  const { element, size } = board;
  const within = (/** @type {number} */ along) => Math.min(size - 1, Math.max(0, along));
  let cursor = { x: size >> 1, y: size >> 1 };

  /** @param {Cell | null} cell */
  function point(cell) {
    board.showCursor(cell);
    gestures?.hover(cell, cell !== null);
  }

  board.makeExplorable();
  element.addEventListener("keydown", (event) => {
    const [step, listed] = [STEPS[event.key], LISTED_COLORS[event.code]];
    if (event.altKey || event.metaKey || event.ctrlKey || !(step || listed || event.key === " ")) return;
    event.preventDefault();
    if (listed) return speak(describeStones(board.rows, [listed]));
    if (step) {
      cursor = { x: within(cursor.x + step.x), y: within(cursor.y + step.y) };
    } else if (!event.repeat) {
      gestures?.press(cursor);
      gestures?.release(cursor, false);
    }
    point(cursor);
  });
  element.addEventListener("focus", () => element.matches(":focus-visible") && point(cursor));
  element.addEventListener("blur", () => point(null));
}
