// Lays out the game screen, and draws it again when the session changes.

/** @import { View } from "api-types" */
/** @import { Session } from "./session.js" */
import { sgfUrl } from "../api.js";
import { Board } from "../board/board.js";
import { classes, html, update } from "../dom.js";
import { formatNumber, t } from "../i18n/index.js";
import { prefs } from "../prefs.js";
import { icon } from "../shell/icons.js";
import { button, confirmDialog } from "../shell/widgets.js";
import { cardTable } from "./card-table.js";
import { countTable } from "./count.js";
import { logItem } from "./log.js";
import { Narrator } from "./narrator.js";
import { announce } from "./news.js";
import { playerPanel } from "./players.js";
import { promptOf } from "./prompt.js";
import { sceneOf } from "./scene.js";
import { trackerItems } from "./tracker.js";
import { describeOpponent, gameTitle } from "./words.js";

const DOUBLE_CLICK_MS = 350;

export class GameScreen {
  #heading = html("h1", { class: "unseen" });
  #players = html("div", { class: "players" });
  #banners = html("div", { class: "banners", role: "status" });
  #narrator = new Narrator();
  #cards = html("div", { class: "card-table" });
  #words = html("div", { class: "prompt-words" });
  #coach = html("div", { class: "coach" });
  #count = html("div", { class: "prompt-count" });
  #buttons = html("div", { class: "buttons" });
  #tools = html("div", { class: "tools" });
  #trackerTitle = html("h2");
  #trackerList = html("ul");
  #tracker = html("section", { class: "tracker" }, this.#trackerTitle, this.#trackerList);
  #logTitle = html("h2");
  #logList = html("ol");
  #logScroller = html("div", { class: "log-scroller", tabindex: 0, role: "group" }, this.#logList);
  #facts = html("p", { class: "game-facts" });
  /** @type {View | null} */
  #shown = null;
  #shownPrefs = "";

  /** @param {number} size */
  constructor(size) {
    this.board = new Board(size);
    this.element = html(
      "div",
      { class: "game" },
      this.#heading,
      this.#players,
      html("div", { class: "board-place" }, this.board.element, this.#banners),
      html(
        "div",
        { class: "prompt", onclick: this.#restAfterClick },
        this.#cards,
        this.#words,
        this.#coach,
        this.#count,
        this.#buttons,
      ),
      this.#tools,
      this.#tracker,
      html("section", { class: "log" }, this.#logTitle, this.#logScroller, this.#facts),
    );
  }

  /**
   * After a press, another button may appear in the same place, even the other player's. So the
   * prompt takes no second click for a moment. Turning a shape may be as quick as one likes.
   * @param {MouseEvent & { currentTarget: Element }} event
   */
  #restAfterClick({ target, currentTarget, detail }) {
    if (detail === 0 || !(target instanceof Element) || !target.closest("button:not(.icon-only)")) return;
    currentTarget.classList.add("resting");
    setTimeout(() => currentTarget.classList.remove("resting"), DOUBLE_CLICK_MS);
  }

  /** @param {Session} session */
  render(session) {
    const { view } = session;
    const focused = this.element.querySelector(":focus-visible");
    this.element.dataset.seq = String(view.seq);
    this.#renderBoard(session);
    this.#renderPrompt(session);
    update(this.#players, playerPanel(session, "b"), playerPanel(session, "w"));
    update(this.#tools, tools(session));
    // The keys must not be left on a button that has gone.
    if (focused && !this.element.querySelector(":focus:not(:disabled)")) this.board.element.focus();

    // The long lists change only with the game, not with the pointer.
    if (view === this.#shown && JSON.stringify(prefs) === this.#shownPrefs) return;
    if (this.#shown && view.seq > this.#shown.seq) announce(this.#shown, view, this.#banners);
    this.#renderLists(session);
    this.#shown = view;
    this.#shownPrefs = JSON.stringify(prefs);
  }

  /** @param {Session} session */
  #renderBoard(session) {
    const { view, draft } = session;
    this.board.show(view.state.board, sceneOf(session));
    this.board.element.classList.toggle("staging", Boolean(draft));
  }

  /** @param {Session} session */
  #renderPrompt(session) {
    const { view, draft, coach, remark } = session;
    const { title, text, note, buttons } = promptOf(session);
    this.#narrator.tell(view, { title, text, note }, remark?.text);
    update(this.#cards, cardTable(session));
    this.#cards.classList.toggle("in-play", view.state.card !== null);
    update(
      this.#words,
      html("h2", {}, title),
      html("p", {}, text),
      html("p", { class: classes("note", note?.tone) }, note?.text),
    );
    update(this.#coach, coach && [html("img", { src: "/img/icon.svg", alt: coach.name }), html("p", {}, remark?.text)]);
    update(this.#count, view.count && countTable(view.count));
    update(this.#buttons, buttons);

    // The picture on the drawn card lies the way that the shape is held.
    const { turns = 0, flipped = false } = draft?.staging.pose ?? {};
    this.#cards.style.setProperty("--pose", `rotate(${90 * turns}deg) scaleX(${flipped ? -1 : 1})`);
  }

  /** @param {Session} session */
  #renderLists({ view, seats }) {
    const { setup, state } = view;
    document.title = `${gameTitle(setup)} · ${describeOpponent(setup)}`;
    update(this.#heading, gameTitle(setup));

    const hasTracker = prefs.tracker && Boolean(view.choices) && state.pile.b.length + state.pile.w.length > 0;
    this.#tracker.hidden = !hasTracker;
    const rounds = setup.cards?.rounds ?? 1;
    update(this.#trackerTitle, t.game.tracker, rounds > 1 && ` · ${t.game.round(state.round[state.turn], rounds)}`);
    update(this.#trackerList, hasTracker ? trackerItems(view, seats.w && !seats.b ? "w" : "b") : []);

    update(this.#logTitle, t.game.log);
    this.#logScroller.setAttribute("aria-label", t.game.log);
    update(
      this.#logList,
      view.log.map((entry) => logItem(entry, view.deck)),
    );
    update(this.#facts, facts(view).join(" · "));
  }
}

/** @param {Session} session */
function tools(session) {
  const { view, token, choices } = session;
  const isCasual = view.setup.opponent.type !== "person";
  const resign = () => {
    const question =
      view.setup.opponent.type === "same-screen" ? t.game.resignAs(session.view.state.turn) : t.game.resignQuestion;
    confirmDialog(question, t.game.resign, () => session.act({ type: "resign" }));
  };
  const playing = [
    isCasual &&
      button("undo", t.game.undo, () => session.act({ type: "undo" }), {
        look: "quiet",
        icon: "undo",
        disabled: !view.can_undo,
      }),
    isCasual && button("hint", t.game.hint, () => session.hint(), { look: "quiet", icon: "hint", disabled: !choices }),
    button("resign", t.game.resign, resign, { look: "quiet", icon: "resign" }),
  ];
  const download = html(
    "a",
    { class: "button quiet", href: sgfUrl(view.id), download: true, title: t.game.download },
    icon("download"),
    "SGF",
  );
  return [...(token && !view.result ? playing : []), download];
}

/** @param {View} view */
function facts({ setup }) {
  const { cards } = setup;
  return [
    gameTitle(setup),
    describeOpponent(setup),
    `${t.options.komi} ${formatNumber(setup.komi)}`,
    setup.handicap > 0 && `${t.options.handicap} ${setup.handicap}`,
    !cards && `${t.options.rules}: ${t.options.ruleSets[setup.rules]}`,
    cards && !cards.mirror && t.game.noMirror,
    cards?.passing && t.options.passing,
  ].filter(Boolean);
}
