// The words of the screens for paper, real boards and own decks. They load only with those.

import { ApiError } from "../api.js";
import { explain } from "../i18n/index.js";
import { paperEn } from "../i18n/paper-en.js";
import { paperRu } from "../i18n/paper-ru.js";
import { prefs } from "../prefs.js";

export const words = () => (prefs.language === "ru" ? paperRu : paperEn);

/**
 * Like `explain`, and gives the line and the cause for a faulty deck file.
 * @param {unknown} error
 */
export function explainWithDeck(error) {
  if (!(error instanceof ApiError)) return explain(error);
  if (error.code === "too-large") return words().fileTooLarge;
  if (error.code !== "bad-deck" || !error.detail) return explain(error);
  const { line, code, value } = error.detail;
  return words().deckFault(line, code, value, error.message);
}
