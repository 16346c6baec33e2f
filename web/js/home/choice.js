// What the player has chosen in the options, and the request for a game that it comes to.

/** @import { Catalog, GameKind, NewGame, RuleSet, TimeControl } from "api-types" */
import { deckFields } from "../decks/source.js";
import { mostSteps, pointsOffKomi } from "../even/fields.js";
import { guessedRating, myRating } from "../even/ratings.js";
import { formatNumber } from "../i18n/index.js";
import { prefs } from "../prefs.js";
import { computersFor, usualComputer, usualSize } from "./computers.js";

/**
 * Null means the default for the game and the board.
 * @typedef {object} Choice
 * @property {GameKind} game
 * @property {number | null} size
 * @property {"bot" | "person" | "same-screen"} opponent
 * @property {string | null} computer The value of one in its menu.
 * @property {boolean} isEven Whether the players' strengths set the colours, the handicap and komi.
 * @property {string} friend The other person's strength, or `rating`.
 * @property {number} friendsRating
 * @property {"nigiri" | "b" | "w"} color
 * @property {number} handicap In stones.
 * @property {number} steps Dango's handicap.
 * @property {string | null} komi As it was typed.
 * @property {boolean} wantsFairKomi Instead of the komi of the published rules, in Dango without a handicap.
 * @property {RuleSet} rules
 * @property {TimeControl | null} clock
 * @property {boolean} isPublic
 * @property {boolean} byHand Whether the players draw real cards.
 * @property {string | null} deck The name of one of the server's, or the id of one of this browser's.
 * @property {number | null} rounds
 * @property {boolean} mirror
 * @property {boolean} passing
 */

/** @type {(game: GameKind) => Choice} */
export const usualChoice = (game) => ({
  game,
  size: null,
  opponent: "bot",
  computer: null,
  isEven: false,
  friend: "rules",
  friendsRating: Number.NaN,
  color: "nigiri",
  handicap: 0,
  steps: 0,
  komi: null,
  wantsFairKomi: false,
  rules: "simple",
  clock: null,
  isPublic: false,
  byHand: false,
  deck: null,
  rounds: null,
  mirror: true,
  passing: false,
});

/**
 * The choice with every default filled in.
 * @param {Choice} choice
 * @param {Catalog} catalog
 */
export function withDefaults(choice, catalog) {
  const isDango = choice.game === "dango";
  const size = choice.size ?? usualSize(choice.game);
  const usual = catalog.sizes.find((entry) => entry.size === size) ?? catalog.sizes[0];
  const deck = choice.deck ?? usual.deck;
  const handicap = Math.min(choice.handicap, usual.max_handicap);
  const steps = isDango ? Math.min(choice.steps, mostSteps(catalog, deck)) : 0;
  const dangoKomi = choice.wantsFairKomi && steps === 0 ? usual.fair_komi : usual.komi;
  const evenKomi = isDango ? dangoKomi : catalog.komi.go_by_rules[choice.rules];
  const komi = (handicap > 0 ? catalog.komi.handicap : evenKomi) - pointsOffKomi(catalog, steps);
  const computers = computersFor(catalog, choice.game, size);
  const computer = computers.find(({ value }) => value === choice.computer) ?? usualComputer(computers, choice.game);
  const keepsUp = choice.opponent === "bot" && !computer.opponent;
  // An outside engine's strength is not known.
  const mayChooseEven = !keepsUp && !(choice.opponent === "bot" && computer.opponent?.type === "engine");
  return {
    computer,
    // Nigiri could give the handicap to the wrong player.
    color: handicap + steps > 0 && choice.color === "nigiri" ? "b" : choice.color,
    computers,
    usual,
    isDango,
    keepsUp,
    mayChooseEven,
    isEven: keepsUp || (mayChooseEven && choice.isEven),
    size,
    handicap,
    steps,
    komi: choice.komi ?? formatNumber(komi),
    deck,
    rounds: choice.rounds ?? usual.rounds,
  };
}

/**
 * @param {Choice} choice
 * @param {Catalog} catalog
 * @returns {NewGame}
 */
export function newGame(choice, catalog) {
  const { game, opponent, rules, mirror, passing, clock } = choice;
  const filled = withDefaults(choice, catalog);
  const { isDango, computer, color, size, handicap, steps, komi, deck, rounds } = filled;
  const friend =
    choice.friend === "rating" ? { value: choice.friendsRating } : guessedRating(catalog, game, choice.friend);
  const even = {
    you: myRating(catalog, game),
    friend: opponent === "bot" ? null : friend,
    keep_up: filled.keepsUp,
  };
  const ownTerms = {
    handicap,
    steps,
    komi: Number(komi.trim().replace(",", ".").replace("−", "-") || Number.NaN),
    color: color === "nigiri" ? null : color,
  };
  return {
    game,
    size,
    opponent: opponent === "bot" ? computer.opponent : { type: opponent },
    ...(filled.isEven ? { even } : ownTerms),
    ...(isDango ? { ...deckFields(deck), rounds, mirror, passing } : { rules }),
    ...(isDango && opponent === "same-screen" && choice.byHand && { dealer: "hand" }),
    ...(opponent === "person" && { invite: true, name: prefs.nickname, public: choice.isPublic }),
    ...(opponent !== "bot" && { clock }),
  };
}
