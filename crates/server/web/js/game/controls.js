// What gestures on the board, and keys, do in a game.

/** @import { Gestures } from "../board/input.js" */
/** @import { Cell } from "../board/geometry.js" */
/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @returns {Gestures}
 */
export function boardGestures(session) {
  const draft = () => (session.block || session.waitingFor === "action" ? null : session.draft);
  /** @type {Cell | null} */
  let pressed = null;

  return {
    hover(cell, byKeys) {
      session.cursor = byKeys ? cell : null;
      draft()?.hover(cell);
      session.changed();
    },
    press(cell) {
      pressed = cell;
      session.advice = null;
      session.failure = null;
      session.openBorders = [];
      draft()?.press(cell);
    },
    drag(cell) {
      draft()?.drag(cell);
    },
    release(cell, byMouse) {
      const isTap = cell?.x === pressed?.x && cell?.y === pressed?.y;
      if (session.isCounting && session.token && cell && isTap) session.toggleGroup(cell);
      const move = draft();
      if (!move?.staging.isHeld) return;
      if (byMouse && move.isSingleStone) {
        // A mouse that slides off its point takes the stone back, as sliding off a button would.
        const { isLegal, objection } = move;
        const { points } = move.staging;
        move.clear();
        move.rebuff = objection;
        if (isTap && isLegal) session.act({ type: "play", points });
        session.changed();
      } else {
        move.edit((staging) => staging.release());
      }
    },
    wheel(step) {
      const move = draft();
      if (move?.staging.isShape) move.edit((staging) => staging.cycle(step));
      return Boolean(move?.staging.isShape);
    },
  };
}

/**
 * Keys go by their place, so they work on a Russian layout too.
 * @param {Session} session
 * @param {KeyboardEvent} event
 */
export function handleKey(session, event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || document.querySelector("dialog[open]")) return;
  const isOnControl = event.target instanceof Element && event.target.matches("button, a");
  /** @type {Record<string, (() => unknown) | false | undefined>} */
  const keys = {
    KeyD: () => session.draw(),
    KeyR: () => session.draft?.edit((staging) => staging.turn()),
    KeyF: () => session.draft?.edit((staging) => staging.flip()),
    Escape: () => session.cancel(),
    Enter: !isOnControl && (() => (session.mustDraw && !session.block ? session.draw() : session.confirm())),
  };
  const run = keys[event.key === "Enter" ? "Enter" : event.code];
  if (!run) return;
  event.preventDefault();
  run();
}
