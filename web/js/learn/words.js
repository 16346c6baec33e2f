// A lesson's mistakes and errors, in the player's language.

/** @import { MistakeView } from "api-types" */
import { ApiError } from "../api.js";
import { explain, t } from "../i18n/index.js";

/** @param {MistakeView} mistake */
export function explainMistake({ code, number }) {
  const { mistakes } = t.lessons;
  return mistakes[/** @type {keyof typeof mistakes} */ (code)](number ?? 0);
}

/** @param {unknown} error */
export function explainInLesson(error) {
  if (!(error instanceof ApiError)) return explain(error);
  if (error.code !== "bad-lesson") return t.lessons.refusals[error.code] ?? explain(error);
  const { line, code, subject } = error.detail ?? {};
  const cause = t.lessons.faults[code]?.(subject);
  return cause ? t.lessons.teacher.atLine(line, cause) : error.message;
}
