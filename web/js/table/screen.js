// The phone that lies beside a real board: one large card, and one button for what comes next.

/** @import { Color, RealGame, RealView, Tap } from "api-types" */
import { hrefOf } from "../backend/index.js";
import { stoneIcon } from "../board/stone-icon.js";
import { cardBack, cardFace, cardName, findCard } from "../cards/card.js";
import { explainWithDeck } from "../decks/errors.js";
import { classes, html, update } from "../dom.js";
import { t } from "../i18n/index.js";
import { prefs } from "../prefs.js";
import { focusOn } from "../shell/focus.js";
import { icon } from "../shell/icons.js";
import { speak } from "../shell/speech.js";
import { button } from "../shell/widgets.js";
import { showWhatIsLeft } from "./cards-left.js";
import { deal, storeRealGame } from "./real-game.js";
import { cardInWords, headline, remarks, spoken } from "./words.js";

export class DealerScreen {
  #heading = html("h1", { class: "visually-hidden" });
  #players = html("div", { class: "table-players" });
  #stage = html("div", { class: "table-stage" });
  #words = html("div", { class: "table-story" });
  #taps = html("div", { class: "table-taps" });
  #tools = html("div", { class: "table-tools" });
  #game;
  #view;
  #signal;
  #isAsking = false;
  #isStored = true;
  /** @type {unknown} */
  #failure = null;

  /**
   * @param {RealGame} game
   * @param {RealView} view
   * @param {AbortSignal} signal
   */
  constructor(game, view, signal) {
    this.#game = game;
    this.#view = view;
    this.#signal = signal;
    const parts = [this.#heading, this.#players, this.#stage, this.#words, this.#taps, this.#tools];
    this.element = html("div", { class: "real-table" }, parts);
    addEventListener("prefschange", () => this.#render(), { signal });
    this.#render();
  }

  /**
   * Nothing is stored or shown until the application has accepted the taps.
   * @param {Tap[]} taps
   */
  async #goTo(taps) {
    if (this.#isAsking) return;
    const game = { ...this.#game, taps };
    const isUndo = taps.length < this.#game.taps.length;
    const hadFocus = this.element.contains(document.activeElement);
    this.#isAsking = true;
    try {
      const view = await deal(game);
      if (this.#signal.aborted) return;
      [this.#game, this.#view, this.#failure] = [game, view, null];
      this.#isStored = storeRealGame(game);
      speak(isUndo ? `${t.paper.table.undone} ${spoken(view)}` : spoken(view));
    } catch (error) {
      this.#failure = error;
    }
    this.#isAsking = false;
    this.#render();
    if (hadFocus && !this.element.contains(document.activeElement)) {
      focusOn(this.#taps.querySelector("button:last-child") ?? this.#words);
    }
  }

  #render() {
    const words = t.paper.table;
    const view = this.#view;
    this.element.dataset.taps = String(this.#game.taps.length);
    update(this.#heading, t.screens.table[0]);
    update(this.#players, this.#player("b"), this.#player("w"));
    update(this.#stage, this.#shown());
    update(
      this.#words,
      html("h2", {}, headline(view)),
      html("p", { class: "visually-hidden" }, cardInWords(view)),
      html("p", {}, remarks(view).join(" ")),
      !view.turn && html("p", { class: "ordinary-go" }, words.ordinaryGo),
      !this.#isStored && html("p", { class: "note bad", role: "alert" }, words.notStored),
      this.#failure ? html("p", { class: "note bad", role: "alert" }, explainWithDeck(this.#failure)) : null,
    );
    const held = view.allowed.filter(({ type }) => type === "free" || type === "block");
    const next = view.allowed.filter((tap) => view.turn && !held.includes(tap));
    update(
      this.#taps,
      [...held, ...next].map((tap) => this.#tapButton(tap, next.includes(tap))),
    );
    update(
      this.#tools,
      button("undo", t.game.undo, () => this.#goTo(this.#game.taps.slice(0, -1)), {
        look: "quiet",
        icon: "undo",
        disabled: !view.last,
      }),
      prefs.tracker && button("left", words.left, () => showWhatIsLeft(this.#view), { look: "quiet", icon: "gallery" }),
      html("a", { class: "button quiet", href: hrefOf("/table/new") }, icon("cards"), words.newGame),
    );
  }

  /** @param {Color} color */
  #player(color) {
    const { pile, held, round, deck, last } = this.#view;
    const { rounds } = this.#game;
    const words = t.paper.table;
    const left = pile[color].length;
    const heldCards = deck.cards.flatMap((card) => {
      const copies = held[color].filter((id) => id === card.id).length;
      return copies === 0 ? [] : html("li", {}, cardName(card), copies > 1 && ` ×${copies}`);
    });
    return html(
      "div",
      { class: classes("table-player", (last?.tap.by ?? "b") === color && "shown"), "data-color": color },
      html("strong", {}, disc(color), t.common.colors[color]),
      html("p", {}, words.cardsLeft(left), left > 0 && rounds > 1 && `, ${t.game.round(round[color], rounds)}`),
      heldCards.length > 0 && html("ul", { "aria-label": words.held }, heldCards),
    );
  }

  #shown() {
    const { last, deck } = this.#view;
    const card = findCard(deck, last?.card);
    if (!last) return html("div", {}, cardBack("b"));
    const { by, type } = last.tap;
    if (!card) return html("div", { class: "plain-stone" }, disc(by));
    // The tap number makes a second draw of the same card a new element, so that its flip animation plays.
    return html(
      "div",
      { "data-tap": this.#game.taps.length },
      type === "draw" ? html("span", { class: "turning" }, cardFace(card, by), cardBack(by)) : cardFace(card, by),
      last.doubling === "used" && html("span", { class: "twice" }, "×2"),
    );
  }

  /**
   * @param {Tap} tap
   * @param {boolean} isNext
   */
  #tapButton({ by, type }, isNext) {
    const { taps, drawAgain } = t.paper.table;
    const label = type === "draw" && this.#view.doubled ? drawAgain : taps[type];
    return html(
      "button",
      {
        type: "button",
        name: isNext ? "next" : `${type}-${by}`,
        class: classes("button", isNext && `next-tap of-${by}`),
        onclick: () => this.#goTo([...this.#game.taps, { by, type }]),
      },
      label(t.common.colors[by]),
    );
  }
}

/** @param {Color} color The words beside it name the colour too. */
function disc(color) {
  return html("span", { "aria-hidden": "true" }, stoneIcon(color));
}
