// Stands in for a screen whose address names a deck that this browser lacks.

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
    const say = t.paper.list;
    update(
      root,
      html(
        "div",
        { class: "failure" },
        html("h1", {}, say.missing),
        html("p", {}, say.lost),
        html(
          "div",
          { class: "buttons" },
          html("a", { class: "button", href: hrefOf("/decks") }, t.places.decks[0]),
          html("a", { class: "button primary", href: hrefOf(withoutDeck) }, say.chooseAnother),
        ),
      ),
    );
  }
  addEventListener("prefschange", render, { signal });
  render();
}
