// Decides what is marked on the board.

/** @import { Mark } from "../board/marks.js" */
/** @import { GameSession } from "./session.js" */
import { allVertices, stoneAt } from "../board/geometry.js";
import { countMarks, marksAt, moveMarks } from "../board/marks.js";
import { draftMarks } from "../move/draft-view.js";
import { prefs } from "../prefs.js";
import { lastTurn } from "./words.js";

/**
 * @param {GameSession} session
 * @returns {Mark[]}
 */
export function boardMarks({ view, draft, block, openBorders, remark }) {
  const rows = view.state.board;
  if (view.count) return countMarks(view.count);
  if (block) return blockMarks(rows, block.board);
  const touched = [...(draft?.staging.points ?? []), ...(draft?.preview?.captured ?? [])];
  return [
    ...lastTurn(view.log)
      .flatMap((entry) => moveMarks(entry, rows))
      .filter(({ at }) => !touched.includes(at)),
    ...marksAt("atari", (prefs.atari || remark) && view.choices ? view.atari : []),
    ...(openBorders.length > 0 ? marksAt("open", openBorders) : (remark?.marks ?? [])),
    ...(draft ? draftMarks(draft) : []),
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
