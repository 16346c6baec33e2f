// Decides what is marked on the board in a review.

/** @import { Color } from "api-types" */
/** @import { Mark } from "../board/marks.js" */
/** @import { Study } from "./study.js" */
import { stoneAt } from "../board/geometry.js";
import { markOf, marksAt, moveMarks, ownershipMarks } from "../board/marks.js";
import { draftMarks } from "../move/draft-view.js";
import { isMistake } from "./verdict.js";

/** @param {number} index */
export const variationName = (index) => (index < 26 ? String.fromCharCode(65 + index) : String(index + 1));

/**
 * @param {Study} study
 * @param {string[]} rows
 * @returns {Mark[]}
 */
export function boardMarks(study, rows) {
  const { tree, node, trial, hover, marking } = study;
  if (trial) return trial.draft ? draftMarks(trial.draft) : [];
  const notes = [...diagramMarks(study), ...analysisMarks(study, rows)];
  const isFree = (/** @type {Mark} */ mark) => !notes.some(({ at }) => at === mark.at);
  const marks = [
    ...tree
      .node(node)
      .log.flatMap((entry) => moveMarks(entry, rows))
      .filter(isFree),
    ...(study.retry ? [] : variationMarks(study, rows).filter(isFree)),
    ...notes,
  ];
  return [
    ...ownerMarks(study, rows).filter((owner) => !marks.some(({ at }) => at === owner.at)),
    ...marks,
    ...(marking
      ? marksAt("aimed", [...new Set([marking.from ?? [], hover ?? []].flat())])
      : marksAt("ghost", hover && !study.review.deck && !stoneAt(rows, hover) ? [hover] : [], study.turn)),
  ];
}

/**
 * The record's markup and, if they are on, the move numbers: what a saved diagram shows too.
 * @param {Study} study
 * @returns {Mark[]}
 */
export function diagramMarks({ tree, node, showsNumbers }) {
  const markup = tree.node(node).marks.map((mark) => markOf(mark, tree.review.size));
  const numbered = [...(showsNumbers ? tree.moveNumbersAt(node) : [])].filter(
    ([at]) => !markup.some((mark) => mark.at === at),
  );
  return [
    ...numbered.map(([at, number]) => /** @type {Mark} */ ({ kind: "label", at, text: String(number) })),
    ...markup,
  ];
}

/**
 * The line that the reader has asked for, or at a mistake the better move and the stones of its reasons.
 * @type {(study: Study, rows: string[]) => Mark[]}
 */
function analysisMarks({ analysis, node, shownLine, retry }, rows) {
  if (shownLine) {
    const { points, color } = shownLine;
    const colors = /** @type {Color[]} */ ([color, color === "b" ? "w" : "b"]);
    // A move on a point that a capture has emptied would hide the stone that stood there.
    return points.flatMap((at, index) =>
      stoneAt(rows, at) || points.indexOf(at) < index
        ? []
        : { kind: "foreseen", at, color: colors[index % 2], text: String(index + 1) },
    );
  }
  const verdict = analysis.verdictAt(node);
  if (retry || !isMistake(verdict)) return [];
  const best = verdict.best?.action;
  return [
    ...marksAt("concerned", [...new Set(verdict.reasons.flatMap((reason) => reason.stones))]),
    ...marksAt("better", best?.type === "play" ? (best.points ?? []) : []),
  ];
}

/** @type {(study: Study, rows: string[]) => Mark[]} */
function variationMarks({ tree, node }, rows) {
  return tree.variationsAt(node).flatMap((child, index) => {
    const event = tree.moveOf(child)?.event;
    const at = event?.type === "stones" && event.points.find((point) => !stoneAt(rows, point));
    return at ? { kind: "variation", at, text: variationName(index) } : [];
  });
}

/** @type {(study: Study, rows: string[]) => Mark[]} */
function ownerMarks({ analysis, node, showsOwners }, rows) {
  const ownership = showsOwners && analysis.outlookAt(node)?.ownership;
  return ownership ? ownershipMarks(ownership, rows) : [];
}
