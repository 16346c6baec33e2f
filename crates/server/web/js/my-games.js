// This browser's seats. Each game has a key of its own, so two tabs can't overwrite each other.

/** @import { NewGame, PlayOn, Seats } from "api-types" */
import { createGame } from "./api.js";
import { navigate } from "./shell/router.js";
import { keysUnder, read, write } from "./storage.js";

const PREFIX = "dango.game.";

/**
 * Makes a game and goes to it.
 * @param {NewGame | PlayOn} wanted
 * @param {{ coached?: boolean }} [options] A coach comments on a game of Go against the computer.
 */
export async function startGame(wanted, { coached = false } = {}) {
  const { id, seats } = await createGame(wanted);
  write(PREFIX + id, { seats, opened: Date.now(), ...(coached && { coached }) });
  navigate(`/game/${id}`);
}

/**
 * The seats that this browser has in a game, which becomes its most recent one.
 * @param {string} id
 * @returns {Seats}
 */
export function takeSeats(id) {
  const kept = read(PREFIX + id);
  if (!kept?.seats) return {};
  write(PREFIX + id, { ...kept, opened: Date.now() });
  return kept.seats;
}

/** @param {string} id */
export function isCoached(id) {
  return read(PREFIX + id)?.coached === true;
}

/** The ids of this browser's games, the most recently opened first. */
export function myGameIds() {
  return keysUnder(PREFIX)
    .map((key) => ({ id: key.slice(PREFIX.length), opened: Number(read(key)?.opened) || 0 }))
    .sort((a, b) => b.opened - a.opened)
    .map(({ id }) => id);
}
