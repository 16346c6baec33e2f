// The review's own words. They load only with it.

/** @import { Action, Color } from "api-types" */
import { ApiError } from "../api.js";
import { describeResult } from "../game/words.js";
import { explain, explainCode, t } from "../i18n/index.js";
import { recordProblemInRussian } from "../i18n/record-problems-ru.js";
import { reviewEn } from "../i18n/review-en.js";
import { reviewRu } from "../i18n/review-ru.js";
import { prefs } from "../prefs.js";

export const words = () => (prefs.language === "ru" ? reviewRu : reviewEn);

/** @param {number} value */
export const points = (value) => value.toLocaleString(t.locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** @param {number} value */
export const signed = (value) => `${Math.abs(value) < 0.05 ? "" : value > 0 ? "+" : "−"}${points(Math.abs(value))}`;

/** @param {Action} action */
export function describeAction(action) {
  if (action.type === "play") return action.points?.join(", ") || words().pass;
  return action.type === "free" ? words().freeCard : words().block;
}

/** @param {string} result As in SGF, such as `W+3.5`. */
export function describeRecordResult(result) {
  const [, winner, by] = result.match(/^([BW])\+(\d+(?:\.\d+)?|R|Resign|T|Time)$/) ?? [];
  if (!winner) return result;
  return describeResult({
    winner: /** @type {Color} */ (winner.toLowerCase()),
    margin: Number(by),
    reason: by.startsWith("R") ? "resignation" : by.startsWith("T") ? "time" : "count",
  });
}

/**
 * An error or a warning about a file, which the server words in English.
 * @param {string} message
 * @param {Record<string, any>} detail
 */
export function explainDetail(message, detail) {
  return prefs.language === "ru" ? recordProblemInRussian(detail) : message[0].toUpperCase() + message.slice(1);
}

/** @param {unknown} error */
export function explainInReview(error) {
  if (!(error instanceof ApiError)) return explain(error);
  if (error.detail) return explainDetail(error.message, error.detail);
  return /** @type {Record<string, string | undefined>} */ (words().refusals)[error.code] ?? explainCode(error.code);
}
