// The dialog in which a game is set up.

/** @import { Catalog, GameKind, NewGame, RuleSet, TimeControl } from "api-types" */
import { savedDecks } from "../decks/saved.js";
import { html, update } from "../dom.js";
import { deckName } from "../game/words.js";
import { explain, formatNumber, t } from "../i18n/index.js";
import { startGame } from "../my-games.js";
import { prefs, setPrefs } from "../prefs.js";
import { dropdown, field, openDialog, segments, toggle } from "../shell/widgets.js";
import { clockFields } from "./clock-fields.js";
import { nicknameField } from "./nickname.js";

/**
 * What the player has chosen. Null follows the game and the board.
 * @typedef {object} Choice
 * @property {GameKind} game
 * @property {number | null} size
 * @property {"bot" | "person" | "same-screen"} opponent
 * @property {number | string} level One of the bot's, or the name of an outside engine.
 * @property {"nigiri" | "b" | "w"} color
 * @property {number} handicap
 * @property {string | null} komi As it was typed.
 * @property {RuleSet} rules
 * @property {TimeControl | null} clock
 * @property {boolean} isPublic
 * @property {boolean} byHand Whether the players draw real cards.
 * @property {string | null} deck The name of one of the server's, or the id of one of this browser's.
 * @property {number | null} rounds
 * @property {boolean} mirror
 * @property {boolean} passing
 */

const MOST_ROUNDS = 5;

/** @type {(from: number, to: number) => number[]} */
const range = (from, to) => Array.from({ length: Math.max(0, to - from + 1) }, (_, i) => from + i);

/**
 * @param {GameKind} game
 * @param {Catalog} catalog
 * @param {Partial<Choice>} [preset]
 */
export function openOptions(game, catalog, preset = {}) {
  /** @type {Choice} */
  const choice = {
    game,
    size: null,
    opponent: "bot",
    level: prefs.level,
    color: "nigiri",
    handicap: 0,
    komi: null,
    rules: "simple",
    clock: null,
    isPublic: false,
    byHand: false,
    deck: null,
    rounds: null,
    mirror: true,
    passing: false,
  };
  const fields = html("div", { class: "options" });
  const problem = html("p", { class: "note bad", role: "alert" });
  const start = html("button", { class: "button primary", name: "start" });

  /** @param {Partial<Choice>} changes */
  function change(changes) {
    Object.assign(choice, changes);
    update(fields, optionFields(choice, catalog, change));
    update(start, choice.opponent === "person" ? t.options.makeLink : t.options.start);
  }

  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    const wanted = newGame(choice, catalog);
    if (!Number.isFinite(wanted.komi)) return update(problem, t.refusals["bad-komi"]);
    if (wanted.opponent?.type === "bot") setPrefs({ level: wanted.opponent.level });
    start.disabled = true;
    await startGame(wanted).catch((error) => update(problem, explain(error)));
    start.disabled = false;
  }

  change(preset);
  openDialog(
    t.options.title,
    html("form", { onsubmit: submit }, fields, problem, html("div", { class: "buttons" }, start)),
  );
}

/**
 * The choice with every default filled in.
 * @param {Choice} choice
 * @param {Catalog} catalog
 */
function settle(choice, catalog) {
  const isDango = choice.game === "dango";
  const size = choice.size ?? (isDango ? 13 : 9);
  const usual = catalog.sizes.find((entry) => entry.size === size) ?? catalog.sizes[0];
  const handicap = Math.min(choice.handicap, usual.max_handicap);
  const komi = choice.komi ?? formatNumber(catalog.komi[handicap > 0 ? "handicap" : choice.game]);
  const { deck, rounds } = choice;
  return {
    // Outside engines play only Go.
    level: isDango && typeof choice.level === "string" ? prefs.level : choice.level,
    isDango,
    size,
    handicap,
    komi,
    deck: deck ?? usual.deck,
    rounds: rounds ?? usual.rounds,
    mostHandicap: usual.max_handicap,
  };
}

/**
 * @param {Choice} choice
 * @param {Catalog} catalog
 * @returns {NewGame}
 */
function newGame(choice, catalog) {
  const { game, opponent, color, rules, mirror, passing, clock } = choice;
  const { isDango, level, size, handicap, komi, deck, rounds } = settle(choice, catalog);
  /** @type {NewGame["opponent"]} */
  const computer = typeof level === "string" ? { type: "engine", name: level } : { type: "bot", level };
  const own = savedDecks().find(({ id }) => id === deck);
  const cards = own ? { deck_file: own.file } : { deck };
  return {
    game,
    size,
    handicap,
    komi: Number(komi.trim().replace(",", ".").replace("−", "-") || Number.NaN),
    opponent: opponent === "bot" ? computer : { type: opponent },
    color: color === "nigiri" ? null : color,
    ...(isDango ? { ...cards, rounds, mirror, passing } : { rules }),
    ...(isDango && opponent === "same-screen" && choice.byHand && { dealer: "hand" }),
    ...(opponent === "person" && { invite: true, name: prefs.nickname, public: choice.isPublic }),
    ...(opponent !== "bot" && { clock }),
  };
}

/**
 * @param {Choice} choice
 * @param {Catalog} catalog
 * @param {(changes: Partial<Choice>) => void} change
 */
function optionFields(choice, catalog, change) {
  const words = t.options;
  const { isDango, level, size, handicap, komi, deck, rounds, mostHandicap } = settle(choice, catalog);
  /** @type {<Value>(values: readonly Value[], label: (value: Value) => string) => [Value, string][]} */
  const labelled = (values, label) => values.map((value) => [value, label(value)]);
  /** @type {<Key extends keyof Choice>(key: Key) => (value: Choice[Key]) => void} */
  const set = (key) => (value) => change({ [key]: value });

  const games = labelled(/** @type {const} */ (["dango", "go"]), (game) => t.common[game]);
  const opponents = labelled(/** @type {const} */ (["bot", "person", "same-screen"]), (type) => words.opponents[type]);
  const colors = labelled(/** @type {const} */ (["nigiri", "b", "w"]), (color) =>
    color === "nigiri" ? words.nigiri : t.common.colors[color],
  );
  /** @type {[number | string, string][]} */
  const levels = [...levelChoices(catalog), ...labelled(isDango ? [] : catalog.engines, String)];
  const sizes = labelled(
    catalog.sizes.map((entry) => entry.size),
    (lines) => `${lines}×${lines}`,
  );
  const handicaps = labelled([0, ...range(2, mostHandicap)], (stones) => (stones === 0 ? words.none : String(stones)));
  /** @type {[string, string][]} */
  const decks = catalog.decks.map(({ name, cards }) => [name, `${deckName(name)} (${cards.length})`]);
  for (const { id, name } of savedDecks()) decks.push([id, `${words.ownDeck}: ${name}`]);
  const ruleSets = labelled(catalog.rules, (rules) => words.ruleSets[rules]);
  const komiInput = html("input", { name: "komi", value: komi, inputmode: "decimal", autocomplete: "off" });
  komiInput.addEventListener("input", () => Object.assign(choice, { komi: komiInput.value }));

  const color = segments("color", words.color, colors, choice.color, set("color"));
  const clock = clockFields(choice.clock, set("clock"));
  const byOpponent = {
    bot: [dropdown("level", words.level, levels, level, set("level")), color],
    person: [nicknameField(), clock, color, toggle("public", words.public, choice.isPublic, set("isPublic"))],
    "same-screen": [clock, isDango && toggle("by-hand", words.byHand, choice.byHand, set("byHand"))],
  };
  const withCards = [
    dropdown("deck", words.deck, decks, deck, set("deck")),
    dropdown("rounds", words.rounds, labelled(range(1, MOST_ROUNDS), String), rounds, set("rounds")),
    toggle("mirror", words.mirror, choice.mirror, set("mirror")),
    toggle("passing", words.passing, choice.passing, set("passing")),
  ];
  return [
    segments("game", words.game, games, choice.game, set("game")),
    segments("opponent", words.opponent, opponents, choice.opponent, set("opponent")),
    ...byOpponent[choice.opponent],
    dropdown("size", words.size, sizes, size, set("size")),
    dropdown("handicap", words.handicap, handicaps, handicap, set("handicap")),
    field(words.komi, komiInput),
    ...(isDango ? withCards : [dropdown("rules", words.rules, ruleSets, choice.rules, set("rules"))]),
  ];
}

/**
 * @param {Catalog} catalog
 * @returns {[number, string][]}
 */
export function levelChoices({ levels }) {
  return range(1, levels).map((level) => [level, `${level}. ${t.levels[level - 1]}`]);
}
