// Shows the screen that the first part of the path names: `/game/…` is `js/game/page.js`.

import { loadStyles } from "./styles.js";

/**
 * A screen fills `root`, gets the rest of the path, and stops all that it began when `signal` aborts.
 * `styles` names the files in `css/` that it needs beyond those of every page.
 * @typedef {{ mount(root: HTMLElement, rest: string, signal: AbortSignal): void, styles?: string[] }} Screen
 */

/** @param {HTMLElement} root */
export function startRouter(root) {
  let current = new AbortController();

  async function show() {
    current.abort();
    current = new AbortController();
    const { signal } = current;
    const [, name, ...rest] = location.pathname.split("/");
    /** @type {Screen} */
    const screen = await import(`../${name || "home"}/page.js`);
    await loadStyles(screen.styles ?? []);
    if (signal.aborted) return;
    root.replaceChildren();
    scrollTo(0, 0);
    screen.mount(root, rest.join("/"), signal);
  }

  addEventListener("popstate", show);
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a:not([download])") : null;
    const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!(link instanceof HTMLAnchorElement) || link.origin !== location.origin || wantsNewTab) return;
    event.preventDefault();
    navigate(link.pathname);
  });
  show();
}

/** @param {string} path */
export function navigate(path) {
  if (path !== location.pathname) history.pushState(null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
}
