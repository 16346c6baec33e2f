// A screen's shortcuts.

/**
 * Letters go by their place, such as `KeyR`, so that they work on a Russian layout too. Other keys
 * go by their name, and only arrows repeat.
 * @param {Record<string, (() => unknown) | undefined>} keys
 * @param {AbortSignal} signal
 */
export function listenToKeys(keys, signal) {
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
