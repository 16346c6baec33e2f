// The offer of the neural network, as a dialog in the way of something that needs it.

import { html } from "../dom.js";
import { t } from "../i18n/index.js";
import { openDialog } from "../shell/widgets.js";
import { networkOffer } from "./offer.js";
import { watchNetwork } from "./status.js";

/**
 * @param {string} reason Why the network is needed.
 * @param {AbortSignal} signal Closes the dialog.
 * @returns {Promise<boolean>} Whether the network came before the dialog was closed.
 */
export function askForNetwork(reason, signal) {
  const offer = networkOffer(() => {});
  const dialog = openDialog(t.network.title, html("p", {}, reason), offer);
  const open = new AbortController();
  signal.addEventListener("abort", () => dialog.close(), { signal: open.signal });
  // It may have come just before the dialog opened, which the offer itself would not tell.
  watchNetwork(({ state }) => state === "ready" && dialog.close("ready"), open.signal);
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      open.abort();
      resolve(dialog.returnValue === "ready");
    }),
  );
}
