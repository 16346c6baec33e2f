// Decides what is marked on the board.

/** @import { Mark } from "../board/marks.js" */
/** @import { Scene } from "./scenes.js" */
/** @import { GameSession } from "./session.js" */
import { allVertices, stoneAt } from "../board/geometry.js";
import { countMarks, marksAt, moveMarks, ownershipMarks } from "../board/marks.js";
import { draftMarks } from "../move/draft-view.js";
import { prefs } from "../prefs.js";
import { lastTurn } from "./words.js";

/** @type {(session: GameSession) => string[]} A scene shows the board as it stood at its move. */
export const boardRows = ({ view, scene }) => scene?.boards?.[scene.entry ? "after" : "before"] ?? view.state.board;

/**
 * @param {GameSession} session
 * @returns {Mark[]}
 */
export function boardMarks({ view, scene, draft, block, openBorders, remark, estimate }) {
  const rows = view.state.board;
  if (scene) return sceneMarks(scene);
  if (view.count) return countMarks(view.count);
  if (block) return blockMarks(rows, block.board);
  const touched = [...(draft?.staging.points ?? []), ...(draft?.preview?.captured ?? [])];
  return [
    ...(estimate ? ownershipMarks(estimate.ownership, rows) : []),
    ...lastTurn(view.log)
      .flatMap((entry) => moveMarks(entry, rows))
      .filter(({ at }) => !touched.includes(at)),
    ...marksAt("atari", (prefs.atari || remark) && view.choices ? view.atari : []),
    ...(openBorders.length > 0 ? marksAt("open", openBorders) : (remark?.marks ?? [])),
    ...(draft ? draftMarks(draft) : []),
  ];
}

/**
 * Every point that the move changed, so that it can be followed with no animation too.
 * @param {Scene} scene
 * @returns {Mark[]}
 */
function sceneMarks({ entry, boards, replay }) {
  if (!entry || !boards) return [];
  const { before, after } = boards;
  const changed = allVertices(after.length).filter((at) => stoneAt(before, at) !== stoneAt(after, at));
  return [
    ...marksAt(
      "last",
      changed.filter((at) => stoneAt(after, at)),
    ),
    ...marksAt(
      "vacated",
      changed.filter((at) => !stoneAt(after, at)),
    ),
    ...(replay?.marks ?? []),
  ];
}

/**
 * @param {string[]} now
 * @param {string[]} restored
 * @returns {Mark[]}
 */
function blockMarks(now, restored) {
  return allVertices(now.length).flatMap((at) => {
    const color = stoneAt(restored, at);
    if (color === stoneAt(now, at)) return [];
    return color ? { kind: "staged", at, color } : { kind: "picked", at };
  });
}
