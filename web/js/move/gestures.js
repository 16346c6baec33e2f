// Staging a move by pointer and keys.

/** @import { Gestures } from "../board/input.js" */
/** @import { Draft } from "./draft.js" */

/**
 * @param {() => Draft | null | undefined} current
 * @param {(points: string[]) => void} playAtOnce For a single stone that a mouse has clicked.
 * @returns {Gestures}
 */
export function draftGestures(current, playAtOnce) {
  return {
    hover: (cell) => current()?.hover(cell),
    press: (cell) => current()?.press(cell),
    drag: (cell) => current()?.drag(cell),
    release(tapped, byMouse) {
      const draft = current();
      if (!draft?.staging.isHeld) return;
      if (!byMouse || !draft.isSingleStone) return draft.edit((staging) => staging.release());
      // A mouse that slides off its point takes the stone back, as sliding off a button would.
      const { isLegal, error } = draft;
      const { points } = draft.staging;
      draft.clear();
      draft.pressError = error;
      if (tapped && isLegal) playAtOnce(points);
    },
    wheel(step) {
      const draft = current();
      if (draft?.staging.isShape) draft.edit((staging) => staging.cycle(step));
      return Boolean(draft?.staging.isShape);
    },
  };
}

/** @param {() => Draft | null | undefined} current */
export function draftKeys(current) {
  return {
    KeyR: () => current()?.edit((staging) => staging.turn()),
    KeyF: () => current()?.edit((staging) => staging.flip()),
  };
}
