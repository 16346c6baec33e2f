// The screen on which a record is chosen, pasted, or taken from the library.

/** @import { StoredRecord } from "./stored-record.js" */
import { html, update } from "../dom.js";
import { formatDate, t } from "../i18n/index.js";
import { setTitle } from "../shell/title.js";
import { button, confirmDialog } from "../shell/widgets.js";
import { library } from "./own-records.js";
import { rowButton, SearchList } from "./search-list.js";
import { analysedGames } from "./stored-analyses.js";
import { explainInReview, joined } from "./words.js";

const PAGE_SIZE = 6;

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
  const newRecord = html("div", { class: "new-record" });
  /** @type {(record: string) => number[]} */
  let analysedOf = () => [];
  const list = new SearchList(PAGE_SIZE);
  const shelfTitle = html("h2");
  const shelf = html("section", { class: "kept-records" }, shelfTitle, list.element);

  /** @param {StoredRecord} record */
  function item(record) {
    const { title, about, opened, hasEdits } = record.summary;
    const { games } = record.counts;
    const remove = () => {
      record.remove();
      if (record.key === current?.key) current = null;
      render();
    };
    // Another tab may have edited the record since this list was drawn.
    const askToRemove = () =>
      record.summary.hasWork ? confirmDialog(t.review.removeQuestion, t.review.remove, remove) : remove();
    const words = {
      title: title || (record.gameId ? t.review.playedHere : t.review.untitled),
      details: joined([
        games > 1 ? t.review.games(games) : about,
        opened > 0 && t.review.lastOpened(formatDate(opened)),
        hasEdits && t.review.hasEdits,
        analysedOf(record.key).length > 0 && t.review.analysed,
      ]),
    };
    const row = () =>
      html(
        "li",
        {},
        rowButton(words, { name: `resume-${record.key}`, onclick: () => resume(record) }),
        button(`remove-${record.key}`, t.review.remove, askToRemove, { look: "quiet", icon: "bin", iconOnly: true }),
      );
    return { words: `${words.title} ${words.details}`, row };
  }

  function render() {
    const records = library();
    setTitle(t.review.title);
    shelf.hidden = records.length === 0;
    update(shelfTitle, t.review.library);
    list.show(records.map(item));
    update(pasteLabel, t.review.paste);
    update(
      newRecord,
      html(
        "div",
        { class: "drop-zone" },
        html("p", {}, t.review.drop),
        button("choose", t.review.chooseFile, () => picker.click(), { look: "primary", icon: "open" }),
      ),
      pasteField,
      button("open-text", t.review.open, openText),
    );
    update(
      page,
      html("h1", {}, t.screens.review[0]),
      html("p", { class: "note bad", role: "alert" }, failure ? explainInReview(failure) : null),
      html(
        "div",
        { class: "way-back" },
        current && button("back", t.review.backToRecord, () => current && resume(current), { icon: "back" }),
      ),
      shelf,
      newRecord,
    );
  }

  root.append(page, picker);
  addEventListener("prefschange", render, { signal });
  render();
  analysedGames().then((found) => {
    analysedOf = found;
    if (!signal.aborted) render();
  });
}
