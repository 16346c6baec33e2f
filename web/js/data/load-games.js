// Loads a data file's games, and its seats in them.

/** @import { Seats } from "api-types" */
/** @import { DataFile } from "./file.js" */
/** @import { Report } from "./report.js" */
import { request } from "../api.js";
import { GAME_PREFIX, storedGame } from "../my-games.js";
import { NEW_TOKENS_KEY, seatOf, tokensOf } from "../online/seats.js";
import { read } from "../storage.js";
import { isObject } from "./file.js";
import { check, isBoolean, isGameId, isIndex, isText, store, validFields } from "./merging.js";

/** @param {unknown} value */
const isToken = (value) => isText(value) && /^[0-9a-f]{48}$/.test(value);

const FIELDS = {
  opened: isIndex,
  coached: isBoolean,
  unit: isText,
  awaitsRating: isBoolean,
  unrated: (/** @type {unknown} */ why) => isText(why) && /^[a-z-]{1,20}$/.test(why),
  muted: isBoolean,
  heard: isIndex,
  joining: isToken,
  hasRematchListed: isBoolean,
  lostSeat: (/** @type {unknown} */ why) => why === "taken-back" || why === "too-late",
};

/**
 * @param {DataFile} content
 * @param {Report} report
 * @param {AbortSignal} signal
 * @returns {Promise<Map<string, string>>} The id that each imported game has here, by its id in the file.
 */
export async function loadGames({ storage, games }, report, signal) {
  const withSeats = Object.keys(storage).filter((key) => key.startsWith(GAME_PREFIX));
  const ids = new Set([...withSeats.map((key) => key.slice(GAME_PREFIX.length)), ...Object.keys(games)]);
  const newIds = new Map();
  for (const id of ids) {
    signal.throwIfAborted();
    const [value, hasGame] = [storage[GAME_PREFIX + id], Object.hasOwn(games, id)];
    const kind = hasGame ? "games" : value?.seats || value?.joining ? "seats" : "other";
    await report.attempt(kind, async () => {
      check(isGameId(id) && isObject(value));
      const fields = validFields(value, FIELDS);
      const seats = validFields(value.seats ?? {}, { b: isToken, w: isToken });
      check(kind === "other" || tokensOf(seats).length > 0 || fields.joining);
      if (!hasGame) return mergeSeats(id, seats, fields);
      report.checkConnection();
      const imported = await request("import", { body: { game: games[id], seats } });
      newIds.set(id, imported.id);
      return mergeSeats(imported.id, seats, fields);
    });
  }
  return newIds;
}

/**
 * A token that this browser holds stays, unless it has been revoked.
 * @type {(id: string, loaded: Seats, fields: Record<string, unknown>) => Promise<boolean>}
 */
async function mergeSeats(id, loaded, fields) {
  /** @type {Seats} */
  const added = {};
  for (const color of /** @type {const} */ (["b", "w"])) {
    const [own, other] = [storedGame(id).seats?.[color], loaded[color]];
    if (!other || own === other) continue;
    if (!own || (!(await seatOf(id, own)) && (await seatOf(id, other)))) added[color] = other;
  }
  const here = storedGame(id);
  const seats = { ...here.seats, ...added };
  const isNew = tokensOf(added).length > 0 || read(GAME_PREFIX + id) === null;
  store(GAME_PREFIX + id, { ...fields, ...here, ...(tokensOf(seats).length > 0 && { seats, lostSeat: undefined }) });
  return isNew;
}

/** @param {unknown} value The tokens that are to replace those of seats being taken back. */
export function loadNewTokens(value) {
  check(isObject(value));
  const pairs = Object.entries(value).filter((pair) => pair.every(isToken));
  store(NEW_TOKENS_KEY, { ...Object.fromEntries(pairs), ...read(NEW_TOKENS_KEY) });
}
