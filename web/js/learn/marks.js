// Decides what is marked on an exercise's board.

/** @import { AttemptView } from "api-types" */
/** @import { Mark } from "../board/marks.js" */
/** @import { ExerciseSession } from "./session.js" */
import { cellOf, stoneAt } from "../board/geometry.js";
import { countMarks, markOf, marksAt, moveMarks } from "../board/marks.js";
import { t } from "../i18n/index.js";
import { draftMarks } from "../move/draft-view.js";

/**
 * @param {ExerciseSession} session
 * @returns {Mark[]}
 */
export function boardMarks(session) {
  const { exercise, rows, view, draft, hovered, refusedPoints } = session;
  const isJudged = view && !session.isOpen;
  const last = session.frames.findLast((frame) => frame.entry)?.entry;
  const pointedAt = exercise.marked.filter(
    (at) => (stoneAt(rows, at) || session.isOpen) && !session.marks.includes(at),
  );
  const showsGhost = hovered && session.takesStone && !stoneAt(rows, hovered) && !refusedPoints.includes(hovered);
  const isUntouched = !session.frames.some(({ by, entry }) => entry && by === exercise.learner);
  return [
    ...marksAt("selected", session.hintPatch).map((mark) => ({ ...mark, spoken: t.lessons.marks.hinted })),
    ...(isUntouched ? exercise.marks.map((mark) => markOf(mark, rows.length)) : []),
    ...(last ? moveMarks(last, rows) : []).filter(({ at }) => !pointedAt.includes(at) && !view?.evidence.includes(at)),
    // The only stone on the board needs no marker.
    ...marksAt("triangle", exercise.board.join("").replaceAll(".", "").length > 1 ? pointedAt : []),
    ...(isJudged ? verdictMarks(session, view) : numbered("label", session.marks, t.lessons.marks.chosen)),
    ...(draft ? draftMarks(draft) : []),
    ...marksAt("refused", refusedPoints),
    ...marksAt("ghost", showsGhost ? [hovered] : [], exercise.learner),
  ];
}

/**
 * @param {ExerciseSession} session
 * @param {AttemptView} view
 * @returns {Mark[]}
 */
function verdictMarks(session, { verdict, blamed, evidence, count }) {
  const { marks, exercise, rows } = session;
  if (count)
    return [
      ...countMarks(count),
      ...(exercise.ask === "winner" ? [] : numberedTerritory(count.sides[exercise.learner].territory, rows.length)),
    ];
  // A stone that was played on a mark, to show why it is wrong, takes its place.
  const isCovered = (/** @type {string} */ at) => exercise.ask === "points" && stoneAt(rows, at);
  const remaining = marks.filter((at) => !blamed.includes(at) && !evidence.includes(at) && !isCovered(at));
  return [
    ...numbered("label", remaining, t.lessons.marks.chosen),
    ...numbered("variation", inReadingOrder(evidence, rows.length), t.lessons.marks.liberty),
    // The forbidden stone is shown where it would have stood.
    ...marksAt("ghost", verdict === "right" ? blamed : [], exercise.learner),
    ...marksAt(verdict === "right" ? "doomed" : "refused", blamed).map((mark) => ({
      ...mark,
      spoken: verdict === "right" ? t.lessons.marks.forbidden : t.lessons.marks.wrong,
    })),
  ];
}

/**
 * Numbers the learner's points, where there are few enough to count by eye.
 * @param {string[]} territory
 * @param {number} size
 */
function numberedTerritory(territory, size) {
  return territory.length <= 20 ? numbered("label", inReadingOrder(territory, size), "") : [];
}

/**
 * @param {"label" | "variation"} kind
 * @param {string[]} points
 * @param {string} spoken
 * @returns {Mark[]}
 */
function numbered(kind, points, spoken) {
  return points.map((at, index) => ({ kind, at, text: String(index + 1), spoken }));
}

/**
 * @param {string[]} points
 * @param {number} size
 */
function inReadingOrder(points, size) {
  const rank = (/** @type {string} */ at) => cellOf(at, size).y * size + cellOf(at, size).x;
  return points.slice().sort((one, other) => rank(one) - rank(other));
}
