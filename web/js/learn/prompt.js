// What the panel under an exercise says, and the buttons that it offers.

/** @import { AttemptView } from "api-types" */
/** @import { Child } from "../dom.js" */
/** @import { ExerciseSession } from "./session.js" */
import { stoneIcon } from "../board/stone-icon.js";
import { cardName, cardRule, findCard } from "../cards/card.js";
import { describe } from "../game/words.js";
import { inLanguage, t } from "../i18n/index.js";
import { draftButtons, draftNote } from "../move/draft-view.js";
import { button } from "../shell/widgets.js";
import { explainInLesson, explainMistake } from "./words.js";

/** @typedef {{ tone?: "right" | "wrong" | "hint", title?: string, text: string, buttons: Child[] }} Prompt */

/** Enter presses the primary button. */
const PRIMARY = /** @type {const} */ ({ look: "primary", key: "Enter" });

/**
 * @param {ExerciseSession} session
 * @param {{ goOn(): void, score: number }} screen
 * @returns {Prompt}
 */
export function promptOf(session, { goOn, score }) {
  const { view } = session;
  const { failure } = session.requests;
  const prompt = !view
    ? {
        text: lastMoveText(session),
        buttons: [Boolean(failure) && button("again", t.common.retry, () => session.start(), PRIMARY)],
      }
    : view.verdict === "open"
      ? { ...guidance(session), buttons: [helpButton(session), ...answerButtons(session, view, score)] }
      : verdictPrompt(session, view, goOn);
  return failure ? { tone: "wrong", text: explainInLesson(failure), buttons: prompt.buttons } : prompt;
}

/** @type {(session: ExerciseSession, view: AttemptView, goOn: () => void) => Prompt} */
function verdictPrompt(session, { mistake, comment }, goOn) {
  const { exercise, isDemonstration } = session;
  const restart = () => session.restart();
  if (mistake) {
    const again = button("again", t.lessons.again, restart, { ...PRIMARY, icon: "undo" });
    if (exercise.ask === "game") {
      const buttons = [button("next", t.lessons.next, goOn), again];
      return { tone: "wrong", text: explainMistake(mistake, exercise.learner), buttons };
    }
    const text = comment ?? explainMistake(mistake, exercise.learner);
    return { tone: "wrong", title: t.lessons.wrong, text, buttons: [helpButton(session, restart), again] };
  }
  const text = comment ?? inLanguage(exercise.right);
  if (isDemonstration) {
    const buttons = [button("next", t.lessons.skip, goOn), button("again", t.lessons.yourTurn, restart, PRIMARY)];
    return { tone: "hint", title: t.lessons.likeThis, text, buttons };
  }
  const again = button("again", t.lessons.again, restart, { icon: "undo", iconOnly: true });
  return {
    tone: "right",
    title: t.lessons.right,
    text,
    buttons: [again, button("next", t.lessons.next, goOn, PRIMARY)],
  };
}

/**
 * @param {ExerciseSession} session
 * @returns {Omit<Prompt, "buttons">}
 */
function guidance(session) {
  const { draft, exercise, view, deck } = session;
  const note = draft && draftNote(draft);
  if (note && (note.tone || !session.showsHint))
    return { tone: note.tone === "bad" ? "wrong" : undefined, text: note.text };
  if (session.showsHint) return { tone: "hint", text: inLanguage(exercise.hint) };
  if (view?.comment) return { text: view.comment };
  if (exercise.ask === "game" && view?.frames.length) return { text: t.lessons.captures(view.state.prisoners) };
  const card = findCard(deck, view?.state.card ?? (view?.state.doubled ? "double" : null));
  if (card)
    return { title: `${cardName(card)}${view?.state.card && view.state.doubled ? " ×2" : ""}.`, text: cardRule(card) };
  if (session.isMarking) return { text: t.lessons.howTo[exercise.ask === "stones" ? "stones" : "points"] };
  if (exercise.terms)
    return { text: t.lessons.terms(exercise.terms, exercise.ask === "winner" ? null : exercise.learner) };
  if (exercise.ask === "move-or-pass") return { text: t.lessons.howTo.stoneOrPass };
  return { text: lastMoveText(session) || (session.takesStone ? t.lessons.howTo.stone : t.game.firstDraw) };
}

/** @param {ExerciseSession} session */
function lastMoveText({ frames }) {
  const last = frames.findLast((frame) => frame.entry)?.entry;
  return last ? describe(last) : "";
}

/**
 * First the hint and then, for a learner who is still stuck, the answer.
 * @param {ExerciseSession} session
 * @param {() => void} [first]
 */
function helpButton(session, first) {
  const isHintLeft = Boolean(session.exercise.hint) && !session.showsHint;
  if (!isHintLeft && session.exercise.ask === "game") return null;
  const help = () => {
    if (!isHintLeft) return session.demonstrate();
    if (!session.isOpen) first?.();
    session.hint();
  };
  // Beside two or three other buttons there is no room for its words.
  const iconOnly = Boolean(
    (session.isOpen && session.exercise.ask === "winner") ||
      session.draft?.staging.isShape ||
      session.view?.choices.free ||
      session.view?.choices.blocks.length,
  );
  const [label, icon] = isHintLeft
    ? [t.lessons.hint, /** @type {const} */ ("hint")]
    : [t.lessons.showMe, /** @type {const} */ ("play")];
  return button(first ? "help-again" : "help", label, help, { icon, iconOnly });
}

/** @type {(session: ExerciseSession, view: AttemptView, score: number) => Child[]} */
function answerButtons(session, { choices }, score) {
  const { draft, exercise } = session;
  if (session.isMarking) {
    const check = () => session.answer({ type: "mark", points: session.marks });
    return [button("check", t.lessons.check, check, { ...PRIMARY, disabled: session.marks.length === 0 })];
  }
  if (exercise.ask === "score") {
    const check = () => session.answer({ type: "score", score });
    return [button("check", t.lessons.check, check, { ...PRIMARY, disabled: Number.isNaN(score) })];
  }
  if (exercise.ask === "winner") {
    return /** @type {const} */ (["b", "w"]).map((color) => {
      const choice = button(`winner-${color}`, t.common.colors[color], () => session.answer({ type: "winner", color }));
      const picture = stoneIcon(color);
      picture.setAttribute("aria-hidden", "true");
      choice.prepend(picture);
      return choice;
    });
  }
  const play = () => session.answer({ type: "play", points: draft?.staging.points ?? [] });
  if (draft?.task.stuck && draft.staging.count === 0) return [button("pass", t.game.discard, play, PRIMARY)];
  if (draft) {
    const poses = draftButtons(draft).filter((one) => one && one.getAttribute("name") !== "find");
    return [...poses, button("confirm", t.game.confirm, play, { ...PRIMARY, disabled: !draft.isLegal })];
  }
  // In Capture Go a pass only makes sense once the safe points run out.
  const isCrowded = exercise.ask === "game" && session.frames.length > session.rows.length ** 2 / 2;
  const usesHeld = choices.free || choices.blocks.length > 0;
  return [
    (exercise.ask === "move-or-pass" || isCrowded) && button("pass", t.game.pass, play),
    choices.free && button("free", t.game.twoMoves, () => session.answer({ type: "free" })),
    choices.blocks.length > 0 && button("block", t.game.block.offer, () => session.answer({ type: "block" })),
    !choices.task && button("draw", t.game.draw, () => session.answer({ type: "draw" }), usesHeld ? {} : PRIMARY),
  ];
}
