// The errors of online play, in the player's language.

import { ApiError } from "../api.js";
import { explain, t } from "../i18n/index.js";

/** @param {unknown} error */
export function explainOnline(error) {
  const refusals = /** @type {Record<string, string | undefined>} */ (t.online.refusals);
  return (error instanceof ApiError && refusals[error.code]) || explain(error);
}
