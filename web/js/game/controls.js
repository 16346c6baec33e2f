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
  let hasEndedScene = false;
  return {
    ...staging,
    press(cell) {
      hasEndedScene = Boolean(session.scene);
      if (hasEndedScene) return session.show.next();
      session.advice = null;
      session.requests.failure = null;
      session.openBorders = [];
      staging.press(cell);
    },
    release(tapped, byMouse) {
      if (hasEndedScene) return;
      if (session.isCounting && session.token && tapped) session.toggleGroup(tapped);
      staging.release(tapped, byMouse);
    },
  };
}

/** @param {GameSession} session */
export function gameKeys(session) {
  const unlessInScene = (/** @type {() => void} */ act) => () => (session.scene ? session.show.next() : act());
  return {
    ...draftKeys(() => session.openDraft),
    KeyD: unlessInScene(() => session.draw()),
    Escape: unlessInScene(() => session.cancel()),
    Enter: unlessInScene(() => (session.mustDraw && !session.block ? session.draw() : session.confirm())),
  };
}
