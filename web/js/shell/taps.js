// Makes a double tap act once.

import { html } from "../dom.js";

/** A second tap on the same spot this soon is a slip of the finger. */
const DOUBLE_TAP_MS = 450;
/** The side of the square that counts as the same spot, in pixels. */
const FINGER_SIZE = 44;

// By the second tap something else may lie under the finger: a dialog, the board or the next screen.
// So a transparent element covers the spot, instead of the button being disabled. It must not take the focus.
const shield = html("div", { class: "tap-shield", onmousedown: (event) => event.preventDefault() });
let timer = 0;

/** On every screen, makes a double tap or a held Enter act once on each button or link that isn't `repeatable`. */
export function ignoreSecondTaps() {
  /** @param {Event} event */
  const actsOnce = ({ target }) => target instanceof Element && target.closest(":is(button, a):not([data-repeatable])");
  /** @param {MouseEvent} event */
  function coverSpot(event) {
    const isByKeys = event.detail === 0;
    if (isByKeys || !actsOnce(event)) return;
    cover(new DOMRect(event.clientX - FINGER_SIZE / 2, event.clientY - FINGER_SIZE / 2, FINGER_SIZE, FINGER_SIZE));
  }
  addEventListener("click", coverSpot, { capture: true });
  addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && actsOnce(event) && event.preventDefault(),
  );
}

/**
 * For buttons whose meaning has just changed by itself.
 * @param {Element} element
 */
export function ignoreTapsBriefly(element) {
  if (!document.querySelector("dialog[open]")) cover(element.getBoundingClientRect());
}

/** @param {DOMRect} area */
function cover({ x, y, width, height }) {
  Object.assign(shield.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  shield.classList.add("resting");
  raiseShield();
  clearTimeout(timer);
  timer = setTimeout(() => {
    shield.classList.remove("resting");
    shield.remove();
  }, DOUBLE_TAP_MS);
}

/** Keeps the shield on top when a modal dialog, which covers all that is outside it, opens or closes. */
export function raiseShield() {
  if (!shield.classList.contains("resting")) return;
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(shield);
}

/**
 * Marks a button that is meant to be tapped several times in a row, such as a step forward.
 * @param {HTMLElement} button
 */
export function repeatable(button) {
  button.toggleAttribute("data-repeatable", true);
  return button;
}

/**
 * Wraps an action, so that it doesn't start again while it waits for the server.
 * @template {unknown[]} Given
 * @param {(...given: Given) => Promise<unknown>} action
 * @returns {(...given: Given) => Promise<void>}
 */
export function oneAtATime(action) {
  let isRunning = false;
  return async (...given) => {
    if (isRunning) return;
    isRunning = true;
    try {
      await action(...given);
    } finally {
      isRunning = false;
    }
  };
}
