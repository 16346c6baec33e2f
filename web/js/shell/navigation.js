// Going from one screen to another. The router shows whatever the address then names.

import { hrefOf, pathAt } from "../backend/index.js";

/** The path of the screen that is shown, such as `/game/ID`. */
export const currentPath = () => pathAt(location) ?? "/";

/**
 * @param {string} path It may end in an anchor.
 * @param {{ replace?: boolean }} [options] Replaces this screen in the history, so that Back skips it.
 */
export function navigate(path, { replace = false } = {}) {
  const isSame = path === currentPath() + location.hash;
  history[replace || isSame ? "replaceState" : "pushState"](null, "", hrefOf(path));
  reloadScreen();
}

export function reloadScreen() {
  dispatchEvent(new PopStateEvent("popstate"));
}
