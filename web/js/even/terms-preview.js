// Shows what the options chosen so far would give each player.

/** @import { NewGame } from "api-types" */
import * as api from "../api.js";
import { html, update } from "../dom.js";
import { explain } from "../i18n/index.js";
import { termsBox } from "./handicap.js";

export class TermsPreview {
  element = html("div", { class: "terms-preview", role: "status" });
  #latest = 0;

  /** @param {NewGame | null} wanted */
  async show(wanted) {
    const asked = ++this.#latest;
    if (!wanted) return update(this.element);
    const content = await api.terms(wanted).then(
      (terms) => {
        // Between equal players nigiri decides.
        const { b, w } = terms.setup.even?.ratings ?? {};
        return termsBox(terms, b?.value !== w?.value);
      },
      (error) => html("p", { class: "note bad" }, explain(error)),
    );
    if (asked === this.#latest) update(this.element, content);
  }
}
