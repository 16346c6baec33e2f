// Whether the neural network is in use, and its download. All screens share one status.

/** @import { NetworkStatus } from "api-types" */
import { request } from "../api.js";

const POLL_MS = 300;
/** After a request that got no answer. */
const RETRY_MS = 3000;

/** @type {NetworkStatus | null} */
let status = null;
/** @type {Set<(status: NetworkStatus) => void>} */
const watchers = new Set();
let isAsking = false;
let nextPoll = 0;

/** The status as it was last heard. It is null until someone has watched it. */
export const networkStatus = () => status;

/**
 * Asks for the status, and tells it now and whenever it is heard again.
 * @param {(status: NetworkStatus) => void} watcher
 * @param {AbortSignal} signal Ends the watch. A download goes on without it.
 */
export function watchNetwork(watcher, signal) {
  if (signal.aborted) return;
  watchers.add(watcher);
  signal.addEventListener("abort", () => watchers.delete(watcher));
  refresh();
}

/** Starts the download, unless it is under way. It fails if the server refuses or is away. */
export async function downloadNetwork() {
  hear(await request("network/download", { body: {} }));
}

async function refresh() {
  if (isAsking || watchers.size === 0) return;
  isAsking = true;
  const heard = await request("network").catch(() => null);
  isAsking = false;
  if (heard) hear(heard);
  else refreshIn(RETRY_MS);
}

/** @param {NetworkStatus} heard */
function hear(heard) {
  status = heard;
  if (heard.state === "downloading") refreshIn(POLL_MS);
  for (const watcher of [...watchers]) watcher(heard);
}

/** @param {number} milliseconds */
function refreshIn(milliseconds) {
  clearTimeout(nextPoll);
  // An answer that is still on its way may be from before the download began.
  nextPoll = setTimeout(() => (isAsking ? refreshIn(milliseconds) : refresh()), milliseconds);
}
