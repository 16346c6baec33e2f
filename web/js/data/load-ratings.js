// Loads a data file's rated games.

import { GAMES, RATINGS_KEY, ratedGames } from "../even/ratings.js";
import { read } from "../storage.js";
import { isObject } from "./file.js";
import { check, store } from "./merging.js";

/**
 * Both histories are kept, in order of time, so the rating is that after the latest game.
 * @param {unknown} value
 */
export function loadRatings(value) {
  check(isObject(value));
  const merged = GAMES.map((game) => {
    const byId = new Map([...ratedGames(game, value), ...ratedGames(game)].map((entry) => [entry.id, entry]));
    return /** @type {const} */ ([game, [...byId.values()].sort((one, other) => one.at - other.at)]);
  });
  const isNew = merged.some(([game, games]) => games.length > ratedGames(game).length);
  return isNew && store(RATINGS_KEY, { ...read(RATINGS_KEY), ...Object.fromEntries(merged) });
}
