// Keeps a game's socket open, and reconnects when the network or the server fails.

/** @import { ChatLine, Pulse, Seats, Update, View } from "api-types" */
import { openUpdates } from "../backend/index.js";
import { refreshSeats, tokensOf } from "../online/seats.js";
import { reloadScreen } from "../shell/navigation.js";
import { withChange } from "./changes.js";

/** @typedef {{ view(view: View): void, pulse?(pulse: Pulse): void, chat?(lines: ChatLine[], isWhole: boolean): void, online(isOnline: boolean): void }} Listener */

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 4000;
/** The server sends a message at once, and then at least every ten seconds. */
const LONGEST_SILENCE_MS = 25_000;
const LONGEST_HANDSHAKE_MS = 10_000;

/**
 * @param {string} id
 * @param {Seats} seats Empty for a spectator. A token that is replaced changes in place.
 * @param {Listener} listener
 * @param {AbortSignal} signal
 */
export function watchGame(id, seats, listener, signal) {
  let retryMs = FIRST_RETRY_MS;
  let timer = 0;
  /** @type {View} The latest view, to which changes apply. Each new socket begins with a full view. */
  let view;
  let current = new AbortController();

  /** @type {(next: () => void, milliseconds: number) => void} */
  function schedule(next, milliseconds) {
    clearTimeout(timer);
    timer = setTimeout(next, milliseconds);
  }

  function disconnect() {
    clearTimeout(timer);
    current.abort();
  }

  function drop() {
    disconnect();
    listener.online(false);
    // Spread out, so that a restarted server does not get every page at once.
    schedule(connect, retryMs * (0.5 + Math.random()));
    retryMs = Math.min(2 * retryMs, SLOWEST_RETRY_MS);
  }

  /** @param {Update} update */
  function receive(update) {
    retryMs = FIRST_RETRY_MS;
    schedule(drop, LONGEST_SILENCE_MS);
    listener.online(true);
    if (update.type === "view" || update.type === "change") {
      view = update.type === "view" ? update : withChange(view, update);
      listener.view(view);
    } else if (update.type === "pulse") listener.pulse?.(update);
    else if (update.type === "chat") listener.chat?.(update.lines, update.whole);
  }

  /** @param {Event} event */
  async function closed(event) {
    // The player has lost their place in the game's club.
    if (event instanceof CloseEvent && event.reason === "no-such-game") return reloadScreen();
    if (event instanceof CloseEvent && event.reason === "wrong-token") {
      clearTimeout(timer);
      const isSeated = await refreshSeats(id, seats).catch(() => true);
      if (signal.aborted) return;
      if (!isSeated) return reloadScreen();
    }
    drop();
  }

  function connect() {
    disconnect();
    current = new AbortController();
    const socket = openUpdates(id, current.signal);
    const whileCurrent = { signal: current.signal };
    current.signal.addEventListener("abort", () => socket.close());
    const [token] = tokensOf(seats);
    socket.addEventListener("open", () => token && socket.send(JSON.stringify({ token })), whileCurrent);
    socket.addEventListener(
      "message",
      (event) => receive(JSON.parse(/** @type {MessageEvent} */ (event).data)),
      whileCurrent,
    );
    socket.addEventListener("close", closed, whileCurrent);
    schedule(drop, LONGEST_HANDSHAKE_MS);
  }

  // A phone that wakes may hold a dead socket that never fired `close`.
  document.addEventListener("visibilitychange", () => document.hidden || connect(), { signal });
  addEventListener("online", connect, { signal });
  signal.addEventListener("abort", disconnect);
  connect();
}
