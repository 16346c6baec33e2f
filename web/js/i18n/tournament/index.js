// The strings of tournaments, which load with their screens.

import { ApiError } from "../../api.js";
import { language } from "../index.js";
import { strings as en } from "./en.js";
import { strings as ru } from "./ru.js";

export const texts = () => (language === "ru" ? ru : en);

/** @param {Record<string, any>} remark A fault or a warning about a line of a wall list. */
export function aboutLine(remark) {
  const { atLine, remarks } = texts().wallList;
  return atLine(remark.line, Reflect.get(remarks, remark.code)?.(remark) ?? remark.code);
}

/**
 * Gives a refusal of a tournament's its own words, and throws it on.
 * @param {unknown} error
 * @returns {never}
 */
export function rethrowExplained(error) {
  if (error instanceof ApiError) {
    const { code, detail } = error;
    if (code === "bad-wall-list" && detail) error.explanation = aboutLine(detail);
    else if (code === "name-taken") error.explanation = texts().players.nameTaken(detail?.name);
    else error.explanation = Reflect.get(texts().refusals, code);
  }
  throw error;
}
