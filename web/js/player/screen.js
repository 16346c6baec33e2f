// What the screens of players and clubs have in common.

/** @import { Child } from "../dom.js" */
import { catalog } from "../api.js";
import { hrefOf } from "../backend/index.js";
import { html, update } from "../dom.js";
import { explainInClub, words } from "../i18n/club/index.js";
import { onLanguageChange, t } from "../i18n/index.js";
import { noServerNote } from "../online/no-server.js";
import { showFailure } from "../shell/failure.js";
import { reloadScreen } from "../shell/navigation.js";

export const styles = ["paper", "online", "club"];

/**
 * Shows a page, and draws it again in another language.
 * @param {HTMLElement} root
 * @param {() => (Child | Child[])[]} content
 * @param {AbortSignal} signal
 */
export function showPage(root, content, signal) {
  const page = html("div", { class: "paper-page club" });
  // Afresh, since the listeners of a form refer to its own fields.
  const render = () => {
    page.replaceChildren();
    update(page, ...content());
  };
  if (signal.aborted) return render;
  root.replaceChildren(page);
  onLanguageChange(render, signal);
  render();
  return render;
}

/** @type {(title: Child, about?: Child) => HTMLElement} */
export const pageHead = (title, about) =>
  html("header", {}, html("h1", {}, title), about && html("p", { class: "note" }, about));

/**
 * Runs a screen that needs a server, or says that there is none.
 * @param {HTMLElement} root
 * @param {"player" | "club"} screen
 * @param {(catalog: import("api-types").Catalog) => unknown} show
 * @param {AbortSignal} signal
 */
export async function withServer(root, screen, show, signal) {
  try {
    const offered = await catalog();
    if (signal.aborted) return;
    if (offered.online) return void (await show(offered));
    const toData = () => html("a", { class: "button", href: hrefOf("/data") }, t.screens.data[0]);
    const content = () => [
      pageHead(t.screens[screen][0]),
      noServerNote(words.needsServer, words.withoutServer),
      html("p", {}, toData()),
    ];
    showPage(root, content, signal);
  } catch (error) {
    showFailure(root, error, signal, reloadScreen, explainInClub);
  }
}
