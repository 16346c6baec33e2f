// The strings of players and clubs. They load with those screens, which most visitors never open.

import { ApiError } from "../../api.js";
import { explain, language } from "../index.js";
import { strings as en } from "./en.js";
import { strings as ru } from "./ru.js";

const inUse = () => (language === "ru" ? ru : en);

export let words = inUse();

// By capturing, it comes before every listener that draws a screen again.
addEventListener("prefschange", () => (words = inUse()), { capture: true });

/** @param {unknown} error */
export function explainInClub(error) {
  const refusals = /** @type {Record<string, string | undefined>} */ (words.refusals);
  return (error instanceof ApiError && (error.explanation ?? refusals[error.code])) || explain(error);
}
