// Sets up a game at a real board.

/** @import { Catalog } from "api-types" */
import { hrefOf } from "../backend/index.js";
import { explainWithDeck } from "../decks/errors.js";
import { deckDropdown, deckFields } from "../decks/source.js";
import { html, update } from "../dom.js";
import { mostSteps, pointsOffKomi, stepsField } from "../even/fields.js";
import { formatNumber, t } from "../i18n/index.js";
import { randomHex } from "../random.js";
import { navigate } from "../shell/navigation.js";
import { oneAtATime } from "../shell/taps.js";
import { dropdown, segments } from "../shell/widgets.js";
import { deal, storedRealGame, storeRealGame } from "./real-game.js";

const SIZES = ["9", "13", "19"];
const ROUNDS = [1, 2, 3, 4, 5];

/**
 * @param {HTMLElement} root
 * @param {{ catalog: Catalog, deck: string, hasFailed: boolean }} start
 * @param {AbortSignal} signal
 */
export function showSetup(root, { catalog, deck, hasFailed }, signal) {
  const choice = { size: "13", deck, rounds: 1, steps: 0 };
  const page = html("div", { class: "paper-page table-setup" });
  const cards = html("div", { class: "table-cards" });
  const problem = html("p", { class: "note bad", role: "alert" });
  const reminder = html("p", { class: "note" });
  const usualFor = (/** @type {string} */ size) =>
    catalog.sizes.find((entry) => String(entry.size) === size) ?? catalog.sizes[0];

  /** @param {string} size */
  function chooseSize(size) {
    const usual = usualFor(size);
    const isOwn = "deck_file" in deckFields(choice.deck);
    Object.assign(choice, { size, rounds: usual.rounds, deck: isOwn ? choice.deck : usual.deck });
    renderCards();
  }

  const start = oneAtATime(async () => {
    const game = {
      ...deckFields(choice.deck),
      rounds: choice.rounds,
      steps: choice.steps,
      seed: randomHex(16),
      taps: [],
    };
    try {
      await deal(game);
      if (signal.aborted) return;
      storeRealGame(game);
      navigate("/table", { replace: true });
    } catch (error) {
      update(problem, explainWithDeck(error));
    }
  });

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    start();
  }

  function renderCards() {
    const change = (/** @type {Partial<typeof choice>} */ changes) => {
      Object.assign(choice, changes);
      renderCards();
    };
    const most = mostSteps(catalog, choice.deck);
    choice.steps = Math.min(choice.steps, most);
    const komi = usualFor(choice.size).komi - pointsOffKomi(catalog, choice.steps);
    update(reminder, t.paper.table.reminder(formatNumber(komi)), choice.steps > 0 && ` ${t.even.rule}`);
    update(
      cards,
      deckDropdown(catalog, choice.deck, (deck) => change({ deck })),
      dropdown(
        "rounds",
        t.options.rounds,
        ROUNDS.map((rounds) => [rounds, String(rounds)]),
        choice.rounds,
        (rounds) => change({ rounds }),
      ),
      stepsField(most, choice.steps, (steps) => change({ steps })),
    );
  }

  function render() {
    const words = t.paper.table;
    const hasGame = Boolean(storedRealGame()?.taps.length);
    renderCards();
    update(problem, hasFailed && words.notOpened);
    update(
      page,
      html("header", {}, html("h1", {}, t.screens.table[0]), html("p", { class: "note" }, words.about)),
      html(
        "form",
        { class: "sheet", onsubmit: submit },
        segments(
          "size",
          t.options.size,
          SIZES.map((size) => [size, `${size}×${size}`]),
          choice.size,
          chooseSize,
        ),
        cards,
        reminder,
        hasGame && html("p", { class: "note" }, words.replaces),
        problem,
        html("button", { class: "button primary", name: "start" }, words.start),
        hasGame && html("a", { class: "button", href: hrefOf("/table") }, words.backToGame),
      ),
    );
  }

  root.append(page);
  addEventListener("prefschange", render, { signal });
  render();
}
