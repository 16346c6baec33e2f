// The player's rating for each game, with its history.

/** @import { Catalog, GameKind, NewGame, Rating } from "api-types" */
import { prefs } from "../prefs.js";
import { read, write } from "../storage.js";

/** @typedef {{ id: string, at: number, won: boolean, change: number, rating: Rating }} RatedGame With the rating after it. */
/** @typedef {Record<GameKind, RatedGame[]>} Histories */

export const RATINGS_KEY = "dango.ratings";
export const GAMES = /** @type {const} */ (["dango", "go"]);

/** @type {(figure: unknown, least: number, most: number) => boolean} */
const isWithin = (figure, least, most) => typeof figure === "number" && figure >= least && figure <= most;

/**
 * The application refuses a rating that is out of range, which would keep every even game from starting.
 * @param {any} rating
 */
export const isRating = (rating) =>
  isWithin(rating?.value, 100, 5000) &&
  isWithin(rating.deviation, 100, 900) &&
  isWithin(rating.volatility, 0.01, 0.3) &&
  Object.keys(rating).length === 3;

/** @param {any} entry */
const isSound = (entry) =>
  typeof entry?.id === "string" &&
  typeof entry.won === "boolean" &&
  isWithin(entry.at, 0, 8.64e15) &&
  isWithin(entry.change, -5000, 5000) &&
  isRating(entry.rating);

/** @type {(game: GameKind, stored?: any) => RatedGame[]} The oldest first. */
export const ratedGames = (game, stored = read(RATINGS_KEY)) =>
  Array.isArray(stored?.[game]) ? stored[game].filter(isSound) : [];

/** @type {(game: GameKind, games: RatedGame[]) => boolean} */
export const storeRatedGames = (game, games) => write(RATINGS_KEY, { ...read(RATINGS_KEY), [game]: games });

/** @type {(catalog: Catalog, game: GameKind, strength: string) => Rating} From what a person says of themselves. */
export const guessedRating = ({ strengths }, game, strength) => ({
  value: (strengths.find(({ id }) => id === strength) ?? strengths[0])[game],
});

/** @type {(catalog: Catalog, game: GameKind) => Rating} */
export const myRating = (catalog, game) =>
  ratedGames(game).at(-1)?.rating ?? guessedRating(catalog, game, prefs.strength);

/** @type {(catalog: Catalog, game: GameKind) => NewGame} A game in which the computer picks its level and the handicap. */
export const keepingUp = (catalog, game) => ({ game, even: { you: myRating(catalog, game), keep_up: true } });
