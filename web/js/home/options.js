// The dialog in which a game is set up.

/** @import { Catalog, GameKind, SizeDefaults } from "api-types" */
/** @import { Choice } from "./choice.js" */
import { savedDecks } from "../decks/saved.js";
import { html, update } from "../dom.js";
import { mostSteps, stepsField, strengthChoices } from "../even/fields.js";
import { ratedGames } from "../even/ratings.js";
import { TermsPreview } from "../even/terms-preview.js";
import { deckName } from "../game/words.js";
import { explain, formatNumber, t } from "../i18n/index.js";
import { networkOffer } from "../network/offer.js";
import { noServerNote } from "../online/no-server.js";
import { prefs, setPrefs } from "../prefs.js";
import { button, dropdown, field, openDialog, segments, toggle } from "../shell/widgets.js";
import { COMMON_SIZES, lastChoice, newGame, startChosen, withChanges, withDefaults } from "./choice.js";
import { clockFields } from "./clock-fields.js";
import { nicknameField } from "./nickname.js";

const MAX_ROUNDS = 5;

/** @type {(from: number, to: number) => number[]} */
const range = (from, to) => Array.from({ length: Math.max(0, to - from + 1) }, (_, i) => from + i);

/**
 * It opens as it was left at the last start.
 * @param {GameKind | null} game Null for the one that was played last.
 * @param {Catalog} catalog
 * @param {Partial<Choice>} [preset]
 */
export function openOptions(game, catalog, preset = {}) {
  const choice = lastChoice(catalog, { ...preset, ...(game && { game }) });
  const fields = html("div", { class: "options" });
  const problem = html("p", { class: "note bad", role: "alert" });
  const start = html("button", { class: "button primary", name: "start" });
  const buttons = html("div", { class: "buttons" });
  const komiInput = html("input", { name: "komi", inputmode: "decimal", autocomplete: "off" });
  const offer = networkOffer(() => update(problem));
  const network = html("div");
  const preview = new TermsPreview();
  const ratingInput = html("input", { name: "friends-rating", type: "number", min: 100, max: 5000, required: true });
  komiInput.oninput = () => showTerms(Object.assign(choice, { komi: komiInput.value }));
  ratingInput.oninput = () => showTerms(Object.assign(choice, { friendsRating: ratingInput.valueAsNumber }));

  /** @param {Choice} choice */
  function showTerms(choice) {
    const { isEven, steps } = withDefaults(choice, catalog);
    const wanted = newGame(choice, catalog);
    const isTyped = isEven
      ? !wanted.even?.friend || choice.friend !== "rating" || ratingInput.validity.valid
      : Number.isFinite(wanted.komi);
    preview.show((isEven || steps > 0) && isTyped && !lacksServer(choice, catalog) ? wanted : null);
  }

  /** @param {Partial<Choice>} changes */
  function change(changes) {
    Object.assign(choice, withChanges(choice, changes));
    komiInput.value = withDefaults(choice, catalog).komi;
    showTerms(choice);
    update(fields, optionFields(choice, catalog, change, { komiInput, ratingInput }));
    const { computer } = withDefaults(choice, catalog);
    update(network, choice.opponent === "bot" && computer.opponent?.type === "rank" && offer);
    update(buttons, !lacksServer(choice, catalog) && start);
    update(problem);
    update(start, choice.opponent === "person" ? t.options.makeLink : t.options.start);
  }

  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    if (lacksServer(choice, catalog)) return;
    const wanted = newGame(choice, catalog);
    if (!wanted.even && !Number.isFinite(wanted.komi)) return update(problem, t.refusals["bad-komi"]);
    start.disabled = true;
    await startChosen(choice, catalog).catch((error) => update(problem, explain(error)));
    start.disabled = false;
  }

  ratingInput.valueAsNumber = choice.friendsRating;
  change({});
  // All that arrives late stands over the button and grows upwards, so that it moves neither that nor a field.
  const foot = html("div", { class: "options-foot" }, network, preview.element, problem, buttons);
  openDialog(t.options.title, html("form", { onsubmit: submit }, fields, foot));
}

/** @type {(choice: Choice, catalog: Catalog) => boolean} */
const lacksServer = ({ opponent }, { online }) => opponent === "person" && !online;

/**
 * @param {Choice} choice
 * @param {Catalog} catalog
 * @param {(changes: Partial<Choice>) => void} change
 * @param {Record<"komiInput" | "ratingInput", HTMLElement>} lasting Elements that outlive a change.
 */
function optionFields(choice, catalog, change, { komiInput, ratingInput }) {
  const words = t.options;
  const filled = withDefaults(choice, catalog);
  const { isDango, isEven, computer, color, computers, usual, size, handicap, steps, deck, rounds } = filled;
  /** @type {<Value>(values: readonly Value[], label: (value: Value) => string) => [Value, string][]} */
  const labelled = (values, label) => values.map((value) => [value, label(value)]);
  /** @type {<Key extends keyof Choice>(key: Key) => (value: Choice[Key]) => void} */
  const set = (key) => (value) => change({ [key]: value });

  const games = labelled(/** @type {const} */ (["dango", "go"]), (game) => t.common[game]);
  const opponents = labelled(/** @type {const} */ (["bot", "person", "same-screen"]), (type) => words.opponents[type]);
  const colors = labelled(/** @type {const} */ (["nigiri", "b", "w"]), (color) =>
    color === "nigiri" ? words.nigiri : t.common.colors[color],
  ).filter(([color]) => color !== "nigiri" || handicap + steps === 0);
  /** @type {[string, string][]} */
  const levels = computers.map(({ value, label }) => [value, label]);
  const sizes = labelled(
    catalog.sizes.map((entry) => entry.size),
    (lines) => `${lines}×${lines}`,
  );
  const commonSizes = labelled(COMMON_SIZES.map(String), (lines) => `${lines}×${lines}`);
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

  const clock = clockFields(choice.clock, set("clock"));
  const byOpponent = {
    bot: [
      dropdown("level", words.level, levels, computer.value, set("computer")),
      toggle("coach", words.coach, filled.isCoached, set("isCoached")),
    ],
    person: [nicknameField(), clock, toggle("public", words.public, choice.isPublic, set("isPublic"))],
    "same-screen": [clock, isDango && toggle("by-hand", words.byHand, choice.byHand, set("byHand"))],
  };
  const hasFairKomi = isDango && handicap + steps === 0 && usual.fair_komi !== usual.komi;
  const ownTerms = [
    isDango && stepsField(mostSteps(catalog, deck), steps, set("steps")),
    dropdown("handicap", isDango ? t.even.stonesLabel : words.handicap, handicaps, handicap, set("handicap")),
    field(words.komi, komiInput),
    hasFairKomi && fairKomiOffer(usual, choice, set("wantsFairKomi")),
    choice.opponent !== "same-screen" && segments("color", words.color, colors, color, set("color")),
  ];
  const withCards = [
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
    segments("common-size", words.size, commonSizes, String(size), (lines) => change({ size: Number(lines) })),
    dropdown("size", words.anySize, sizes, size, set("size")),
    ...byOpponent[choice.opponent],
    isDango
      ? dropdown("deck", words.deck, decks, deck, set("deck"))
      : dropdown("rules", words.rules, ruleSets, choice.rules, set("rules")),
    isDango && dropdown("rounds", words.rounds, labelled(range(1, MAX_ROUNDS), String), rounds, set("rounds")),
    filled.mayChooseEven && toggle("even", t.even.title, isEven, set("isEven")),
    ...(isEven ? strengthFields(choice, catalog, change, ratingInput) : ownTerms),
    ...(isDango ? withCards : []),
  ];
}

/**
 * @param {Choice} choice
 * @param {Catalog} catalog
 * @param {(changes: Partial<Choice>) => void} change
 * @param {HTMLElement} ratingInput
 */
function strengthFields({ game, opponent, friend }, catalog, change, ratingInput) {
  const rating = ratedGames(game).at(-1)?.rating.value;
  const say = (/** @type {string} */ strength) => {
    setPrefs({ strength });
    change({});
  };
  /** @type {[string, string][]} */
  const forFriend = [["rating", t.even.hasRating], ...strengthChoices(catalog)];
  const hasFriend = opponent !== "bot";
  const hasGuess = rating === undefined || (hasFriend && friend !== "rating");
  const notes = [rating !== undefined && t.even.yourRating(rating), hasGuess && t.even.fromBots];
  return [
    rating === undefined && dropdown("your-strength", t.even.you, strengthChoices(catalog), prefs.strength, say),
    hasFriend && dropdown("friend", t.even.friend, forFriend, friend, (friend) => change({ friend })),
    hasFriend && friend === "rating" && field(t.even.friendsRating, ratingInput),
    html("p", { class: "note about" }, notes.filter(Boolean).join(" ")),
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
