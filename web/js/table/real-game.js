// The game at a real board. This browser stores its seed and taps, and the application works out the cards from them.

/** @import { RealGame, RealView } from "api-types" */
import { request } from "../api.js";
import { read, write } from "../storage.js";

export const TABLE_KEY = "dango.table";

/** @returns {RealGame | null} */
export function storedRealGame() {
  const { deck, deck_file, rounds, steps, seed, taps } = read(TABLE_KEY) ?? {};
  return Array.isArray(taps) ? { deck, deck_file, rounds, steps, seed, taps } : null;
}

/** @type {(game: RealGame) => boolean} */
export const storeRealGame = (game) => write(TABLE_KEY, game);

/** @type {(game: RealGame) => Promise<RealView>} */
export const deal = (game) => request("table", { body: game });
