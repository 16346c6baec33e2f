// A lesson's mistakes and errors, in the player's language.

/** @import { Color, MistakeView } from "api-types" */
import { ApiError } from "../api.js";
import { opponent } from "../board/geometry.js";
import { explain, t } from "../i18n/index.js";

/** @type {(mistake: MistakeView, learner: Color) => string} */
export function explainMistake({ code, number }, learner) {
  const { mistakes } = t.lessons;
  return mistakes[/** @type {keyof typeof mistakes} */ (code)](number ?? 0, opponent(learner));
}

/** @param {unknown} error */
export function explainInLesson(error) {
  if (!(error instanceof ApiError)) return explain(error);
  if (error.code === "bad-problem") return explainFault({ ...error.detail, message: error.message });
  if (error.code !== "bad-lesson") return t.lessons.refusals[error.code] ?? explain(error);
  const { line, code, subject } = error.detail ?? {};
  const cause = t.lessons.faults[code]?.(subject);
  return cause ? t.lessons.teacher.atLine(line, cause) : error.message;
}

/**
 * Why a position is no problem.
 * @param {{ code?: string, subject?: string | null, message: string }} fault
 */
export function explainFault({ code = "", subject, message }) {
  return t.problems.faults[code]?.(subject ?? "") ?? message;
}
