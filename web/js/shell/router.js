// Shows the screen that the first part of the path names: `/game/…` is `js/game/page.js`.

import { ApiError } from "../api.js";
import { fileUrl, pathAt } from "../backend/index.js";
import { showFailure } from "./failure.js";
import { announceScreen, goToAnchor } from "./focus.js";
import { currentPath, navigate } from "./navigation.js";
import { forgetSpeech } from "./speech.js";
import { loadStyles } from "./styles.js";

/**
 * A screen fills `root`, gets the rest of the path, and stops all that it began when `signal` aborts.
 * `styles` names the files in `css/` that it needs beyond those of every page.
 * @typedef {{ mount(root: HTMLElement, rest: string, signal: AbortSignal): void, styles?: string[] }} Screen
 */

/** @type {Screen} */
const FAILED_SCREEN = {
  mount(root, _rest, signal) {
    // A browser remembers a module that failed, so only a reload helps, and only once the server is back.
    const reload = () =>
      fetch(fileUrl("img/icon.svg"), { cache: "no-store" }).then(
        () => location.reload(),
        () => {},
      );
    showFailure(root, new ApiError("screen-not-loaded", currentPath()), signal, reload);
  },
};

/**
 * @param {HTMLElement} root
 * @param {Promise<unknown> | null} ready The first screen loads meanwhile, and is shown after it.
 */
export function startRouter(root, ready) {
  let current = new AbortController();

  /** @param {Event} [navigation] */
  async function show(navigation) {
    current.abort();
    current = new AbortController();
    const { signal } = current;
    const [, name, ...rest] = currentPath().split("/");
    /** @type {Screen} */
    const screen = await import(`../${name || "home"}/page.js`).catch((error) => {
      console.error(error);
      return FAILED_SCREEN;
    });
    await Promise.all([loadStyles(screen.styles ?? []), ready]);
    if (signal.aborted) return;
    root.replaceChildren();
    scrollTo(0, 0);
    forgetSpeech();
    announceScreen(root, Boolean(navigation), signal);
    screen.mount(root, rest.join("/"), signal);
  }

  addEventListener("popstate", show);
  addEventListener("click", followLink);
  show();
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a:not([download], [target])") : null;
  const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  const path = link instanceof HTMLAnchorElement ? pathAt(link) : null;
  if (!(link instanceof HTMLAnchorElement) || path === null || wantsNewTab || event.defaultPrevented) return;
  event.preventDefault();
  if (!(path === currentPath() && goToAnchor(link.hash))) navigate(path + link.hash);
  else if (!link.matches(".skip")) history.replaceState(history.state, "", link.href);
}
