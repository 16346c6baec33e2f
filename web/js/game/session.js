// One game as this browser plays it: the server's view, and what the player is in the middle of.

/** @import { Action, BlockView, Estimate, LogEntry, Pulse, Recap, Seats, View } from "api-types" */
/** @import { Cell } from "../board/geometry.js" */
/** @import { Scene } from "./scenes.js" */
import * as api from "../api.js";
import { opponent, vertexOf } from "../board/geometry.js";
import { pickCard } from "../cards/picker.js";
import { Coach } from "../coach/coach.js";
import { followRating, noteHint, ratedGame } from "../even/game-rating.js";
import { keepingUp } from "../even/ratings.js";
import { t } from "../i18n/index.js";
import { Draft } from "../move/draft.js";
import { startGame, storedGame } from "../my-games.js";
import { askForNetwork } from "../network/dialog.js";
import { prefs } from "../prefs.js";
import { download } from "../shell/download.js";
import { Requests } from "../shell/requests.js";
import { CardShow } from "./card-show.js";
import { estimateOf } from "./estimate.js";
import { PlayerView } from "./player-view.js";
import { markingOf, send } from "./sending.js";

/** Long enough to read a card that is about to be covered by the next. */
const AUTO_DRAW_MS = 1100;

export class GameSession extends PlayerView {
  /** @type {Draft | null} The move being staged, whenever this browser has one to make. */
  draft = null;
  /** @type {BlockView | null} The block that is shown for confirming. */
  block = null;
  /** @type {string[]} Gaps in the borders, shown before a pass. */
  openBorders = [];
  /** @type {Action["type"] | "pass" | null} What the last hint said. */
  advice = null;
  /** @type {Estimate | null} This position's, while it is shown. */
  estimate = null;
  /** @type {Recap | null} */
  recap = null;
  /** @type {Action | null} An action that got no answer. It is sent again when the connection is back. */
  unsent = null;
  /** Whether the opponent was the last to change the dead stones. */
  hasNewMarking = false;
  /** @type {number | null} The server time at which the connection was lost, if it is known. */
  offlineSince = null;
  isOnline = true;
  /** @type {string[] | null} A point of each group that the player last asked to be dead. */
  #ownMarking = null;
  #autoDraw = 0;
  /** Aborts when the game goes on, or its screen is left. */
  #position = new AbortController();

  /**
   * @param {View} view
   * @param {Seats} seats
   * @param {() => void} changed Called after every change, to draw the screen again.
   */
  constructor(view, seats, changed) {
    super(view, seats);
    this.changed = changed;
    this.requests = new Requests(changed);
    /** @type {CardShow} */
    this.show = new CardShow(view, seats, {
      view: (next) => this.#goOnTo(next),
      changed: () => {
        this.#planDraw();
        changed();
      },
    });
    const { computer } = view.setup;
    const learner = computer && storedGame(view.id).coached && opponent(computer);
    this.coach = learner ? new Coach(learner, this.token, changed) : null;
    this.#resetForPosition();
    this.#planDraw();
  }

  get scene() {
    return this.show.scene;
  }

  /** There are none while a scene is shown. */
  get choices() {
    return this.scene ? null : super.choices;
  }

  get needsAction() {
    return super.needsAction || Boolean(this.scene?.isNew);
  }

  /** The move that gestures and keys may change. One that waits to be sent stays as it is. */
  get openDraft() {
    const isBusy = this.scene || this.block || this.request || this.unsent || this.requests.isPending();
    return isBusy ? null : this.draft;
  }

  /** Whether something on the screen counts down. */
  get isTimed() {
    const { clock, count, counted_at } = this.view;
    return Boolean(clock?.running || count?.settles_at || counted_at || this.pulse?.claim || !this.isOnline);
  }

  get remark() {
    return this.scene || this.view.result ? undefined : this.coach?.remark(this.view);
  }

  /**
   * @param {View} view
   * @param {boolean} [isPushed] Whether it came by the socket.
   */
  receive(view, isPushed = false) {
    this.show.take(view, isPushed);
  }

  /** @param {View} view */
  #goOnTo(view) {
    const before = this.view;
    this.view = view;
    if (view.seq === before.seq) return;
    if (markingOf(view) !== markingOf(before)) {
      this.hasNewMarking = Boolean(before.count) && !isMarkedAs(view, this.#ownMarking);
      this.#ownMarking = null;
    }
    // A request for a takeback moves no stone, so the staged move stays.
    this.#resetForPosition(positionOf(view) === positionOf(before));
  }

  /** @param {boolean} isOnline */
  setOnline(isOnline) {
    if (isOnline === this.isOnline) return;
    if (isOnline) this.requests.failure = null;
    this.isOnline = isOnline;
    this.offlineSince = isOnline ? null : this.now;
    this.changed();
  }

  /** @param {Pulse} pulse */
  setPulse(pulse) {
    super.setPulse(pulse);
    if (this.unsent) this.act(this.unsent);
    this.changed();
  }

  close() {
    clearTimeout(this.#autoDraw);
    this.#position.abort();
    this.show.stop();
  }

  /** @param {Action} action */
  act(action) {
    this.show.skip();
    return this.requests.run(() => this.#send(this.view, action));
  }

  draw() {
    if (!this.mustDraw) return;
    if (this.view.setup.dealer === "hand") pickCard(this.view, (card) => this.act({ type: "draw", card }));
    else this.act({ type: "draw" });
  }

  confirm() {
    if (this.request) return;
    if (this.block) this.act({ type: "block", first: this.block.first });
    else if (this.draft?.isLegal) this.act({ type: "play", points: this.draft.staging.points });
  }

  cancel() {
    this.block = null;
    this.openBorders = [];
    this.advice = null;
    this.estimate = null;
    this.unsent = null;
    this.draft?.clear();
    this.changed();
  }

  /** Passes; but an ordinary pass with a border still open is first only a warning. */
  pass() {
    const { view } = this;
    return this.requests.run(async () => {
      const needsCheck = !view.state.card && this.openBorders.length === 0 && this.advice !== "pass";
      // A server too busy for the warning must not keep a player from passing.
      const borders = needsCheck ? await api.openBorders(view, this.token).catch(() => null) : null;
      const gaps = borders?.points ?? [];
      if (gaps.length === 0) await this.#send(view, { type: "play", points: [] });
      else if (view.seq === this.view.seq) this.openBorders = gaps;
    });
  }

  /** @param {boolean} [first] Which of two moves; by default, the last that can be blocked. */
  showBlock(first) {
    const blocks = this.choices?.blocks ?? [];
    this.block = blocks.find((block) => block.first === first) ?? blocks[0] ?? null;
    this.draft?.clear();
    this.changed();
  }

  /** @param {Cell} cell */
  toggleGroup(cell) {
    const { count, setup } = this.view;
    const vertex = vertexOf(cell, setup.size);
    if (!count?.markable || this.view.state.board[cell.y][cell.x] === ".") return;
    const others = count.dead.filter((group) => !group.includes(vertex));
    const dead = others.map((group) => group[0]);
    this.act({ type: "mark", dead: others.length === count.dead.length ? [...dead, vertex] : dead });
  }

  hint() {
    const { view } = this;
    return this.requests.run(async () => {
      const { signal } = this.#position;
      const action = await this.#askForHint(view, signal).catch((error) => {
        if (!signal.aborted) ignoreStale(error);
      });
      if (!action || signal.aborted) return;
      noteHint(view.id);
      this.cancel();
      const points = action.type === "play" ? (action.points ?? []) : null;
      if (points) this.draft?.load(points);
      if (action.type === "block") this.showBlock(action.first);
      this.advice = points?.length === 0 ? "pass" : action.type;
    }, "hint");
  }

  /**
   * Where a hint needs the neural network, the player is offered that first. Null if they do without.
   * @param {View} view
   * @param {AbortSignal} signal
   */
  async #askForHint(view, signal) {
    try {
      return await api.hint(view, this.token, signal);
    } catch (error) {
      if (!api.isRefusal(error, "needs-network") || signal.aborted) throw error;
      return (await askForNetwork(t.network.forHints, signal)) ? api.hint(view, this.token, signal) : null;
    }
  }

  /** Shows the estimate of the score, or hides it again. */
  toggleEstimate() {
    const { signal } = this.#position;
    return this.requests.run(async () => {
      const askAgain = () => this.toggleEstimate();
      const estimate = this.estimate ? null : await estimateOf(this.view, this.token, signal, askAgain);
      if (!signal.aborted) this.estimate = estimate;
    }, "estimate");
  }

  /**
   * @param {LogEntry} entry
   * @param {Scene["replay"]} [about]
   */
  replay(entry, about) {
    return this.requests.run(() => this.show.replay(entry, about), "replay");
  }

  /** Offers or accepts another game. A computer that keeps up chooses anew, and a coach stays. */
  rematch() {
    const { game, size, komi, handicap, opponent, rules, cards, even } = this.view.setup;
    const coached = Boolean(this.coach);
    // Only the application's own rematch keeps a home-made deck.
    const isCoachedGo = coached && !cards;
    return this.requests.run(async () => {
      await followRating(this.view);
      if (even?.keep_up && (isCoachedGo || ratedGame(this.view))) {
        const same = { size, rules, mirror: cards?.mirror, passing: cards?.passing };
        await startGame({ ...keepingUp(await api.catalog(), game), ...same }, { coached });
      } else if (isCoachedGo) {
        await startGame({ game, size, komi, handicap, opponent, rules, color: this.color }, { coached });
      } else {
        await this.#send(this.view, { type: "rematch" });
      }
    });
  }

  downloadRecord() {
    const { id } = this.view;
    return this.requests.run(async () => download(await api.sgf(id), `dango-${id}.sgf`), "record");
  }

  askComputerAgain() {
    return this.requests.run(() => api.retry(this.view, this.token).catch(ignoreStale));
  }

  /**
   * @param {View} seen
   * @param {Action} action
   */
  async #send(seen, action) {
    this.unsent = null;
    if (action.type === "mark") this.#ownMarking = action.dead;
    try {
      this.receive(await send(seen, { color: this.color, token: this.token }, action));
    } catch (error) {
      if (!api.isRefusal(error, "offline", "database-away")) throw error;
      if (seen.seq !== this.view.seq) return;
      this.unsent = action;
      // A stone that a mouse has clicked is no longer staged, and must show while it waits.
      if (action.type === "play" && this.draft?.staging.count === 0) this.draft.load(action.points ?? []);
    }
  }

  /** @param {boolean} [keepsDraft] */
  #resetForPosition(keepsDraft = false) {
    const [choices, view] = [super.choices, this.view];
    const position = { state: view.state, deck: view.deck, mirror: view.setup.cards?.mirror ?? true };
    /** @type {import("../move/draft.js").MoveChecker} */
    const checker = {
      preview: (points) => api.preview(this.view, points),
      placements: (points) => api.placements(this.view, points),
    };
    const task = choices?.task;
    if (!keepsDraft) this.draft = task ? new Draft({ ...position, task }, checker, () => this.changed()) : null;
    this.unsent = null;
    this.block = null;
    this.openBorders = [];
    this.advice = null;
    this.requests.reset();
    this.estimate = null;
    this.#position.abort();
    this.#position = new AbortController();
    followRating(view).then(() => view.result && this.changed());
    this.coach?.checkEndgame(view, this.#position.signal);
    if (view.result && this.token && !this.recap && view.result.reason !== "annulled" && view.log.length > 1)
      this.#loadRecap();
  }

  /** The result stands without it, so a failure needs no message. */
  async #loadRecap() {
    this.recap = await api.recap(this.view.id).catch(() => null);
    this.changed();
  }

  /** The page never draws while a held card could be used instead. */
  #planDraw() {
    const { choices, view } = this;
    clearTimeout(this.#autoDraw);
    const hasChoice = choices?.free || choices?.blocks.length;
    const isDealt = view.setup.dealer !== "hand" && !view.takeback.request;
    if (this.mustDraw && isDealt && !hasChoice && (this.view.state.doubled || prefs.autoDraw)) {
      this.#autoDraw = setTimeout(() => this.draw(), AUTO_DRAW_MS);
    }
  }
}

/**
 * A request about an outdated view needs no message, since the newer view is on its way.
 * @param {unknown} error
 */
function ignoreStale(error) {
  if (!api.isRefusal(error, "stale-seq")) throw error;
}

/** @param {View} view */
function positionOf({ state, log, choices }) {
  return JSON.stringify([state, log.length, choices]);
}

/** @type {(view: View, points: string[] | null) => boolean} */
function isMarkedAs({ count }, points) {
  const dead = count?.dead ?? [];
  return dead.length === points?.length && points.every((point) => dead.flat().includes(point));
}
