// This browser's seats. Each game has a key of its own, so two tabs can't overwrite each other.

/** @import { NewGame, PlayOn, Seats } from "api-types" */
import { createGame } from "./api.js";
import { rememberGame } from "./home/last-choice.js";
import { navigate } from "./shell/navigation.js";
import { keysUnder, read, remove, write } from "./storage.js";

/**
 * @typedef {object} StoredGame
 * @property {Seats} [seats]
 * @property {number} [opened] When it was last shown.
 * @property {boolean} [coached]
 * @property {string} [unit] The unit of the path that it was begun for, until it is seen to have ended.
 * @property {boolean} [awaitsRating] Whether this browser saw it under way, and has not rated it yet.
 * @property {string} [unrated] Why it is not rated: `hint`, or the application's reason.
 * @property {boolean} [muted] Whether its chat is hidden.
 * @property {number} [heard] The opponent's last line of chat that has been announced.
 * @property {string} [joining] The token with which an invitation is being accepted.
 * @property {boolean} [hasRematchListed] Whether its rematch has been added to this browser's games.
 * @property {"taken-back" | "too-late"} [lostSeat] Why this browser only watches.
 */

export const GAME_PREFIX = "dango.game.";

/**
 * Makes a game and goes to it.
 * @param {NewGame | PlayOn} wanted
 * @param {{ coached?: boolean, unit?: string, replace?: boolean }} [options] A coach comments on a game against the computer.
 */
export async function startGame(wanted, { coached, unit, replace } = {}) {
  const { id, seats } = await createGame(wanted);
  storeGame(id, { seats, opened: Date.now(), coached, unit });
  if (!("place" in wanted)) rememberGame(wanted, coached);
  navigate(`/game/${id}`, { replace });
}

/** @type {(id: string) => StoredGame} */
export const storedGame = (id) => read(GAME_PREFIX + id) ?? {};

/** @type {(id: string, changes: StoredGame) => boolean} */
export const storeGame = (id, changes) => write(GAME_PREFIX + id, { ...storedGame(id), ...changes });

/** @param {string} id */
export const forgetGame = (id) => remove(GAME_PREFIX + id);

/**
 * The seats that this browser has in a game, which becomes its most recent one.
 * @param {string} id
 * @returns {Seats}
 */
export function openSeats(id) {
  const { seats } = storedGame(id);
  if (seats) storeGame(id, { opened: Date.now() });
  return seats ?? {};
}

/** The ids of this browser's games, the most recently opened first. */
export function myGameIds() {
  return keysUnder(GAME_PREFIX)
    .map((key) => key.slice(GAME_PREFIX.length))
    .map((id) => ({ ...storedGame(id), id }))
    .filter(({ seats, joining }) => seats || joining)
    .sort((a, b) => (Number(b.opened) || 0) - (Number(a.opened) || 0))
    .map(({ id }) => id);
}
