// A dialog whose fields are saved into the record.

/** @import { Study } from "./study.js" */
import { html, update } from "../dom.js";
import { t } from "../i18n/index.js";
import { oneAtATime } from "../shell/taps.js";
import { openDialog } from "../shell/widgets.js";
import { explainInReview } from "./words.js";

/**
 * It stays until the edit is in the record, so that a failure loses no typing.
 * @param {Study} study
 * @param {string} title
 * @param {HTMLElement[]} fields
 * @param {() => Promise<unknown>} edit
 */
export function editDialog(study, title, fields, edit) {
  const problem = html("p", { class: "note bad", role: "alert" });
  const save = oneAtATime(async () => {
    await edit();
    if (study.requests.failure) update(problem, explainInReview(study.requests.failure));
    else dialog.close();
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    save();
  };
  const submit = html("button", { name: "save", class: "button primary" }, t.review.save);
  const dialog = openDialog(title, html("form", { class: "edit-form", onsubmit }, fields, problem, submit));
}
