// Keeps a game's view fresh, and comes back by itself when the line or the server drops.

/** @import { View } from "api-types" */
import { updatesUrl } from "../api.js";

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 4000;

/**
 * @param {string} id
 * @param {{ view(view: View): void, online(isOnline: boolean): void }} listener
 * @param {AbortSignal} signal
 */
export function watchGame(id, listener, signal) {
  let retryMs = FIRST_RETRY_MS;
  let retry = 0;
  let current = new AbortController();

  function hangUp() {
    clearTimeout(retry);
    current.abort();
  }

  function connect() {
    hangUp();
    current = new AbortController();
    const socket = new WebSocket(updatesUrl(id));
    const whileCurrent = { signal: current.signal };
    current.signal.addEventListener("abort", () => socket.close());
    socket.addEventListener(
      "message",
      (event) => {
        retryMs = FIRST_RETRY_MS;
        listener.online(true);
        listener.view(JSON.parse(event.data));
      },
      whileCurrent,
    );
    socket.addEventListener(
      "close",
      () => {
        listener.online(false);
        retry = setTimeout(connect, retryMs);
        retryMs = Math.min(2 * retryMs, SLOWEST_RETRY_MS);
      },
      whileCurrent,
    );
  }

  // A phone that wakes may hold a socket that died without a word.
  document.addEventListener("visibilitychange", () => document.hidden || connect(), { signal });
  addEventListener("online", connect, { signal });
  signal.addEventListener("abort", hangUp);
  connect();
}
