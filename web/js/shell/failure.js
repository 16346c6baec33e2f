// The error message that is shown when a screen can't load.

import { hrefOf } from "../backend/index.js";
import { html, update } from "../dom.js";
import { explain, t } from "../i18n/index.js";
import { reloadScreen } from "./navigation.js";
import { button } from "./widgets.js";

/**
 * @param {HTMLElement} root
 * @param {unknown} error
 * @param {AbortSignal} signal
 * @param {() => unknown} [retry]
 * @param {(error: unknown) => string} [describe]
 */
export function showFailure(root, error, signal, retry = reloadScreen, describe = explain) {
  if (signal.aborted) return;
  const render = () =>
    update(
      root,
      html(
        "div",
        { class: "failure" },
        html("h1", {}, describe(error)),
        html(
          "div",
          { class: "buttons" },
          button("retry", t.common.retry, retry),
          html("a", { class: "button primary", href: hrefOf("/") }, t.common.home),
        ),
      ),
    );
  addEventListener("prefschange", render, { signal });
  render();
}
