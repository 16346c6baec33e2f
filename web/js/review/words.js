// Numbers, moves, results and errors of a review, in the player's language.

/** @import { Color, Decision, GameHeading } from "api-types" */
import { ApiError } from "../api.js";
import { describeResult } from "../game/words.js";
import { explain, explainCode, t } from "../i18n/index.js";

/** @param {number} value */
export const points = (value) => value.toLocaleString(t.locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** @param {number} value */
export const signed = (value) => `${Math.abs(value) < 0.05 ? "" : value > 0 ? "+" : "−"}${points(Math.abs(value))}`;

/** @param {Decision} action */
export function describeAction(action) {
  if (action.type === "play") return action.points?.join(", ") || t.review.pass;
  return action.type === "free" ? t.review.freeCard : t.review.block;
}

/** @param {string} result As in SGF, such as `W+3.5`. */
export function describeRecordResult(result) {
  const [, winner, by] = result.match(/^([BW])\+(\d+(?:\.\d+)?|R|Resign|T|Time)$/) ?? [];
  if (!winner) return result === "0" || result === "Draw" ? t.result.tie : result;
  return describeResult({
    winner: /** @type {Color} */ (winner.toLowerCase()),
    margin: Number(by),
    reason: by.startsWith("R") ? "resignation" : by.startsWith("T") ? "time" : "count",
  });
}

/** @param {(string | false | null | undefined)[]} parts */
export const joined = (parts) => parts.filter(Boolean).join(" · ");

/** @type {(game: GameHeading, color: Color) => string} */
export const nameAndRank = ({ players }, color) =>
  [players[color].name ?? t.common.colors[color], players[color].rank].filter(Boolean).join(" ");

/** @param {GameHeading} game */
export function describeGame({ title, event, date, is_dango: isDango, size, result }) {
  const kind = `${isDango ? t.common.dango : t.common.go} ${size}×${size}`;
  return joined([title, event, date, kind, result && describeRecordResult(result)]);
}

/** @param {unknown} error */
export function explainInReview(error) {
  if (!(error instanceof ApiError)) return explain(error);
  if (error.detail) return t.review.problem(error.detail, error.message);
  return /** @type {Record<string, string | undefined>} */ (t.review.refusals)[error.code] ?? explainCode(error.code);
}
