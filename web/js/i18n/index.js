// The words of the chosen language. The type checker holds `ru` to the shape of `en`.

import { ApiError } from "../api.js";
import { prefs } from "../prefs.js";
import { en } from "./en.js";
import { ru } from "./ru.js";

const chosen = () => (prefs.language === "ru" ? ru : en);

export let t = chosen();

// This module loads before any screen, so the words change before anything is drawn with them.
addEventListener("prefschange", () => {
  t = chosen();
});

/** @param {number} value */
export const formatNumber = (value) => value.toLocaleString(t.locale, { useGrouping: false });

/** @param {number} milliseconds */
export const formatDate = (milliseconds) =>
  new Date(milliseconds).toLocaleString(t.locale, {
    day: "numeric",
    month: "long",
    hour: "2-digit",
    minute: "2-digit",
  });

/** @param {string} code A refusal's code. */
export function explainCode(code) {
  return /** @type {Record<string, string | undefined>} */ (t.refusals)[code] ?? t.refusals.internal;
}

/** @param {unknown} error */
export function explain(error) {
  return explainCode(error instanceof ApiError ? error.code : "internal");
}
