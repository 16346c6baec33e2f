// The home page's big button, which starts what was played last, with the switches over it.

/** @import { Catalog } from "api-types" */
/** @import { Choice } from "./choice.js" */
import * as api from "../api.js";
import { Board } from "../board/board.js";
import { cardFace, findCard } from "../cards/card.js";
import { classes, html } from "../dom.js";
import { GAMES } from "../even/ratings.js";
import { explain, t } from "../i18n/index.js";
import { repeatable } from "../shell/taps.js";
import { button } from "../shell/widgets.js";
import { COMMON_SIZES, lastChoice, startChosen, withDefaults } from "./choice.js";
import { storedChoice } from "./last-choice.js";
import { openOptions } from "./options.js";

const SHOWN_CARDS = ["dango", "ponnuki", "replace"];
const SHOWN_BOARD = [".......", "..XO...", ".X.XO..", "..XO.O.", "..XXO..", "...XO..", "......."];

export class PlayOffer {
  /** @type {Partial<Choice>} What the switches have changed. */
  picked = {};
  #isStarting = false;
  /** @type {unknown} */
  #failure = null;
  #catalog;
  #changed;

  /**
   * @param {Catalog} catalog
   * @param {() => void} changed
   */
  constructor(catalog, changed) {
    this.#catalog = catalog;
    this.#changed = changed;
  }

  render() {
    // One who has never been asked takes Black.
    const choice = lastChoice(this.#catalog, { color: storedChoice("play").color ?? "b", ...this.picked });
    const { size, computer } = withDefaults(choice, this.#catalog);
    const against =
      choice.opponent !== "bot"
        ? t.home.opponents[choice.opponent]
        : computer.opponent
          ? `${t.game.computer}: ${computer.name}`
          : t.home.withComputer;
    const play = button("play", t.home.play(choice.game, size), () => this.#start(choice), { look: "primary" });
    play.append(html("small", {}, against));
    // On a first visit to the site, the engine may take some seconds more to arrive.
    const status = this.#failure ? explain(this.#failure) : this.#isStarting && t.home.loading;
    return html(
      "section",
      { class: "offer" },
      html(
        "div",
        { class: "offer-picture", "aria-hidden": "true" },
        choice.game === "dango" ? fanOfCards(this.#catalog) : smallBoard(),
      ),
      html(
        "div",
        { class: "switch" },
        GAMES.map((game) => this.#switch(game, t.common[game], game === choice.game, { game })),
      ),
      html(
        "div",
        { class: "switch" },
        COMMON_SIZES.map((lines) => this.#switch(lines, `${lines}×${lines}`, lines === size, { size: lines })),
      ),
      html(
        "div",
        { class: "buttons" },
        play,
        button("options", t.home.options, () => this.#openOptions(), { look: "quiet", icon: "settings" }),
        html("p", { class: classes("note", this.#failure ? "bad" : "slow"), role: "status" }, status),
      ),
    );
  }

  /** @type {(name: string | number, label: string, isOn: boolean, changes: Partial<Choice>) => HTMLElement} */
  #switch(name, label, isOn, changes) {
    const onclick = () => {
      Object.assign(this.picked, changes);
      this.#changed();
    };
    return repeatable(
      html("button", { type: "button", name: `pick-${name}`, "aria-pressed": String(isOn), onclick }, label),
    );
  }

  #openOptions() {
    openOptions(null, this.#catalog, this.picked);
  }

  /** @param {Choice} choice */
  async #start(choice) {
    if (this.#isStarting) return;
    this.#isStarting = true;
    this.#failure = null;
    this.#changed();
    await startChosen(choice, this.#catalog).catch((failure) => {
      this.#isStarting = false;
      // The options offer the network, or another opponent.
      if (api.isRefusal(failure, "needs-network")) this.#openOptions();
      else this.#failure = failure;
      this.#changed();
    });
  }
}

/** @param {Catalog} catalog */
function fanOfCards(catalog) {
  const cards = SHOWN_CARDS.flatMap((id) => findCard(catalog.decks[0], id) ?? []);
  return html(
    "div",
    { class: "fan" },
    cards.map((card, index) => cardFace(card, index === 0 ? "w" : "b")),
  );
}

function smallBoard() {
  const board = new Board(SHOWN_BOARD.length, { coordinates: false });
  board.show(SHOWN_BOARD);
  return board.element;
}
