// The home page's graph of the player's ratings, or before their first game the question of their strength.

/** @import { Catalog, GameKind } from "api-types" */
/** @import { RatedGame } from "./ratings.js" */
import { html, svg } from "../dom.js";
import { t } from "../i18n/index.js";
import { prefs, setPrefs } from "../prefs.js";
import { button, confirmDialog, dropdown } from "../shell/widgets.js";
import { strengthChoices } from "./fields.js";
import { GAMES, ratedGames, storeRatedGames } from "./ratings.js";

const SHOWN_GAMES = 40;
/** A graph spans at least this much, so that chance doesn't look like progress. */
const LEAST_SPAN = 300;

/**
 * @param {Catalog} catalog
 * @param {() => void} changed
 */
export function progress(catalog, changed) {
  const played = GAMES.filter((game) => ratedGames(game).length > 0);
  if (played.length === 0) {
    // The answer would change nothing for a player who has chosen a level.
    if (prefs.level > 0) return null;
    const choose = (/** @type {string} */ strength) => setPrefs({ strength });
    return html(
      "div",
      { class: "first-guess" },
      dropdown("strength", t.even.keepsUp, strengthChoices(catalog), prefs.strength, choose),
    );
  }
  return [
    html("h2", {}, t.even.progress),
    html(
      "div",
      { class: "ratings" },
      played.map((game) => ratingCard(game, changed)),
    ),
  ];
}

/** @type {(game: GameKind, changed: () => void) => HTMLElement} */
function ratingCard(game, changed) {
  const games = ratedGames(game);
  const wins = games.filter(({ won }) => won).length;
  const forget = () =>
    confirmDialog(t.even.forgetQuestion(t.common[game]), t.even.forget, () => {
      storeRatedGames(game, []);
      changed();
    });
  return html(
    "figure",
    { "data-rating": game },
    html(
      "figcaption",
      {},
      html("strong", {}, `${t.common[game]} `, html("b", {}, games.at(-1)?.rating.value)),
      html("small", {}, t.even.won(wins, games.length)),
    ),
    button(`forget-${game}`, t.even.forget, forget, { look: "quiet", icon: "bin", iconOnly: true }),
    graph(games.slice(-SHOWN_GAMES)),
  );
}

/** @param {RatedGame[]} games */
function graph(games) {
  const values = [games[0].rating.value - games[0].change, ...games.map(({ rating }) => rating.value)];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const x = (/** @type {number} */ index) => `${(100 * index) / games.length}%`;
  const y = (/** @type {number} */ index) =>
    `${50 - (100 * (values[index] - (low + high) / 2)) / Math.max(LEAST_SPAN, high - low)}%`;
  return svg(
    "svg",
    { role: "img", "aria-label": t.even.graph(values[0], values[games.length]) },
    games.map((_, index) => svg("line", { x1: x(index), y1: y(index), x2: x(index + 1), y2: y(index + 1) })),
    games.map(({ won }, index) => svg("circle", { class: won && "won", cx: x(index + 1), cy: y(index + 1), r: 3.5 })),
  );
}
