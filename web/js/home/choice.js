// What the player has chosen in the options, and the request for a game that it comes to.

import { savedDecks } from "../decks/saved.js";
/** @import { Catalog, GameKind, NewGame, RuleSet, TimeControl } from "api-types" */
import { deckFields } from "../decks/source.js";
import { mostSteps, pointsOffKomi } from "../even/fields.js";
import { guessedRating, myRating } from "../even/ratings.js";
import { formatNumber } from "../i18n/index.js";
import { startGame } from "../my-games.js";
import { prefs } from "../prefs.js";
import { computersFor, rememberComputer, usualComputer } from "./computers.js";
import { rememberChoice, storedChoice } from "./last-choice.js";

export const COMMON_SIZES = [9, 13, 19];

/**
 * Null means the default for the game and the board.
 * @typedef {object} Choice
 * @property {GameKind} game
 * @property {number} size
 * @property {"bot" | "person" | "same-screen"} opponent
 * @property {string | null} computer The value of one in its menu.
 * @property {boolean | null} isCoached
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

/** @type {Choice} */
const NEWCOMERS = {
  game: "dango",
  size: 9,
  opponent: "bot",
  computer: null,
  isCoached: null,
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
};

/**
 * What the player chose last time, as far as it is still on offer, with these changes.
 * @type {(catalog: Catalog, changes: Partial<Choice>) => Choice}
 */
export function lastChoice(catalog, changes) {
  const played = { ...NEWCOMERS, ...storedChoice("play") };
  const { game, size } = played;
  const last = changes.opponent === "person" ? { ...NEWCOMERS, game, size, ...storedChoice("invite") } : played;
  const decks = [...catalog.decks.map(({ name }) => name), ...savedDecks().map(({ id }) => id)];
  if (!decks.includes(last.deck ?? "")) last.deck = null;
  if (!catalog.sizes.some((offered) => offered.size === last.size)) last.size = NEWCOMERS.size;
  if (!catalog.rules.includes(last.rules)) last.rules = NEWCOMERS.rules;
  return withChanges(last, changes);
}

/** @type {(choice: Choice, changes: Partial<Choice>) => Choice} */
export function withChanges(choice, changes) {
  const changed = { ...choice, ...changes };
  // A komi that was typed for one kind of game is seldom meant for another.
  const kinds = /** @type {const} */ (["game", "size", "handicap", "steps", "wantsFairKomi"]);
  return kinds.some((name) => changed[name] !== choice[name]) ? { ...changed, komi: null } : changed;
}

/**
 * The choice with every default filled in.
 * @param {Choice} choice
 * @param {Catalog} catalog
 */
export function withDefaults(choice, catalog) {
  const isDango = choice.game === "dango";
  const { size } = choice;
  const usual = catalog.sizes.find((entry) => entry.size === size) ?? catalog.sizes[0];
  const deck = choice.deck ?? usual.deck;
  const handicap = Math.min(choice.handicap, usual.max_handicap);
  const steps = isDango ? Math.min(choice.steps, mostSteps(catalog, deck)) : 0;
  const dangoKomi = choice.wantsFairKomi && steps === 0 ? usual.fair_komi : usual.komi;
  const evenKomi = isDango ? dangoKomi : catalog.komi.go_by_rules[choice.rules];
  const komi = (handicap > 0 ? catalog.komi.handicap : evenKomi) - pointsOffKomi(catalog, steps);
  const computers = computersFor(catalog, choice.game, size);
  const computer = computers.find(({ value }) => value === choice.computer) ?? usualComputer(computers);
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
    isCoached:
      choice.opponent === "bot" && (choice.isCoached ?? (keepsUp && ["never", "rules"].includes(prefs.strength))),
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

/**
 * Starts the game, and remembers the choice for the next one.
 * @type {(choice: Choice, catalog: Catalog) => Promise<void>}
 */
export async function startChosen(choice, catalog) {
  const wanted = newGame(choice, catalog);
  await startGame(wanted, { coached: withDefaults(choice, catalog).isCoached || undefined });
  rememberChoice(choice);
  rememberComputer(wanted.opponent, wanted.game);
}
