// The screen of one exercise: the idea, the board, and the feedback panel.

/** @import { CountView, DeckView, ExerciseView } from "api-types" */
/** @import { Gestures } from "../board/input.js" */
/** @import { Child } from "../dom.js" */
/** @import { Task } from "./session.js" */
import { hrefOf } from "../backend/index.js";
import { Board } from "../board/board.js";
import { listenToArrows, listenToPointer } from "../board/input.js";
import { batched, classes, html, update } from "../dom.js";
import { countTable } from "../game/count.js";
import { inLanguage, t } from "../i18n/index.js";
import { draftGestures, draftKeys } from "../move/gestures.js";
import { icon } from "../shell/icons.js";
import { listenToKeys } from "../shell/keys.js";
import { cardsInPlay } from "./cards.js";
import { boardMarks } from "./marks.js";
import { promptOf } from "./prompt.js";
import { ExerciseSession } from "./session.js";

const ICONS = /** @type {const} */ ({ right: "confirm", wrong: "close", hint: "hint" });

/**
 * Where a task stands among others.
 * @typedef {object} Surroundings
 * @property {string} home The path that Back leads to.
 * @property {() => Child | Child[]} heading
 * @property {() => Child | Child[]} trail Links to its neighbours, or a word on the progress.
 * @property {() => unknown} goOn
 */

/**
 * @param {HTMLElement} root
 * @param {Task & Surroundings & { deck: DeckView }} task
 * @param {AbortSignal} signal
 */
export function showTask(root, task, signal) {
  if (signal.aborted) return;
  const screen = new ExerciseScreen(task);
  const render = batched(() => screen.render(session), signal);
  /** @type {Task["record"]} The trail may show what is recorded, such as a new rating. */
  const record = (outcome) => Promise.resolve(task.record(outcome)).then(render);
  /** @type {ExerciseSession} */
  const session = new ExerciseSession({ ...task, record }, task.deck, render, signal);
  root.append(screen.element);
  screen.render(session);
  session.start();

  const gestures = boardGestures(session);
  listenToPointer(screen.board, gestures);
  listenToArrows(screen.board, gestures);
  listenToKeys(
    { ...draftKeys(() => session.draft), Enter: () => screen.pressPrimary(), Escape: () => session.draft?.clear() },
    signal,
  );
  screen.element.addEventListener("input", render);
  addEventListener("prefschange", render, { signal });
}

/**
 * A card's move is staged as in a game. Anything else takes one tap, also by a finger: the points
 * are large, and a slip costs nothing.
 * @param {ExerciseSession} session
 * @returns {Gestures}
 */
function boardGestures(session) {
  const staging = draftGestures(
    () => session.draft,
    (points) => session.answer({ type: "play", points }),
  );
  return {
    ...staging,
    hover: (cell, byKeys) => (session.draft ? staging.hover(cell, byKeys) : session.hover(cell)),
    release: (tapped, byMouse) => (session.draft ? staging.release(tapped, byMouse) : tapped && session.tap(tapped)),
  };
}

class ExerciseScreen {
  #task;
  #back = html("a", { class: "button quiet icon-only" }, icon("back"));
  #heading = html("h1");
  #steps = html("nav", { class: "trail" });
  #words = html("div", { class: "lesson-words" });
  #card = html("div", { class: "lesson-card" });
  #remark = html("div", { class: "remark", role: "status" });
  #sum = html("div", { class: "lesson-sum" });
  #scoreName = html("span");
  #score = html("input", { type: "number", name: "score", min: 0, inputmode: "numeric" });
  #scoreField = html("label", { class: "lesson-score" }, this.#scoreName, this.#score);
  #buttons = html("div", { class: "buttons" });
  #panel = html("div", {}, this.#card, this.#remark, this.#sum, this.#scoreField, this.#buttons);
  #shownState = "";
  #panelHadFocus = false;

  /** @param {Task & Surroundings} task */
  constructor(task) {
    this.#task = task;
    this.board = new Board(task.exercise.board.length);
    this.element = html(
      "div",
      { class: "exercise", "data-exercise": task.name },
      html("div", { class: "lesson-head" }, this.#back, this.#heading, this.#steps),
      this.#words,
      html("div", { class: "board-place" }, this.board.element),
      this.#panel,
    );
    this.#score.addEventListener("keydown", ({ key }) => key === "Enter" && this.pressPrimary());
  }

  pressPrimary() {
    /** @type {HTMLElement | null} */ (this.#buttons.querySelector(".primary"))?.click();
  }

  /** @param {ExerciseSession} session */
  render(session) {
    const { exercise, home, heading, trail } = this.#task;
    this.#back.href = hrefOf(home);
    this.#back.title = this.#back.ariaLabel = t.lessons.contents;
    update(this.#heading, heading());
    this.#steps.ariaLabel = t.lessons.exercises;
    update(this.#steps, trail());
    update(
      this.#words,
      exercise.idea && html("p", {}, inLanguage(exercise.idea)),
      html("p", { class: "task" }, inLanguage(exercise.task)),
    );
    this.board.show(session.rows, boardMarks(session));
    this.board.element.classList.toggle("staging", Boolean(session.draft));
    this.board.element.classList.toggle("tappable", session.takesStone || (session.isOpen && session.isMarking));
    this.#renderPanel(session);
  }

  /** @param {ExerciseSession} session */
  #renderPanel(session) {
    const { view, exercise, draft } = session;
    const { tone, title, text, buttons } = promptOf(session, {
      goOn: this.#task.goOn,
      score: this.#score.valueAsNumber,
    });
    this.#panelHadFocus ||= this.#panel.contains(document.activeElement);
    this.#panel.className = classes("lesson-panel", tone);
    update(this.#card, cardsInPlay(session));
    const { turns = 0, flipped = false } = draft?.staging.pose ?? {};
    this.#card.style.setProperty("--pose", `rotate(${90 * turns}deg) scaleX(${flipped ? -1 : 1})`);
    update(this.#remark, tone && icon(ICONS[tone]), html("p", {}, title && html("strong", {}, title, " "), text));
    update(this.#sum, view?.count && exercise.terms && sum(view.count, exercise));
    update(this.#scoreName, t.lessons.score(exercise.learner));
    this.#scoreField.hidden = !(session.isOpen && exercise.ask === "score");
    update(this.#buttons, buttons);

    const state = session.requests.isPending() ? "busy" : (view?.verdict ?? "failed");
    this.element.dataset.state = state;
    if (state !== this.#shownState && (state === "right" || state === "wrong")) {
      this.#panel.scrollIntoView({ block: "nearest" });
    }
    this.#shownState = state;
    if (!session.requests.isPending()) this.#keepFocus(session);
  }

  /**
   * When the button that had the focus has gone, the focus goes to where the learner acts next.
   * @param {ExerciseSession} session
   */
  #keepFocus({ isOpen, view }) {
    const isLost = this.#panelHadFocus && document.activeElement === document.body;
    this.#panelHadFocus = false;
    if (!isLost) return;
    const onBoard = isOpen && view?.choices.task && this.#scoreField.hidden;
    const nextFocus = onBoard
      ? this.board.element
      : this.#panel.querySelector(".lesson-score:not([hidden]) input, .primary");
    if (nextFocus instanceof HTMLElement) nextFocus.focus({ preventScroll: true });
  }
}

/**
 * @param {CountView} count
 * @param {ExerciseView} exercise
 */
function sum(count, { ask, learner }) {
  if (ask === "score") {
    const { territory, prisoners, total } = count.sides[learner];
    return html(
      "p",
      {},
      `${t.count.territory} ${territory.length} + ${t.count.prisoners.toLowerCase()} ${prisoners} = ${total}`,
    );
  }
  return countTable(count);
}
