// Keeps the screen on, where the browser allows that.

/** @param {AbortSignal} signal */
export function stayAwake(signal) {
  async function ask() {
    if (document.hidden) return;
    // Only a secure page has the lock, and a phone that is low on power refuses it.
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  }
  // The lock is lost whenever the page is hidden.
  document.addEventListener("visibilitychange", ask, { signal });
  ask();
}
