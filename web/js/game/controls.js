// What gestures on the board, and keys, do in a game.

/** @import { Gestures } from "../board/input.js" */
/** @import { GameSession } from "./session.js" */
import { draftGestures, draftKeys } from "../move/gestures.js";

/**
 * @param {GameSession} session
 * @returns {Gestures}
 */
export function boardGestures(session) {
  const staging = draftGestures(
    () => session.openDraft,
    (points) => session.act({ type: "play", points }),
  );
  return {
    ...staging,
    press(cell) {
      session.advice = null;
      session.requests.failure = null;
      session.openBorders = [];
      staging.press(cell);
    },
    release(tapped, byMouse) {
      if (session.isCounting && session.token && tapped) session.toggleGroup(tapped);
      staging.release(tapped, byMouse);
    },
  };
}

/** @param {GameSession} session */
export function gameKeys(session) {
  return {
    ...draftKeys(() => session.openDraft),
    KeyD: () => session.draw(),
    Escape: () => session.cancel(),
    Enter: () => (session.mustDraw && !session.block ? session.draw() : session.confirm()),
  };
}
