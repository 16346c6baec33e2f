// The format of a data file. Files that players have saved must keep loading: only add to it.

import { ApiError } from "../api.js";

/**
 * @typedef {object} DataFile
 * @property {Record<string, any>} storage The value of each key in the browser's storage.
 * @property {Record<string, unknown>} games What `games/ID/export` gave, by id.
 * @property {unknown} [player] What a server keeps under a player's name. It is only for reading.
 * @property {Record<string, any>} [analyses] By the key of their record, and then by game.
 */

export const MAX_FILE_BYTES = 64 << 20;

const FORMAT = "dango-data";
const VERSION = 1;
/** More than a browser's storage has room for. */
const MAX_KEYS = 100_000;

/** @type {(value: unknown) => value is Record<string, any>} */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {DataFile} content */
export function toFile(content) {
  return new Blob([JSON.stringify({ format: FORMAT, version: VERSION, ...content })], { type: "application/json" });
}

/**
 * Checks only the outline. Each value is checked as it is loaded.
 * @param {Blob} file
 * @returns {Promise<DataFile>}
 */
export async function fromFile(file) {
  if (file.size > MAX_FILE_BYTES) throw failure("file-too-large");
  const text = await file.text().catch(() => Promise.reject(failure("unreadable-file")));
  let content;
  try {
    content = JSON.parse(text);
  } catch {
    throw failure(text.slice(0, 100).includes(FORMAT) ? "damaged-file" : "wrong-file");
  }
  if (content?.format !== FORMAT) throw failure("wrong-file");
  const { version, storage, games, analyses } = content;
  if (Number.isInteger(version) && version > VERSION) throw failure("newer-file");
  if (version !== VERSION || !isObject(storage) || !isObject(games)) throw failure("damaged-file");
  if (Object.keys(storage).length + Object.keys(games).length > MAX_KEYS) throw failure("file-too-large");
  return { storage, games, analyses };
}

/** @param {keyof typeof import("../i18n/en.js").strings.data.reasons} code */
export const failure = (code) => new ApiError(code, code);
