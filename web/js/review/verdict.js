// What the analysis says of the move in view, or of a try to do better than a mistake.

/** @import { Verdict } from "api-types" */
/** @import { Study } from "./study.js" */
import { html } from "../dom.js";
import { inLanguage, t } from "../i18n/index.js";
import { button } from "../shell/widgets.js";
import { onBoard } from "./on-board.js";
import { Retry } from "./retry.js";
import { describeAction, explainInReview, points, signed } from "./words.js";

/** @type {(verdict: Verdict | null | undefined) => verdict is Verdict} */
export const isMistake = (verdict) => verdict?.grade === "mistake" || verdict?.grade === "blunder";

/** @param {Study} study */
export function verdictNotes(study) {
  const verdict = study.analysis.verdictAt(study.node);
  if (!verdict) return [];
  const { luck, skill, best, cost, reasons } = verdict;
  const hasAdvice = isMistake(verdict) && best;
  return [
    gradeLine(verdict, hasAdvice ? t.review.betterBy(describeAction(best.action), points(cost ?? 0)) : ""),
    ...reasons.map(({ text }) => html("p", { class: "reason" }, inLanguage(text))),
    typeof luck === "number" && html("p", { class: "note split" }, t.review.split(signed(luck), signed(skill ?? 0))),
  ];
}

/**
 * The move that could be played in place of the mistake in view.
 * @param {Study} study
 */
export function betterMove(study) {
  const { node, tree } = study;
  const verdict = study.analysis.verdictAt(node);
  if (!isMistake(verdict) || !verdict.best || !Retry.isPossible(study, node, verdict)) return null;
  const { action } = verdict.best;
  return {
    points: action.type === "play" ? (action.points ?? []) : [],
    play: () => study.playBetter(tree.node(node).parent ?? 0, verdict),
  };
}

/** @param {Study} study */
export function mistakeButtons(study) {
  const { node, tree } = study;
  const verdict = study.analysis.verdictAt(node);
  if (!isMistake(verdict)) return [];
  const line = verdict.best?.line ?? [];
  const better = betterMove(study);
  return [
    Retry.isPossible(study, node, verdict) &&
      button("retry", t.review.retry.start, () => onBoard(() => study.tryAgain(node, verdict)), {
        look: "primary",
        icon: "undo",
      }),
    better && button("play-better", t.review.playBetter, () => onBoard(better.play)),
    line.length > 1 &&
      button("better-line", t.review.showLine, () =>
        onBoard(() => study.showLine(tree.node(node).parent ?? 0, verdict.color, line)),
      ),
  ];
}

/**
 * The task, or the judgement of a try. The reasons are left out, since they name the answer.
 * @param {Retry} retry
 */
export function retryNotes({ mistake, attempt }) {
  const words = t.review.retry;
  if (!attempt) return [html("p", { class: "task" }, words.task(mistake.color, describeAction(mistake.played)))];
  const { verdict, failure } = attempt;
  if (failure) return [html("p", { class: "note bad" }, explainInReview(failure))];
  if (!verdict) return [html("p", { class: "note" }, words.judging)];
  if (!verdict.grade) return [html("p", { class: "note" }, words.notJudged)];
  return [gradeLine(verdict, isSolved(verdict) ? words.solved : words.loses(points(verdict.cost ?? 0)))];
}

/** @param {Retry} retry */
export function retryButtons(retry) {
  const { attempt } = retry;
  const look = isSolved(attempt?.verdict) ? undefined : "primary";
  return [
    attempt && button("retry", t.review.retry.again, () => onBoard(() => retry.begin()), { look, icon: "undo" }),
    button("answer", t.review.retry.answer, () => onBoard(() => retry.showAnswer())),
    !isSolved(attempt?.verdict) && button("play-better", t.review.playBetter, () => onBoard(() => retry.playAnswer())),
  ];
}

/** @param {Verdict | null | undefined} verdict */
const isSolved = (verdict) => verdict?.grade === "best" || verdict?.grade === "good";

/** @type {(verdict: Verdict, sentence: string) => HTMLElement | false} */
function gradeLine({ grade }, sentence) {
  if (!grade) return false;
  return html("p", { class: "verdict" }, html("b", { class: `grade ${grade}` }, t.review.grades[grade]), " ", sentence);
}
