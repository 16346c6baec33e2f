// Makes a double tap act once.

import { html } from "../dom.js";

/** A second tap on the same spot this soon is a slip of the finger. */
const DOUBLE_TAP_MS = 400;

// By the second tap something else may lie under the finger: a dialog, the board or the next screen.
// So the spot is covered, not the button disabled. The shield must not take the focus either.
const shield = html("div", { class: "tap-shield", onmousedown: (event) => event.preventDefault() });
let timer = 0;

/**
 * Ignores the second half of a double tap on any button or link that isn't `repeatable`.
 * @param {AbortSignal} signal
 */
export function ignoreSecondTaps(signal) {
  /** @param {MouseEvent} event */
  function cover({ target, detail, clientX, clientY }) {
    const control = target instanceof Element ? target.closest("button, a") : null;
    const isByKeys = detail === 0;
    if (!control || control.hasAttribute("data-repeatable") || isByKeys) return;
    Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
    shield.classList.add("resting");
    raiseShield();
    clearTimeout(timer);
    timer = setTimeout(() => {
      shield.classList.remove("resting");
      shield.remove();
    }, DOUBLE_TAP_MS);
  }
  addEventListener("click", cover, { capture: true, signal });
}

/** Keeps the shield on top when a modal dialog, which covers all that is outside it, opens or closes. */
export function raiseShield() {
  if (!shield.classList.contains("resting")) return;
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(shield);
}

/**
 * Marks a button that is meant to be tapped several times in a row, such as a step forward.
 * @template {HTMLElement | false} Button
 * @param {Button} button
 */
export function repeatable(button) {
  if (button) button.toggleAttribute("data-repeatable", true);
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
