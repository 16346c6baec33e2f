// The message for an address that names a deck that this browser lacks.

import { hrefOf } from "../backend/index.js";
import { html, update } from "../dom.js";
import { t } from "../i18n/index.js";

/**
 * @param {HTMLElement} root
 * @param {string} withoutDeck The address at which the screen lets one choose a deck.
 * @param {AbortSignal} signal
 */
export function showMissingDeck(root, withoutDeck, signal) {
  function render() {
    const words = t.paper.list;
    update(
      root,
      html(
        "div",
        { class: "failure" },
        html("h1", {}, words.missing),
        html("p", {}, words.lost),
        html(
          "div",
          { class: "buttons" },
          html("a", { class: "button", href: hrefOf("/decks") }, t.screens.decks[0]),
          html("a", { class: "button primary", href: hrefOf(withoutDeck) }, words.chooseAnother),
        ),
      ),
    );
  }
  addEventListener("prefschange", render, { signal });
  render();
}
