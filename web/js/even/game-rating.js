// Rates a game for this browser's player, once, when it has ended.

/** @import { Color, Summary, View } from "api-types" */
import * as api from "../api.js";
import { t } from "../i18n/index.js";
import { storedGame, storeGame } from "../my-games.js";
import { prefs } from "../prefs.js";
import { myRating, ratedGames, storeRatedGames } from "./ratings.js";

/** Each game starts from the rating that the one before it gave. */
let queue = Promise.resolve();

/** @param {View | Summary} game */
export const ratedGame = ({ id, setup }) => ratedGames(setup.game).findLast((entry) => entry.id === id);

/** @param {View} view What the game did to the rating. */
export function describeRating(view) {
  const [entry, { unrated }] = [ratedGame(view), storedGame(view.id)];
  if (entry) return t.even.newRating(entry.rating.value, entry.change);
  return unrated === "hint" || unrated === "undo" || unrated === "unusual" ? t.even.unrated[unrated] : "";
}

/** @param {string} id The application keeps no note of hints. */
export const noteHint = (id) => storeGame(id, { unrated: "hint", awaitsRating: undefined });

/**
 * Takes a game whenever it is seen. One that was over when this browser first saw it is never rated.
 * @param {View | Summary} game
 */
export function followRating(game) {
  const { seats: { b, w } = {}, awaitsRating, unrated } = storedGame(game.id);
  if (Boolean(b) === Boolean(w)) return queue;
  // After a failure, the game is rated when it is next seen.
  if (game.result) queue = queue.then(() => rate(game, b ? "b" : "w")).catch(() => {});
  else if (!awaitsRating && !unrated) storeGame(game.id, { awaitsRating: true });
  return queue;
}

/** @type {(game: View | Summary, color: Color) => Promise<void>} */
async function rate(game, color) {
  const { id, setup, result } = game;
  if (!storedGame(id).awaitsRating) return;
  // A guest who has said nothing of their strength starts from what the host said of it.
  const isUnknown = ratedGames(setup.game).length === 0 && prefs.strength === "never";
  const before = (isUnknown && setup.even?.ratings[color]) || myRating(await api.catalog(), setup.game);
  const { rating, unrated } = await api.rate(id, color, before);
  // Another tab may have rated it meanwhile.
  if (!unrated && !ratedGame(game)) {
    const entry = { id, at: Date.now(), won: result?.winner === color, change: rating.value - before.value, rating };
    storeRatedGames(setup.game, [...ratedGames(setup.game), entry]);
  }
  storeGame(id, { awaitsRating: undefined, unrated: unrated ?? undefined });
}
