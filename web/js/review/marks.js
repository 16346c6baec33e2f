// Decides what is marked on the board in a review.

/** @import { Markup } from "api-types" */
/** @import { Mark } from "../board/marks.js" */
/** @import { Study } from "./study.js" */
import { allVertices, cellOf, stoneAt } from "../board/geometry.js";
import { marksAt, moveMarks } from "../board/marks.js";
import { draftMarks } from "../move/draft-view.js";

/** Below this, a point is too open to be shown as anyone's. */
const MIN_SHARE = 0.3;

/** @param {number} index */
export const variationName = (index) => (index < 26 ? String.fromCharCode(65 + index) : String(index + 1));

/**
 * @param {Study} study
 * @param {string[]} rows
 * @returns {Mark[]}
 */
export function boardMarks(study, rows) {
  const { tree, node, trial, hover } = study;
  if (trial) return trial.draft ? draftMarks(trial.draft) : [];
  const notes = diagramMarks(study);
  const isFree = (/** @type {Mark} */ mark) => !notes.some(({ at }) => at === mark.at);
  const best = study.analysis.mistakes.find((mistake) => mistake.node === node)?.best.action;
  const marks = [
    ...tree
      .node(node)
      .log.flatMap((entry) => moveMarks(entry, rows))
      .filter(isFree),
    ...variationMarks(study, rows).filter(isFree),
    ...notes,
    ...marksAt("better", best?.type === "play" ? (best.points ?? []) : []),
  ];
  return [
    ...ownerMarks(study, rows).filter((owner) => !marks.some(({ at }) => at === owner.at)),
    ...marks,
    ...marksAt("ghost", hover && !study.review.deck && !stoneAt(rows, hover) ? [hover] : [], study.turn),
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

/** @type {(markup: Markup, size: number) => Mark} */
function markOf({ at, kind, color, text, to }, size) {
  const [from, end] = [cellOf(at, size), cellOf(to ?? at, size)];
  const reach = { x: end.x - from.x, y: end.y - from.y };
  return { at, kind: /** @type {Mark["kind"]} */ (kind), color: color ?? undefined, text: text ?? undefined, reach };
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
  const ownership = showsOwners && analysis.at(node)?.ownership;
  if (!ownership) return [];
  return allVertices(rows.length).flatMap((at, index) => {
    const [color, share] = [
      /** @type {"b" | "w"} */ (ownership[index] > 0 ? "b" : "w"),
      Math.abs(ownership[index]) / 100,
    ];
    return share >= MIN_SHARE && stoneAt(rows, at) !== color ? { kind: "owner", at, color, share } : [];
  });
}
