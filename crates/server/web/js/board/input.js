// Turns the mouse, a finger and the keys into gestures on a board's points.

/** @import { Board } from "./board.js" */
/** @import { Cell } from "./geometry.js" */

/**
 * @typedef {object} Gestures
 * @property {(cell: Cell | null, byKeys: boolean) => void} hover Null when the pointer leaves.
 * @property {(cell: Cell) => void} press
 * @property {(cell: Cell) => void} drag To another point, while pressed.
 * @property {(tapped: Cell | null, byMouse: boolean) => void} release Gets the point if it is the pressed one.
 * @property {(step: 1 | -1) => boolean} wheel Says whether the wheel is of use now.
 */

/** A touchpad sends many small wheel events for one flick. */
const WHEEL_PAUSE_MS = 140;

/** @type {Record<string, Cell | undefined>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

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
  let wheelFreeAt = 0;
  let wheelIsUsed = false;

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    last = board.cellAt(event);
    if (!last) return;
    pressedBy = event.pointerId;
    pressed = last;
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

/** @type {(board: Board, gestures: Gestures) => void} */
export function listenToArrows({ element, size }, gestures) {
  const within = (/** @type {number} */ along) => Math.min(size - 1, Math.max(0, along));
  let cursor = { x: size >> 1, y: size >> 1 };

  element.tabIndex = 0;
  element.addEventListener("keydown", (event) => {
    const step = ARROWS[event.key];
    if (event.altKey || event.metaKey || (!step && event.key !== " ")) return;
    event.preventDefault();
    if (step) {
      cursor = { x: within(cursor.x + step.x), y: within(cursor.y + step.y) };
    } else if (!event.repeat) {
      gestures.press(cursor);
      gestures.release(cursor, false);
    }
    gestures.hover(cursor, true);
  });
  element.addEventListener("focus", () => element.matches(":focus-visible") && gestures.hover(cursor, true));
  element.addEventListener("blur", () => gestures.hover(null, false));
}
