// The buttons that change the record at the node in view, and their keys.

/** @import { Study } from "./study.js" */
import { html } from "../dom.js";
import { t } from "../i18n/index.js";
import { button, confirmDialog, field } from "../shell/widgets.js";
import { editDialog } from "./edit-dialog.js";
import { onBoard } from "./on-board.js";

/** @param {Study} study */
export function editButtons(study) {
  const look = "quiet";
  const words = t.review;
  const marks = button("marks", words.marks, () => switchMarking(study), { look, icon: "pencil", key: "M" });
  marks.ariaPressed = String(Boolean(study.marking));
  return [
    button("comment", words.comment, () => editComment(study), { look, icon: "comment", key: "C" }),
    marks,
    button("promote", words.promote, () => study.promote(), {
      look,
      icon: "promote",
      disabled: study.isInGame,
      title: words.aboutPromote,
    }),
    button("delete", words.delete, () => askToDelete(study), {
      look,
      icon: "bin",
      disabled: study.node === 0,
      title: `${words.aboutDelete} (Delete)`,
    }),
    button("undo", words.undo, () => study.undo(), { look, icon: "undo", disabled: !study.canUndo, key: "Z" }),
  ];
}

/** @param {Study} study */
export function editKeys(study) {
  return {
    KeyC: () => editComment(study),
    KeyM: () => switchMarking(study),
    KeyZ: () => study.undo(),
    Delete: () => askToDelete(study),
  };
}

/** @param {Study} study */
function switchMarking(study) {
  if (study.marking) study.markWith(null);
  else onBoard(() => study.markWith({ tool: "triangle" }));
}

/** @param {Study} study */
function editComment(study) {
  const [key, before] = [study.tree.keyOf(study.node), study.tree.node(study.node).comment ?? ""];
  const text = html("textarea", { name: "text", rows: 7, autofocus: true }, before);
  editDialog(study, t.review.comment, [field(t.review.commentLabel, text)], () =>
    study.setComment(key, before, text.value),
  );
}

/**
 * Undo doesn't outlast a reload, so only a bare last move of a variation goes without a question.
 * @param {Study} study
 */
function askToDelete(study) {
  const { tree, node } = study;
  if (node === 0) return;
  const { comment, marks } = tree.node(node);
  const [key, later] = [tree.keyOf(node), tree.countAfter(node)];
  if (!study.isInGame && later === 0 && !comment && marks.length === 0) study.delete(key);
  else confirmDialog(t.review.deleteQuestion(later, study.isInGame), t.review.delete, () => study.delete(key));
}
