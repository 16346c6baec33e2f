// A screen's shortcuts.

/**
 * Letters go by their place, such as `KeyR`, so that they work on a Russian layout too. Other keys
 * go by their name, and only arrows repeat.
 * @param {Record<string, (() => unknown) | undefined>} keys
 * @param {AbortSignal} signal
 */
export function listenToKeys(keys, signal) {
  // A clicked button would keep the focus, and so take Enter for itself.
  const letGo = (/** @type {MouseEvent} */ { detail }) => {
    const focused = document.activeElement;
    if (detail > 0 && focused instanceof HTMLButtonElement && focused.closest("main")) focused.blur();
  };
  addEventListener("click", letGo, { signal });
  addEventListener(
    "keydown",
    (event) => {
      const run = keys[event.code] ?? keys[event.key];
      const ownUsers =
        event.key === "Enter"
          ? "button, a, summary, input, select, textarea"
          : "input:not([type=checkbox]), select, textarea";
      const isTaken = event.target instanceof Element && event.target.matches(ownUsers);
      const isPlain = !(
        event.ctrlKey ||
        event.metaKey ||
        event.altKey ||
        (event.repeat && !event.key.startsWith("Arrow"))
      );
      if (!run || !isPlain || isTaken || event.defaultPrevented || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      run();
    },
    { signal },
  );
}
