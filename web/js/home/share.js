// How phones join a shared server: its address and the QR code, on the computer that runs it.

import { html, update } from "../dom.js";
import { onLanguageChange, t } from "../i18n/index.js";
import { address, isThisComputer } from "../online/api.js";
import { loadStyles } from "../shell/styles.js";

/**
 * It stays hidden when the server isn't shared, and on a device that has already joined.
 * @param {AbortSignal} [signal] Aborts when the screen is left.
 */
export function sharePanel(signal) {
  const panel = html("section", { class: "share-panel", hidden: true });

  async function show() {
    if (!(await address()).origin) return;
    // Most home pages never show the panel, and so don't load these.
    const [{ linkBox }] = await Promise.all([import("../online/link-box.js"), loadStyles(["online", "share"])]);
    const render = () => {
      const words = t.sharePanel;
      update(panel, html("h2", {}, words.title), html("p", {}, words.how), linkBox("", words.address));
    };
    onLanguageChange(render, signal);
    render();
    panel.hidden = false;
  }
  // The rest of the home page works without it, and says so if the server is away.
  if (isThisComputer(location)) show().catch(() => {});
  return panel;
}
