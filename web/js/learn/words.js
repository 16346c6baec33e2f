// The words of the lessons, in the chosen language.

/** @import { Bilingual, MistakeView } from "api-types" */
import { ApiError } from "../api.js";
import { explain } from "../i18n/index.js";
import { learnEn } from "../i18n/learn-en.js";
import { learnRu } from "../i18n/learn-ru.js";
import { prefs } from "../prefs.js";

export const words = () => (prefs.language === "ru" ? learnRu : learnEn);

/** @param {Bilingual | null | undefined} text */
export const inLanguage = (text) => text?.[prefs.language === "ru" ? "ru" : "en"] ?? "";

/** @param {MistakeView} mistake */
export function explainMistake({ code, number }) {
  const { mistakes } = words();
  return mistakes[/** @type {keyof typeof mistakes} */ (code)](number ?? 0);
}

/** @param {unknown} error */
export function explainInLesson(error) {
  if (!(error instanceof ApiError)) return explain(error);
  if (error.code !== "bad-lesson") return words().refusals[error.code] ?? explain(error);
  const { line, code, subject } = error.detail ?? {};
  const cause = words().faults[code]?.(subject);
  return cause ? words().teacher.atLine(line, cause) : error.message;
}
