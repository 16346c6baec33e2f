// Decides what is marked on the board.

/** @import { CountView, LogEntry } from "api-types" */
/** @import { Mark } from "../board/marks.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Session } from "./session.js" */
import { allVertices, stoneAt, vertexOf } from "../board/geometry.js";
import { marksAt } from "../board/marks.js";
import { prefs } from "../prefs.js";
import { lastTurn } from "./words.js";

/**
 * @param {Session} session
 * @returns {Mark[]}
 */
export function sceneOf({ view, draft, block, openBorders, cursor }) {
  const rows = view.state.board;
  const pointer = marksAt("cursor", cursor ? [vertexOf(cursor, rows.length)] : []);
  if (view.count) return [...countMarks(view.count), ...pointer];
  if (block) return blockMarks(rows, block.board);
  return [
    ...lastTurn(view.log).flatMap((entry) => moveMarks(entry, rows)),
    ...marksAt("atari", prefs.atari && view.choices ? view.atari : []),
    ...marksAt("open", openBorders),
    ...(draft ? draftMarks(draft) : []),
    ...pointer,
  ];
}

/**
 * @param {LogEntry} entry
 * @param {string[]} rows
 * @returns {Mark[]}
 */
export function moveMarks({ event }, rows) {
  return "points" in event ? event.points.map((at) => ({ kind: stoneAt(rows, at) ? "last" : "vacated", at })) : [];
}

/** @param {CountView} count */
function countMarks({ dead, sides }) {
  return [
    ...marksAt("dead", dead.flat()),
    ...marksAt("territory", sides.b.territory, "b"),
    ...marksAt("territory", sides.w.territory, "w"),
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

/** @param {Draft} draft */
function draftMarks(draft) {
  const { staging, task, objection } = draft;
  const isRemoval = task.verb === "remove";
  // Stones that are suicide so far may still kill together, so they are not shown as wrong yet.
  const blamed = (objection?.code !== "suicide" || staging.isFull ? objection?.points : null) ?? [];
  const refused = [...blamed, ...(draft.ghostObjection?.points ?? []), ...(draft.rebuff?.points ?? [])];
  const unless = (/** @type {string[]} */ points) => points.filter((point) => !refused.includes(point));
  return [
    ...marksAt("barred", draft.isSingleStone ? task.barred.flatMap(({ points }) => points) : []),
    ...marksAt("room", draft.room),
    ...marksAt("doomed", draft.preview?.captured ?? []),
    ...marksAt(isRemoval ? "picked" : "staged", unless(staging.points), task.color),
    ...marksAt(isRemoval ? "aimed" : "ghost", unless(staging.ghost), task.color),
    ...marksAt("refused", refused),
  ];
}
