// The words of play at a distance. They load only with the screens that need them.

import { ApiError } from "../api.js";
import { explain } from "../i18n/index.js";
import { onlineEn } from "../i18n/online-en.js";
import { onlineRu } from "../i18n/online-ru.js";
import { prefs } from "../prefs.js";

export const words = () => (prefs.language === "ru" ? onlineRu : onlineEn);

/** @param {unknown} error */
export function explainOnline(error) {
  const refusals = /** @type {Record<string, string | undefined>} */ (words().refusals);
  return (error instanceof ApiError && refusals[error.code]) || explain(error);
}
