// What gestures on the board, and keys, do in a game.

/** @import { Gestures } from "../board/input.js" */
/** @import { Session } from "./session.js" */
import { draftGestures, draftKeys } from "../move/gestures.js";

/**
 * @param {Session} session
 * @returns {Gestures}
 */
export function boardGestures(session) {
  const draft = () => (session.block || session.request || session.waitingFor === "action" ? null : session.draft);
  const staging = draftGestures(draft, (points) => session.act({ type: "play", points }));
  return {
    ...staging,
    press(cell) {
      session.advice = null;
      session.failure = null;
      session.unsent = null;
      session.openBorders = [];
      staging.press(cell);
    },
    release(tapped, byMouse) {
      if (session.isCounting && session.token && tapped) session.toggleGroup(tapped);
      staging.release(tapped, byMouse);
    },
  };
}

/** @param {Session} session */
export function gameKeys(session) {
  return {
    ...draftKeys(() => session.draft),
    KeyD: () => session.draw(),
    Escape: () => session.cancel(),
    Enter: () => (session.mustDraw && !session.block ? session.draw() : session.confirm()),
  };
}
