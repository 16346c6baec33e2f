// The marks, text and buttons for a move that is being staged.

/** @import { Draft } from "./draft.js" */
import { marksAt } from "../board/marks.js";
import { explainCode, t } from "../i18n/index.js";
import { repeatable } from "../shell/taps.js";
import { button } from "../shell/widgets.js";

/** @typedef {{ text: string, tone?: "bad" | "good" | "attention" }} Note */

/** @param {Draft} draft */
export function draftMarks(draft) {
  const { staging, task, error } = draft;
  const isRemoval = task.verb === "remove";
  // Stones that are suicide so far may still kill together, so they are not shown as wrong yet.
  const blamed = (error?.code !== "suicide" || staging.isFull ? error?.points : null) ?? [];
  const refused = [...blamed, ...(draft.ghostError?.points ?? []), ...(draft.pressError?.points ?? [])];
  const unless = (/** @type {string[]} */ points) => points.filter((point) => !refused.includes(point));
  return [
    ...marksAt("barred", draft.isSingleStone ? task.barred.flatMap(({ points }) => points) : []),
    ...marksAt(
      "room",
      draft.room.filter((point) => !staging.points.includes(point)),
    ),
    ...marksAt("doomed", draft.preview?.captured ?? []),
    ...marksAt(isRemoval ? "picked" : "staged", unless(staging.points), task.color),
    ...marksAt(isRemoval ? "aimed" : "ghost", unless(staging.ghost), task.color),
    ...marksAt("refused", refused),
  ];
}

/** @param {Draft} draft */
export function taskSentence({ task, card, player, staging, targetCount }) {
  if (task.stuck && card?.picture) return t.task.fitsNowhere;
  if (task.stuck) return task.pieces > 1 && targetCount > 1 ? t.task.onlyTogether : t.task.impossible;
  if (staging.isShape) return t.task.shape(task.pieces);
  return t.task[task.verb](Math.min(task.pieces, targetCount), task.color, task.color === player);
}

/**
 * @param {Draft} draft
 * @returns {Note | null}
 */
export function draftNote(draft) {
  const { staging, task, preview } = draft;
  const missing = Math.min(task.pieces, draft.targetCount) - staging.count;
  const error = draft.pressError ?? draft.ghostError ?? draft.error;
  if (error?.code === "suicide" && task.pieces > 1 && missing > 0) return { text: t.task.suicideSoFar(missing) };
  if (error) return { text: explainCode(error.code), tone: "bad" };
  if (staging.count === 0) return null;
  if (missing > 0 && !draft.isLegal) return { text: t.task.missing(missing) };
  const captured = preview?.captured.length ?? 0;
  return captured > 0 ? { text: t.task.captures(captured), tone: "good" } : null;
}

/** @param {Draft | null} draft */
export function draftButtons(draft) {
  if (!draft) return [];
  const { staging, task, isSearching } = draft;
  if (!staging.isShape) {
    return [
      task.pieces > 1 &&
        button("clear", t.game.clear, () => draft.clear(), { disabled: staging.count === 0, key: "Esc" }),
    ];
  }
  /** @type {(name: "turn" | "flip", key: string) => HTMLElement} */
  const poseButton = (name, key) =>
    repeatable(
      button(name, t.game[name], () => draft.edit(() => staging[name]()), { icon: name, iconOnly: true, key }),
    );
  return [
    poseButton("turn", "R"),
    staging.canFlip && poseButton("flip", "F"),
    repeatable(
      button("find", t.game.findPlace, () => draft.findPlace(), {
        icon: "find",
        iconOnly: true,
        disabled: isSearching,
      }),
    ),
  ];
}
