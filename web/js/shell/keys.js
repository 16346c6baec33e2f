// A screen's shortcuts.

/**
 * Letters are matched by key code, such as `KeyR`, so that they work on any layout. Other keys
 * are matched by name. Only arrows repeat when held down.
 * @param {Record<string, (() => unknown) | undefined>} keys
 * @param {AbortSignal} signal
 */
export function listenToKeys(keys, signal) {
  // A clicked button would keep the focus, and so take Enter for itself.
  const blurClickedButton = (/** @type {MouseEvent} */ { detail }) => {
    const focused = document.activeElement;
    if (detail > 0 && focused instanceof HTMLButtonElement && focused.closest("main")) focused.blur();
  };
  addEventListener("click", blurClickedButton, { signal });
  addEventListener(
    "keydown",
    (event) => {
      const run = keys[event.code] ?? keys[event.key];
      const elementsThatUseKey =
        event.key === "Enter"
          ? "button, a, summary, input, select, textarea"
          : "input:not([type=checkbox]), select, textarea";
      const isTaken = event.target instanceof Element && event.target.matches(elementsThatUseKey);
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
