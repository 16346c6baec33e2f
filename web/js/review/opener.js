// The screen on which a record is chosen, pasted or reopened.

/** @import { StoredRecord } from "./stored-record.js" */
import { html, update } from "../dom.js";
import { formatDate, t } from "../i18n/index.js";
import { setTitle } from "../shell/title.js";
import { button, confirmDialog } from "../shell/widgets.js";
import { ownRecords } from "./own-records.js";
import { explainInReview } from "./words.js";

/**
 * @param {HTMLElement} root
 * @param {{ failure: unknown, receive(file: Blob): void, current: StoredRecord | null, resume(record: StoredRecord): void }} options
 * @param {AbortSignal} signal
 */
export function showOpener(root, { failure, receive, current, resume }, signal) {
  const page = html("div", { class: "opener" });
  const picker = html("input", { type: "file", name: "file", hidden: true });
  picker.addEventListener("change", () => picker.files?.[0] && receive(picker.files[0]));
  const openText = () => receive(new Blob([pasted.value]));

  const pasted = html("textarea", {
    name: "pasted",
    rows: 4,
    spellcheck: "false",
    placeholder: "(;SZ[9];B[ee];W[cc])",
  });
  const pasteLabel = html("span");
  const pasteField = html("label", { class: "field" }, pasteLabel, pasted);

  /** @param {StoredRecord} record */
  function row(record) {
    const { title, opened, hasEdits } = record.summary;
    const remove = () => {
      record.remove();
      if (record.key === current?.key) current = null;
      render();
    };
    // Another tab may have edited the record since this list was drawn.
    const askToRemove = () =>
      record.summary.hasEdits ? confirmDialog(t.review.removeQuestion, t.review.remove, remove) : remove();
    const details = [opened && formatDate(opened), hasEdits && t.review.hasEdits].filter(Boolean).join(" · ");
    return html(
      "li",
      {},
      html(
        "button",
        { type: "button", name: `resume-${record.key}`, class: "button", onclick: () => resume(record) },
        html("strong", {}, title || t.review.untitled),
        html("small", {}, details),
      ),
      button(`remove-${record.key}`, t.review.remove, askToRemove, { look: "quiet", icon: "close", iconOnly: true }),
    );
  }

  function render() {
    const records = ownRecords();
    update(pasteLabel, t.review.paste);
    setTitle(t.review.title);
    update(
      page,
      html("h1", {}, t.screens.review[0]),
      html("p", { class: "note bad", role: "alert" }, failure ? explainInReview(failure) : null),
      html(
        "div",
        { class: "drop-zone" },
        html("p", {}, t.review.drop),
        button("choose", t.review.chooseFile, () => picker.click(), { look: "primary", icon: "open" }),
      ),
      pasteField,
      html(
        "div",
        { class: "buttons" },
        current && button("back", t.review.backToRecord, () => current && resume(current)),
        button("open-text", t.review.open, openText),
      ),
      records.length > 0 &&
        html(
          "section",
          { class: "kept-records" },
          html("h2", {}, t.review.storedRecords),
          html("ul", {}, records.map(row)),
        ),
    );
  }

  root.append(page, picker);
  addEventListener("prefschange", render, { signal });
  render();
}
