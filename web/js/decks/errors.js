// The errors of deck files, in the player's language.

import { ApiError } from "../api.js";
import { explain, t } from "../i18n/index.js";

/**
 * Like `explain`, and gives the line and the cause for a faulty deck file.
 * @param {unknown} error
 */
export function explainWithDeck(error) {
  if (!(error instanceof ApiError)) return explain(error);
  if (error.code === "too-large") return t.paper.fileTooLarge;
  if (error.code !== "bad-deck" || !error.detail) return explain(error);
  const { line, code, value } = error.detail;
  return t.paper.deckFault(line, code, value, error.message);
}
