// Runs the application's WebAssembly, and stores the games that it gives.

/** @import { Answer, Job, WorkerMessage } from "./messages.js" */
import instantiate, { answer } from "built/bindings";
import { readGames, StorageError, writeGames } from "./games.js";

/** Asking the page's flag takes a millisecond or so. */
const POLL_MS = 40;

/** @type {Job | null} The job that the module is running. */
let running = null;
let polledAt = 0;
let wasCancelled = false;
let hasNetwork = false;

// The search's cancel token calls this, as often as it looks at the clock.
Object.assign(globalThis, {
  isCancelled() {
    if (running && !wasCancelled && performance.now() - polledAt > POLL_MS) {
      wasCancelled = isCancelled(running);
      polledAt = performance.now();
    }
    return wasCancelled;
  },
});

/** @type {(message: WorkerMessage) => void} */
const tell = (message) => postMessage(message);

self.onmessage = async ({ data }) => {
  if (!("path" in data)) return start(data.module);
  try {
    tell({ id: data.id, answer: await run(data) });
  } catch (error) {
    // After a trap, the module's memory can't be trusted.
    console.error(error);
    tell({ failure: "internal" });
  }
};

/** @param {WebAssembly.Module} [given] */
async function start(given) {
  try {
    const module = given ?? (await load());
    await instantiate({ module_or_path: module });
    tell({ module });
  } catch (error) {
    tell({ failure: error instanceof WebAssembly.CompileError ? "browser-too-old" : "engine-not-loaded" });
  }
}

/** Compiling while it streams would need a content type that not every host gives. */
async function load() {
  const response = await fetch(MODULE_FILE);
  if (!response.ok) throw new Error(response.statusText);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @type {(job: Job) => Promise<Answer>} */
async function run(job) {
  if (job.network && !hasNetwork) await run({ ...job, path: "network", body: job.network, network: undefined });
  const body = new Uint8Array(await new Blob([job.body ?? ""]).arrayBuffer());
  /** @type {Answer["stored"]} */
  const stored = [];
  /** @type {(code: string) => Answer} */
  const refusal = (code) => ({ body: JSON.stringify({ code, message: code }), isRefusal: true, stored });
  /** @type {Record<string, string | null>} */
  let games = {};
  try {
    for (;;) {
      const reply = tryOnce(job, games, body);
      hasNetwork ||= job.path === "network" && !reply.is_refusal;
      const wait = (job.notBefore ?? 0) - Date.now();
      if (reply.writes.length > 0 && wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
      // A search that was cut short has not played its best.
      if (reply.wasCancelled) return refusal("cancelled");
      // If another tab came first, the request is judged again on what that tab stored.
      const isStored = reply.writes.length === 0 || (await writeGames(reply.writes));
      if (isStored) stored.push(...reply.writes.map(({ id, seq }) => ({ id, seq })));
      if (isStored && reply.needs.length === 0) {
        return { body: reply.body, isRefusal: reply.is_refusal, stored, computerTurn: reply.computer_turn };
      }
      games = await readGames([...Object.keys(games), ...reply.needs]);
    }
  } catch (error) {
    if (error instanceof StorageError) return refusal(error.code);
    throw error;
  }
}

/**
 * @param {Job} job
 * @param {Record<string, string | null>} games
 * @param {Uint8Array} body
 * @returns {{ writes: import("./games.js").Write[], needs: string[], is_refusal: boolean, computer_turn: Answer["computerTurn"], body: Uint8Array<ArrayBuffer>, wasCancelled: boolean }}
 */
function tryOnce(job, games, body) {
  const method = job.body === undefined ? "GET" : "POST";
  const seed = [...crypto.getRandomValues(new Uint8Array(32))];
  // Only a search polls, and it does so at once, in case it was cancelled while it waited.
  [running, wasCancelled, polledAt] = [job, false, -Infinity];
  const request = { method, path: job.path, token: job.token, now: Date.now(), seed, games };
  const result = answer(JSON.stringify({ ...request, site_has_network: SITE_HAS_NETWORK }), body);
  const reply = { ...JSON.parse(result.reply), body: result.body, wasCancelled };
  result.free();
  return reply;
}

/**
 * A browser that can't read the standing flag either can't be told to cancel, and searches to the end.
 * @param {Job} job
 */
const isCancelled = ({ flag, standingFlag }) => !isReadable(flag) && isReadable(standingFlag);

/** @param {string} address */
function isReadable(address) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}
