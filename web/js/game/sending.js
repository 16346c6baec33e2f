// Sends an action. If the game changed first, it is sent again only if it still means the same.

/** @import { Action, Color, View } from "api-types" */
import * as api from "../api.js";
import { withChange } from "./changes.js";

/**
 * @param {View} seen What the player was looking at. The server takes an action only once for its `seq`.
 * @param {{ color: Color, token: string }} seat
 * @param {Action} action
 * @returns {Promise<View>} The game after the action, or after whatever came first.
 */
export async function send(seen, seat, action) {
  try {
    return withChange(seen, await api.act(seen, seat.token, action));
  } catch (error) {
    if (!api.isRefusal(error, "stale-seq")) throw error;
    const now = await api.view(seen.id);
    return now.seq > seen.seq && isStillValid(action, seat.color, seen, now) ? send(now, seat, action) : now;
  }
}

/**
 * Whether an action still means the same after another one got in first. A move never does.
 * @type {(action: Action, color: Color, seen: View, now: View) => boolean}
 */
function isStillValid(action, color, seen, now) {
  switch (action.type) {
    case "resign":
      return !now.result && now.setup.opponent.type !== "same-screen";
    case "ask-takeback":
      return now.takeback.can_ask[color] === action.move && !now.takeback.request;
    case "accept":
      return !now.result && now.count?.sides[color].accepted === false && markingOf(now) === markingOf(seen);
    case "rematch":
      return !now.rematch.game && now.rematch.offered_by !== color;
    default:
      return false;
  }
}

/**
 * A key that changes whenever the position or the dead stones do.
 * @param {View} view
 */
export function markingOf({ state, count }) {
  return JSON.stringify([state.board, state.prisoners, count?.dead]);
}
