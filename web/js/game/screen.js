// Lays out the game screen, and draws it again when the session changes.

/** @import { View } from "api-types" */
/** @import { ClubPart } from "../club/in-game.js" */
/** @import { GameSession } from "./session.js" */
import { Board } from "../board/board.js";
import { classes, html, update } from "../dom.js";
import { handicapNote } from "../even/handicap.js";
import { t } from "../i18n/index.js";
import { networkOffer } from "../network/offer.js";
import { Chat } from "../online/chat.js";
import { showDeal } from "../online/dialogs.js";
import { absenceRule } from "../online/prompts.js";
import { prefs } from "../prefs.js";
import { setTitle } from "../shell/title.js";
import { button } from "../shell/widgets.js";
import { Announcer } from "./announcer.js";
import { logItem } from "./log.js";
import { boardMarks, boardRows } from "./marks.js";
import { renderPlayer } from "./players.js";
import { PromptPanel } from "./prompt-panel.js";
import { recentCards } from "./recent-cards.js";
import { helpTools, tools } from "./tools.js";
import { trackerItems } from "./tracker.js";
import { describeOpponent, describeSettings, gameTitle } from "./words.js";

export class GameScreen {
  #heading = html("h1", { class: "visually-hidden" });
  #players = { b: html("div", { "data-color": "b" }), w: html("div", { "data-color": "w" }) };
  #announcer = new Announcer();
  #prompt = new PromptPanel();
  #recent = html("ul", { class: "recent-cards" });
  #help = html("div", { class: "tools" });
  #tools = html("div", { class: "tools" });
  #handicap = html("div", { class: "handicap-note" });
  #standIn = html("p", { class: "note" });
  #trackerTitle = html("h2");
  #trackerList = html("ul");
  #tracker = html("section", { class: "tracker" }, this.#trackerTitle, this.#trackerList);
  #logTitle = html("h2");
  #logList = html("ol");
  #logScroller = html("div", { class: "log-scroller", tabindex: 0, role: "group" }, this.#logList);
  #facts = html("p", { class: "game-facts" });
  /** @type {View | null} */
  #shown = null;
  /** @type {GameSession["scene"]} */
  #scene = null;
  #shownPrefs = "";
  #place;

  /**
   * @param {GameSession} session
   * @param {{ hasServer: boolean, club: ClubPart | null }} place
   */
  constructor(session, place) {
    this.#place = place;
    const { view, isRemote, token } = session;
    this.board = new Board(view.setup.size);
    const hasChat = isRemote && token && (place.club?.hasChat ?? true);
    this.chat = hasChat ? new Chat(view, session, (line) => this.#announcer.show(line, "aside")) : null;
    const needsNetwork = view.setup.opponent.type === "rank" && !view.result;
    const network =
      needsNetwork &&
      html(
        "div",
        { class: "network-needed" },
        this.#standIn,
        networkOffer(() => {}),
      );
    this.element = html(
      "div",
      { class: classes("game match", view.deck && "with-cards", session.coach && "coached") },
      this.#heading,
      this.#announcer.element,
      html("div", { class: "players" }, this.#players.b, this.#players.w),
      html("div", { class: "board-place" }, this.board.element),
      this.#prompt.element,
      html(
        "div",
        { class: "under-prompt" },
        html("div", { class: "help-row" }, this.#recent, this.#help),
        this.#tools,
        this.#handicap,
        network,
        this.chat?.element,
      ),
      this.#tracker,
      html("section", { class: "log" }, this.#logTitle, this.#logScroller, this.#facts),
    );
  }

  /** @param {GameSession} session */
  render(session) {
    const { view, scene, draft } = session;
    const focused = this.element.querySelector(":focus-visible");
    this.element.dataset.seq = String(view.seq);
    this.element.classList.toggle("in-scene", Boolean(scene?.card));
    this.element.classList.toggle("ended", Boolean(view.result));
    this.board.show(boardRows(session), boardMarks(session), session.show.stoneMs);
    this.board.element.classList.toggle("staging", Boolean(draft && !scene));
    if (scene !== this.#scene && scene?.replay) this.board.element.scrollIntoView({ block: "nearest" });
    this.#scene = scene;
    this.tick(session);
    this.#renderTitle(session);
    update(this.#help, helpTools(session));
    update(
      this.#tools,
      tools(session, this.#place.hasServer),
      this.#place.club?.tools(Boolean(session.token) && !view.result),
    );

    // The long lists change only with the game, not with the pointer.
    if (view !== this.#shown || JSON.stringify(prefs) !== this.#shownPrefs) {
      if (this.#shown && view.seq > this.#shown.seq) this.#announcer.announce(this.#shown, session);
      this.#renderLists(session);
      this.chat?.render();
      this.#shown = view;
      this.#shownPrefs = JSON.stringify(prefs);
    }
    // If the focused button was removed, keyboard users need the focus somewhere useful.
    if (focused && !this.element.querySelector(":focus:not(:disabled)")) this.board.element.focus();
  }

  /**
   * Draws the parts that change with time alone.
   * @param {GameSession} session
   */
  tick(session) {
    renderPlayer(this.#players.b, session, "b");
    renderPlayer(this.#players.w, session, "w");
    this.#prompt.render(session);
    this.#announcer.watchClock(session);
  }

  /** @param {GameSession} session */
  #renderTitle({ view, seats, isRemote, needsAction }) {
    setTitle(isRemote && needsAction && `● ${t.game.yourTurn}`, gameTitle(view.setup), describeOpponent(view, seats));
    update(this.#heading, gameTitle(view.setup));
  }

  /** @param {GameSession} session */
  #renderLists(session) {
    const { view, seats } = session;
    const { setup, state, deal } = view;
    const hasTracker = prefs.tracker && Boolean(view.choices) && state.pile.b.length + state.pile.w.length > 0;
    this.#tracker.hidden = !hasTracker;
    const rounds = setup.cards?.rounds ?? 1;
    update(this.#trackerTitle, t.game.tracker, rounds > 1 && ` · ${t.game.round(state.round[state.turn], rounds)}`);
    update(this.#trackerList, hasTracker ? trackerItems(view, seats.w && !seats.b ? "w" : "b") : []);

    this.#recent.setAttribute("aria-label", t.scene.recent);
    update(this.#recent, recentCards(session));
    update(this.#handicap, handicapNote(view.deck));
    update(this.#standIn, t.network.standIn);
    update(this.#logTitle, t.game.log);
    this.#logScroller.setAttribute("aria-label", t.game.log);
    update(
      this.#logList,
      view.log.map((entry) => logItem(entry, view.deck)),
    );
    const facts = [gameTitle(setup), describeOpponent(view, seats), ...describeSettings(setup)];
    const limit = session.token && !view.result && view.absence_limit_ms;
    update(
      this.#facts,
      facts.join(" · "),
      deal && [" · ", button("deal", `${t.online.deal.title}: ${deal.hash.slice(0, 8)}…`, () => showDeal(deal))],
      limit ? [html("br"), absenceRule(limit)] : null,
    );
  }
}
