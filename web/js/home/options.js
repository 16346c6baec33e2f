// The dialog in which a game is set up.

/** @import { Catalog, GameKind, NewGame, RuleSet, SizeDefaults, TimeControl } from "api-types" */
import { savedDecks } from "../decks/saved.js";
import { html, update } from "../dom.js";
import { deckName } from "../game/words.js";
import { explain, formatNumber, t } from "../i18n/index.js";
import { startGame } from "../my-games.js";
import { networkOffer } from "../network/offer.js";
import { noServerNote } from "../online/no-server.js";
import { prefs } from "../prefs.js";
import { button, dropdown, field, openDialog, segments, toggle } from "../shell/widgets.js";
import { clockFields } from "./clock-fields.js";
import { computersFor, rememberComputer, usualComputer, usualSize } from "./computers.js";
import { nicknameField } from "./nickname.js";

/**
 * What the player has chosen. Null means the default for the game and the board.
 * @typedef {object} Choice
 * @property {GameKind} game
 * @property {number | null} size
 * @property {"bot" | "person" | "same-screen"} opponent
 * @property {string | null} computer The value of one in its menu.
 * @property {"nigiri" | "b" | "w"} color
 * @property {number} handicap
 * @property {string | null} komi As it was typed.
 * @property {boolean} wantsFairKomi Instead of the komi of the published rules, in an even game of Dango.
 * @property {RuleSet} rules
 * @property {TimeControl | null} clock
 * @property {boolean} isPublic
 * @property {boolean} byHand Whether the players draw real cards.
 * @property {string | null} deck The name of one of the server's, or the id of one of this browser's.
 * @property {number | null} rounds
 * @property {boolean} mirror
 * @property {boolean} passing
 */

const MAX_ROUNDS = 5;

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
    computer: null,
    color: "nigiri",
    handicap: 0,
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
  const fields = html("div", { class: "options" });
  const problem = html("p", { class: "note bad", role: "alert" });
  const start = html("button", { class: "button primary", name: "start" });
  const buttons = html("div", { class: "buttons" });
  const komiInput = html("input", { name: "komi", inputmode: "decimal", autocomplete: "off" });
  const offer = networkOffer(() => update(problem));
  komiInput.oninput = () => Object.assign(choice, { komi: komiInput.value });

  /** @param {Partial<Choice>} changes */
  function change(changes) {
    // A komi that was typed for one kind of game is seldom meant for another.
    const resetsKomi = ["game", "handicap", "wantsFairKomi"].some((name) => name in changes);
    Object.assign(choice, changes, resetsKomi && { komi: null });
    komiInput.value = withDefaults(choice, catalog).komi;
    update(fields, optionFields(choice, catalog, change, { komiInput, offer }));
    update(buttons, !lacksServer(choice, catalog) && start);
    update(problem);
    update(start, choice.opponent === "person" ? t.options.makeLink : t.options.start);
  }

  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    if (lacksServer(choice, catalog)) return;
    const wanted = newGame(choice, catalog);
    if (!Number.isFinite(wanted.komi)) return update(problem, t.refusals["bad-komi"]);
    start.disabled = true;
    await startGame(wanted).then(
      () => rememberComputer(wanted.opponent, wanted.game),
      (error) => update(problem, explain(error)),
    );
    start.disabled = false;
  }

  change(preset);
  openDialog(t.options.title, html("form", { onsubmit: submit }, fields, problem, buttons));
}

/** @type {(choice: Choice, catalog: Catalog) => boolean} */
const lacksServer = ({ opponent }, { online }) => opponent === "person" && !online;

/**
 * The choice with every default filled in.
 * @param {Choice} choice
 * @param {Catalog} catalog
 */
function withDefaults(choice, catalog) {
  const isDango = choice.game === "dango";
  const size = choice.size ?? usualSize(choice.game);
  const usual = catalog.sizes.find((entry) => entry.size === size) ?? catalog.sizes[0];
  const handicap = Math.min(choice.handicap, usual.max_handicap);
  const dangoKomi = choice.wantsFairKomi ? usual.fair_komi : usual.komi;
  const evenKomi = isDango ? dangoKomi : catalog.komi.go_by_rules[choice.rules];
  const komi = choice.komi ?? formatNumber(handicap > 0 ? catalog.komi.handicap : evenKomi);
  const computers = computersFor(catalog, choice.game, size);
  const { deck, rounds } = choice;
  return {
    computer: computers.find(({ value }) => value === choice.computer) ?? usualComputer(computers, choice.game),
    // Nigiri could give the handicap to the wrong player.
    color: handicap > 0 && choice.color === "nigiri" ? "b" : choice.color,
    computers,
    usual,
    isDango,
    size,
    handicap,
    komi,
    deck: deck ?? usual.deck,
    rounds: rounds ?? usual.rounds,
  };
}

/**
 * @param {Choice} choice
 * @param {Catalog} catalog
 * @returns {NewGame}
 */
function newGame(choice, catalog) {
  const { game, opponent, rules, mirror, passing, clock } = choice;
  const { isDango, computer, color, size, handicap, komi, deck, rounds } = withDefaults(choice, catalog);
  const own = savedDecks().find(({ id }) => id === deck);
  const cards = own ? { deck_file: own.file } : { deck };
  return {
    game,
    size,
    handicap,
    komi: Number(komi.trim().replace(",", ".").replace("−", "-") || Number.NaN),
    opponent: opponent === "bot" ? computer.opponent : { type: opponent },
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
 * @param {{ komiInput: HTMLInputElement, offer: HTMLElement }} lasting Elements that outlive a change.
 */
function optionFields(choice, catalog, change, { komiInput, offer }) {
  const words = t.options;
  const { isDango, computer, color, computers, usual, size, handicap, deck, rounds } = withDefaults(choice, catalog);
  /** @type {<Value>(values: readonly Value[], label: (value: Value) => string) => [Value, string][]} */
  const labelled = (values, label) => values.map((value) => [value, label(value)]);
  /** @type {<Key extends keyof Choice>(key: Key) => (value: Choice[Key]) => void} */
  const set = (key) => (value) => change({ [key]: value });

  const games = labelled(/** @type {const} */ (["dango", "go"]), (game) => t.common[game]);
  const opponents = labelled(/** @type {const} */ (["bot", "person", "same-screen"]), (type) => words.opponents[type]);
  const colors = labelled(/** @type {const} */ (["nigiri", "b", "w"]), (color) =>
    color === "nigiri" ? words.nigiri : t.common.colors[color],
  ).filter(([color]) => color !== "nigiri" || handicap === 0);
  /** @type {[string, string][]} */
  const levels = computers.map(({ value, label }) => [value, label]);
  const sizes = labelled(
    catalog.sizes.map((entry) => entry.size),
    (lines) => `${lines}×${lines}`,
  );
  const handicaps = labelled([0, ...range(2, usual.max_handicap)], (stones) =>
    stones === 0 ? words.none : String(stones),
  );
  /** @type {[string, string][]} */
  const decks = catalog.decks.map(({ name, cards }) => [
    name,
    `${deckName(name)} (${cards.reduce((sum, { count }) => sum + count, 0)})`,
  ]);
  for (const { id, name } of savedDecks()) decks.push([id, `${words.ownDeck}: ${name}`]);
  const ruleSets = labelled(catalog.rules, (rules) => words.ruleSets[rules]);

  const colorField = segments("color", words.color, colors, color, set("color"));
  const clock = clockFields(choice.clock, set("clock"));
  const byOpponent = {
    bot: [
      dropdown("level", words.level, levels, computer.value, set("computer")),
      computer.opponent.type === "rank" && offer,
      colorField,
    ],
    person: [nicknameField(), clock, colorField, toggle("public", words.public, choice.isPublic, set("isPublic"))],
    "same-screen": [clock, isDango && toggle("by-hand", words.byHand, choice.byHand, set("byHand"))],
  };
  const withCards = [
    dropdown("deck", words.deck, decks, deck, set("deck")),
    dropdown("rounds", words.rounds, labelled(range(1, MAX_ROUNDS), String), rounds, set("rounds")),
    toggle("mirror", words.mirror, choice.mirror, set("mirror")),
    toggle("passing", words.passing, choice.passing, set("passing")),
  ];
  const firstFields = [
    segments("game", words.game, games, choice.game, set("game")),
    segments("opponent", words.opponent, opponents, choice.opponent, set("opponent")),
  ];
  if (lacksServer(choice, catalog)) return [...firstFields, noServerNote()];
  return [
    ...firstFields,
    ...byOpponent[choice.opponent],
    dropdown("size", words.size, sizes, size, set("size")),
    dropdown("handicap", words.handicap, handicaps, handicap, set("handicap")),
    field(words.komi, komiInput),
    isDango && handicap === 0 && usual.fair_komi !== usual.komi && fairKomiOffer(usual, choice, set("wantsFairKomi")),
    ...(isDango ? withCards : [dropdown("rules", words.rules, ruleSets, choice.rules, set("rules"))]),
  ];
}

/**
 * Switches between the komi of the published rules and the measured one.
 * @type {(usual: SizeDefaults, choice: Choice, choose: (wantsFairKomi: boolean) => void) => HTMLElement}
 */
function fairKomiOffer({ komi, fair_komi }, { wantsFairKomi }, choose) {
  const [article, fair] = [formatNumber(komi), formatNumber(fair_komi)];
  return html(
    "div",
    { class: "fair-komi" },
    html("span", { class: "note" }, t.options.fairKomi(article, fair)),
    button("fair-komi", t.options.useKomi(wantsFairKomi ? article : fair), () => choose(!wantsFairKomi)),
  );
}

/**
 * @param {Catalog} catalog
 * @returns {[number, string][]}
 */
export function levelChoices({ levels }) {
  return range(1, levels).map((level) => [level, `${level}. ${t.levels[level - 1]}`]);
}
