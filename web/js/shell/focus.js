// Does for a new screen what a page load would do: sets the tab's title, and moves the focus to the heading or the anchor.

import { setTitle } from "./title.js";

/**
 * Waits for the screen's heading, which may come only with an answer from the server.
 * @param {HTMLElement} root
 * @param {boolean} takesFocus Not on the first screen, which the browser itself announces.
 * @param {AbortSignal} signal
 */
export function announceScreen(root, takesFocus, signal) {
  setTitle();
  let ownTitle = document.title;
  let hasArrived = false;
  let seeksAnchor = location.hash !== "";

  const watcher = new MutationObserver(() => {
    const heading = root.querySelector("h1");
    if (!heading) return;
    // A title that the screen has set itself is not replaced.
    if (document.title === ownTitle) {
      setTitle(heading.textContent);
      ownTitle = document.title;
    }
    if (takesFocus && !hasArrived && !root.contains(document.activeElement)) focusOn(heading);
    hasArrived = true;
    if (seeksAnchor) seeksAnchor = !goToAnchor(location.hash);
  });
  watcher.observe(root, { childList: true, subtree: true });
  signal.addEventListener("abort", () => watcher.disconnect());
}

/**
 * @param {string} hash
 * @returns {boolean} Whether the page has that element.
 */
export function goToAnchor(hash) {
  const [id] = new URLSearchParams(hash.slice(1)).keys();
  const anchor = id ? document.getElementById(id) : null;
  if (!anchor) return false;
  anchor.scrollIntoView();
  focusOn(anchor);
  return true;
}

/**
 * Puts the focus on anything, such as a heading.
 * @param {HTMLElement} element
 */
export function focusOn(element) {
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}
