// Asks for a record.

import { html, update } from "../dom.js";
import { t } from "../i18n/index.js";
import { setTitle } from "../shell/title.js";
import { button, field } from "../shell/widgets.js";
import { explainInReview, words } from "./words.js";

/**
 * @param {HTMLElement} root
 * @param {{ failure: unknown, receive(file: Blob): void, back?: () => void }} options
 * @param {AbortSignal} signal
 */
export function showOpener(root, { failure, receive, back }, signal) {
  const page = html("div", { class: "opener" });
  const picker = html("input", { type: "file", name: "file", hidden: true });
  picker.addEventListener("change", () => picker.files?.[0] && receive(picker.files[0]));
  const openText = () => receive(new Blob([page.querySelector("textarea")?.value ?? ""]));

  function render() {
    setTitle(words().title);
    update(
      page,
      html("h1", {}, t.places.review[0]),
      html("p", { class: "note bad", role: "alert" }, failure ? explainInReview(failure) : null),
      html(
        "div",
        { class: "drop-zone" },
        html("p", {}, words().drop),
        button("choose", words().chooseFile, () => picker.click(), { look: "primary", icon: "open" }),
      ),
      field(
        words().paste,
        html("textarea", { name: "pasted", rows: 4, spellcheck: "false", placeholder: "(;SZ[9];B[ee];W[cc])" }),
      ),
      html(
        "div",
        { class: "buttons" },
        back && button("back", words().backToRecord, back),
        button("open-text", words().open, openText),
      ),
    );
  }

  root.append(page, picker);
  addEventListener("prefschange", render, { signal });
  render();
}
