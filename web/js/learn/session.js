// One exercise under way: the answers so far, and the verdict on them.

/** @import { AttemptView, DeckView, ExercisePlace, ExerciseView, LessonAnswer } from "api-types" */
/** @import { Cell } from "../board/geometry.js" */
import { allVertices, cellOf, stoneAt, vertexOf } from "../board/geometry.js";
import { describe } from "../game/words.js";
import { t } from "../i18n/index.js";
import { checkerFrom, Draft } from "../move/draft.js";
import { Requests } from "../shell/requests.js";
import { speak } from "../shell/speech.js";
import { playSound } from "../sound.js";
import * as api from "./lessons-api.js";

/** Long enough to see one move before the next lands. */
const MOVE_PAUSE_MS = 650;
/** A long line, such as a ladder, goes quicker. */
const QUICK_PAUSE_MS = 260;
const LONG_LINE = 6;

/**
 * @typedef {object} Task
 * @property {string} name
 * @property {ExerciseView} exercise
 * @property {ExercisePlace} place
 * @property {(outcome: "solved" | "missed" | "helped") => unknown} record Told of each verdict, hint and demonstration.
 */

const wantsNoMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class ExerciseSession {
  #record;
  #place;
  #signal;
  #changed;
  /** @type {LessonAnswer[]} */
  #answers = [];
  /** @type {AttemptView | null} */
  #view = null;
  #framesShown = 0;

  /** @type {Draft | null} A card's move that takes more than one tap. */
  draft = null;
  /** @type {string[]} The learner's marks, in the order made. */
  marks = [];
  /** @type {string | null} The point under the pointer. */
  hovered = null;
  /** @type {string[]} The points of the last move that was sent. */
  #sentPoints = [];
  showsHint = false;
  /** @type {string[]} A patch of the board that holds a problem's first move. */
  #hintPatch = [];
  /** Whether the answers are the server's, which earn no progress. */
  isDemonstration = false;

  /**
   * @param {Task} task
   * @param {DeckView} deck
   * @param {() => void} changed
   * @param {AbortSignal} signal
   */
  constructor({ place, exercise, record }, deck, changed, signal) {
    this.#record = record;
    this.#place = place;
    this.#changed = changed;
    this.requests = new Requests(changed);
    this.#signal = signal;
    this.exercise = exercise;
    this.deck = deck;
  }

  /** The actions that are on the board by now. */
  get frames() {
    return this.#view?.frames.slice(0, this.#framesShown) ?? [];
  }

  get rows() {
    return this.frames.at(-1)?.board ?? this.exercise.board;
  }

  /** The latest view, or null while its moves are still being animated. */
  get view() {
    return this.#view?.frames.length === this.#framesShown ? this.#view : null;
  }

  /** The points of the move that has just been refused. */
  get refusedPoints() {
    return this.requests.failure ? this.#sentPoints : [];
  }

  get isOpen() {
    return this.view?.verdict === "open";
  }

  get isMarking() {
    return this.exercise.ask === "points" || this.exercise.ask === "stones";
  }

  /** Whether one tap is a whole move. */
  get takesStone() {
    return this.isOpen && /^(move|game)/.test(this.exercise.ask) && Boolean(this.view?.choices.task) && !this.draft;
  }

  get hintPatch() {
    const isFirstMove = this.isOpen && !this.#answers.some(({ type }) => type === "play");
    return isFirstMove ? this.#hintPatch : [];
  }

  start() {
    return this.#attempt(async () => [], 0);
  }

  /** Goes back to the start. Marks that were right are kept, so that one slip costs one tap. */
  restart() {
    const isFresh = this.isDemonstration || this.view?.verdict === "right";
    const blamed = this.view?.blamed ?? [];
    const rows = this.rows;
    const wasPlayed = (/** @type {string} */ at) =>
      this.view?.mistake?.code === "allowed" && stoneAt(rows, at) !== null;
    this.marks = isFresh ? [] : this.marks.filter((at) => !blamed.includes(at) && !wasPlayed(at));
    return this.#attempt(async () => [], Infinity);
  }

  /** @param {LessonAnswer} answer */
  async answer(answer) {
    if (!this.isOpen) return;
    await this.#attempt(async () => {
      if (answer.type === "play") this.#sentPoints = answer.points ?? [];
      return [...this.#answers, answer];
    }, this.#framesShown);
  }

  demonstrate() {
    this.#record("helped");
    return this.#attempt(async () => (await api.solution(this.#place)).answers, 0, true);
  }

  async hint() {
    this.showsHint = true;
    this.requests.failure = null;
    this.#changed();
    this.#record("helped");
    // A chapter's hints are written for its exercises. A problem's are general, so the board helps too.
    if ("chapter" in this.#place) return;
    const { answers } = await api.solution(this.#place).catch(() => ({ answers: [] }));
    const [point] = answers.flatMap((answer) => (answer.type === "play" && answer.points) || []);
    if (point) this.#hintPatch = patchAround(point, this.rows.length);
    this.#changed();
  }

  /** @param {Cell | null} cell */
  hover(cell) {
    this.hovered = cell && vertexOf(cell, this.rows.length);
    this.#changed();
  }

  /** @param {Cell} cell */
  tap(cell) {
    const at = vertexOf(cell, this.rows.length);
    if (this.takesStone) return this.answer({ type: "play", points: [at] });
    if (!this.isOpen || !this.isMarking || (this.exercise.ask === "stones" && !stoneAt(this.rows, at))) return;
    this.marks = this.marks.includes(at) ? this.marks.filter((other) => other !== at) : [...this.marks, at];
    speak(`${at}, ${t.lessons.marks[this.marks.includes(at) ? "chosen" : "cleared"]}`);
    this.#changed();
  }

  /**
   * Has these answers judged, and shows the result.
   * @param {() => Promise<LessonAnswer[]>} wanted
   * @param {number} framesSeen How many frames need no animation.
   * @param {boolean} [isDemonstration]
   */
  #attempt(wanted, framesSeen, isDemonstration = false) {
    return this.requests.run(async () => {
      this.#sentPoints = [];
      const answers = await wanted();
      const view = await api.attempt(this.#place, answers);
      [this.#answers, this.#view, this.isDemonstration] = [answers, view, isDemonstration];
      this.#framesShown = Math.min(framesSeen, view.frames.length);
      this.draft = null;
      if (answers[0]?.type === "mark") this.marks = answers[0].points;
      if (view.verdict !== "open" && !isDemonstration) this.#record(view.verdict === "right" ? "solved" : "missed");
      await this.#animateFrames(view, answers.length > 0 && !isDemonstration && !this.isMarking);
    });
  }

  /**
   * Shows the new actions one by one.
   * @param {AttemptView} view
   * @param {boolean} startsAtOnce The learner's own move does not wait.
   */
  async #animateFrames(view, startsAtOnce) {
    const frames = view.frames.slice(this.#framesShown);
    for (const [index, frame] of frames.entries()) {
      const pause = frames.length > LONG_LINE && index > 1 && !frame.drawn ? QUICK_PAUSE_MS : MOVE_PAUSE_MS;
      this.#changed();
      if (!wantsNoMotion.matches && !(startsAtOnce && index === 0))
        await new Promise((done) => setTimeout(done, pause));
      if (this.#signal.aborted) return;
      this.#framesShown++;
      const event = frame.entry?.event;
      if (frame.drawn) playSound("card");
      if (event?.type === "stones") playSound(event.captured > 0 ? "capture" : "stone");
      if (frame.entry) speak(describe(frame.entry));
    }
    if (view.verdict === "right") playSound("chime");
    if (view.verdict === "open") this.draft = this.#draftFor(view);
  }

  /** @param {AttemptView} view */
  #draftFor({ choices: { task }, state }) {
    if (!task || !state.card) return null;
    const checker = checkerFrom((points) => api.attempt(this.#place, this.#answers, points));
    const draft = new Draft({ task, state, deck: this.deck, mirror: true }, checker, this.#changed);
    return draft.isSingleStone && !task.stuck ? null : draft;
  }
}

/**
 * Three by three points, with this one anywhere among them.
 * @type {(point: string, size: number) => string[]}
 */
function patchAround(point, size) {
  const { x, y } = cellOf(point, size);
  const [left, top] = [x - ((x + y) % 3), y - ((2 * x + y + 1) % 3)].map((line) =>
    Math.max(0, Math.min(size - 3, line)),
  );
  return allVertices(size).filter((at) => {
    const cell = cellOf(at, size);
    return [cell.x - left, cell.y - top].every((step) => step >= 0 && step < 3);
  });
}
