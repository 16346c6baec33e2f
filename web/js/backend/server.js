// The back end of pages that a server gives: its HTTP API, and a path for each screen.

import { player } from "../player/device.js";

/**
 * @typedef {object} Call
 * @property {string | Blob} [body] Makes it a POST.
 * @property {string} [token] A seat's.
 * @property {AbortSignal} [signal] Stops the work too.
 */

/** @typedef {EventTarget & Pick<WebSocket, "close"> & { send(text: string): void }} Socket */

/**
 * Asks the application.
 * @type {(path: string, call: Call) => Promise<Response>} The path is what follows `/api/`.
 */
export const ask = (path, { body, token, signal }) =>
  fetch(`/api/${path}`, {
    method: body === undefined ? "GET" : "POST",
    headers: {
      "content-type": "application/json",
      ...(token && { authorization: `Bearer ${token}` }),
      ...(player && { "dango-player": player.token }),
    },
    body,
    signal,
  });

/**
 * A socket of a game's updates.
 * @type {(id: string, signal: AbortSignal) => Socket}
 */
export function openUpdates(id, signal) {
  const url = `${location.origin.replace(/^http/, "ws")}/api/games/${id}/updates?changes=true`;
  // A socket can have no header of ours, and an address would reach a proxy's log.
  const socket = new WebSocket(url, player ? ["dango-player", player.token] : []);
  // Without a network, the socket itself would take minutes to notice.
  addEventListener("offline", () => socket.dispatchEvent(new CloseEvent("close")), { signal });
  return socket;
}

/**
 * The address of a screen.
 * @type {(path: string) => string} The path is such as `/game/ID`, and may end in an anchor.
 */
export const hrefOf = (path) => path;

/**
 * The path of the screen at an address, or null if the address is no screen's.
 * @type {(address: Location | HTMLAnchorElement) => string | null}
 */
export const pathAt = ({ origin, pathname }) => (origin === location.origin ? pathname : null);

/**
 * The address of a file beside the pages, such as `img/icon.svg`.
 * @type {(file: string) => string}
 */
export const fileUrl = (file) => `/${file}`;

/**
 * Whether the neural network is loaded as soon as it is needed. A server asks first, since it would
 * download from another host.
 * @type {boolean}
 */
export const LOADS_NETWORK_UNASKED = false;
