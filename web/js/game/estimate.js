// The estimate of the score, which a rated game does not have.

/** @import { Estimate, View } from "api-types" */
/** @import { Viewer } from "./story.js" */
import * as api from "../api.js";
import { noteHint } from "../even/game-rating.js";
import { t } from "../i18n/index.js";
import { storedGame } from "../my-games.js";
import { confirmDialog } from "../shell/widgets.js";
import { roleOf } from "./story.js";

/** @param {View} view Between two people a rating can't be given up. */
export const offersEstimate = ({ setup, club }) => setup.opponent.type !== "person" || !(setup.even || club);

/**
 * In a game that is still rated it gives null, and asks whether to give that up.
 * @param {View} view
 * @param {string} token
 * @param {AbortSignal} signal
 * @param {() => void} askAgain
 */
export async function estimateOf(view, token, signal, askAgain) {
  try {
    return await api.estimate(view, token, Boolean(storedGame(view.id).unrated), signal);
  } catch (error) {
    if (signal.aborted || api.isRefusal(error, "stale-seq")) return null;
    if (!api.isRefusal(error, "game-is-rated")) throw error;
    confirmDialog(t.estimate.question, t.estimate.show, () => {
      noteHint(view.id);
      askAgain();
    });
    return null;
  }
}

/** @type {(viewer: Viewer, estimate: Estimate) => string} */
export function tellEstimate(viewer, { lead, is_rough }) {
  const margin = Math.round(Math.abs(lead));
  const words = t.estimate;
  const standing = margin === 0 ? words.level : words.leads(roleOf(viewer, lead > 0 ? "b" : "w"), margin);
  return `${standing} ${is_rough ? words.rough : words.squares}`;
}
