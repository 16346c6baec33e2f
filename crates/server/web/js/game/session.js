// One game as this browser plays it: the server's view, and what the player is in the middle of.

/** @import { Action, BlockView, Seats, View } from "api-types" */
/** @import { Cell } from "../board/geometry.js" */
import * as api from "../api.js";
import { opponent, vertexOf } from "../board/geometry.js";
import { Coach } from "../coach/coach.js";
import { Draft } from "../move/draft.js";
import { isCoached, startGame } from "../my-games.js";
import { prefs } from "../prefs.js";

/** Long enough to read a card that is about to be covered by the next. */
const AUTO_DRAW_MS = 1100;

export class Session {
  /** @type {Draft | null} The move being staged, whenever this browser has one to make. */
  draft = null;
  /** @type {BlockView | null} The block that is shown for confirming. */
  block = null;
  /** @type {string[]} Gaps in the borders, shown before a pass. */
  openBorders = [];
  /** @type {Action["type"] | "pass" | null} What the last hint said. */
  advice = null;
  /** @type {unknown} Why the last request failed. */
  failure = null;
  /** @type {"hint" | "action" | null} */
  waitingFor = null;
  isOnline = true;
  #autoDraw = 0;

  /**
   * @param {View} view
   * @param {Seats} seats
   * @param {() => void} changed Called after every change, to draw the screen again.
   */
  constructor(view, seats, changed) {
    this.view = view;
    this.seats = seats;
    this.changed = changed;
    const { computer, game } = view.setup;
    const pupil = computer && game === "go" && isCoached(view.id) && opponent(computer);
    this.coach = pupil ? new Coach(pupil, this.token, changed) : null;
    this.#startAfresh();
  }

  /** What may be done now, if it is this browser's turn. */
  get choices() {
    return this.seats[this.view.state.turn] ? (this.view.choices ?? null) : null;
  }

  /** The token of the player to move, or else this browser's only one. */
  get token() {
    const { turn } = this.view.state;
    return this.seats[turn] ?? this.seats[opponent(turn)] ?? "";
  }

  get remark() {
    return this.coach?.remark(this.view);
  }

  get isCounting() {
    return Boolean(this.view.count) && !this.view.result;
  }

  get mustDraw() {
    return Boolean(this.choices) && !this.choices?.task;
  }

  /**
   * @param {View} view
   * @param {boolean} [isPushed] Only the socket's views come in order, so only they may replace one of the same `seq`.
   */
  receive(view, isPushed = false) {
    const isNew = view.seq > this.view.seq;
    if (!isNew && !(isPushed && view.seq === this.view.seq)) return;
    this.view = view;
    if (isNew) this.#startAfresh();
    this.changed();
  }

  /** @param {boolean} isOnline */
  setOnline(isOnline) {
    if (isOnline && !this.isOnline) this.failure = null;
    this.isOnline = isOnline;
    this.changed();
  }

  stop() {
    clearTimeout(this.#autoDraw);
  }

  /** @param {Action} action */
  act(action) {
    return this.#ask("action", async () => this.receive(await api.act(this.view, this.token, action)));
  }

  draw() {
    if (this.mustDraw) this.act({ type: "draw" });
  }

  confirm() {
    if (this.block) this.act({ type: "block", first: this.block.first });
    else if (this.draft?.isLegal) this.act({ type: "play", points: this.draft.staging.points });
  }

  cancel() {
    this.block = null;
    this.openBorders = [];
    this.advice = null;
    this.draft?.clear();
    this.changed();
  }

  /** Passes; but an ordinary pass with a border still open is first only a warning. */
  pass() {
    const { view } = this;
    return this.#ask("action", async () => {
      const needsCheck = !view.state.card && this.openBorders.length === 0 && this.advice !== "pass";
      const gaps = needsCheck ? (await api.openBorders(view, this.token)).points : [];
      if (gaps.length === 0) this.receive(await api.act(view, this.token, { type: "play", points: [] }));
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
    return this.#ask("hint", async () => {
      const action = await api.hint(view, this.token);
      if (view.seq !== this.view.seq) return;
      this.cancel();
      const points = action.type === "play" ? (action.points ?? []) : null;
      if (points) this.draft?.load(points);
      if (action.type === "block") this.showBlock(action.first);
      this.advice = points?.length === 0 ? "pass" : action.type;
    });
  }

  /** Starts a game with the same settings, and the colours swapped unless there is a handicap or a coach. */
  rematch() {
    const { cards, computer, opening, ...setup } = this.view.setup;
    const color = computer && (setup.handicap > 0 || this.coach) ? opponent(computer) : computer;
    const settings = opening ? { opponent: setup.opponent, place: { sgf: opening } } : { ...setup, ...cards };
    return this.#ask("action", () => startGame({ ...settings, color }, { coached: Boolean(this.coach) }));
  }

  askComputerAgain() {
    return this.#ask("action", () => api.retry(this.view, this.token));
  }

  /**
   * Runs one request at a time, so that a double click acts once.
   * @param {"hint" | "action"} what
   * @param {() => Promise<unknown>} request
   */
  async #ask(what, request) {
    if (this.waitingFor === "action" || this.waitingFor === what) return;
    this.waitingFor = what;
    this.failure = null;
    this.changed();
    try {
      await request();
    } catch (error) {
      // A stale view needs no words: the newer one takes its place.
      if (error instanceof api.ApiError && error.code === "stale-seq") this.#refresh();
      else this.failure = error;
    }
    if (this.waitingFor === what) this.waitingFor = null;
    this.changed();
  }

  #refresh() {
    api.view(this.view.id).then(
      (view) => this.receive(view),
      () => this.setOnline(false),
    );
  }

  #startAfresh() {
    const { choices, view } = this;
    const position = { state: view.state, deck: view.deck, mirror: view.setup.cards?.mirror ?? true };
    /** @type {import("../move/draft.js").Referee} */
    const referee = {
      preview: (points) => api.preview(view, points),
      placements: (points) => api.placements(view, points),
    };
    this.draft = choices?.task ? new Draft({ ...position, task: choices.task }, referee, () => this.changed()) : null;
    this.block = null;
    this.openBorders = [];
    this.advice = null;
    this.failure = null;
    this.waitingFor = null;
    this.coach?.study(view);

    // The page never draws while a held card could be used instead.
    const hasChoice = choices?.free || choices?.blocks.length;
    this.stop();
    if (this.mustDraw && !hasChoice && (this.view.state.doubled || prefs.autoDraw)) {
      this.#autoDraw = setTimeout(() => this.draw(), AUTO_DRAW_MS);
    }
  }
}
