// The back end of the static site: the application runs in Workers, and games stay in this browser.
// A screen's path is in the query, as in `index.html?/game/ID`, which any host serves from any folder.

/** @import * as server from "./server.js" */
import CATALOG from "built/catalog";
import NETWORK from "built/network";
import { AppWorker } from "./app-worker.js";
import { LocalSocket } from "./local-socket.js";
import { SiteNetwork } from "./site-network.js";

/** While one of these runs, the other Worker goes on answering. */
const SEARCHES = /^games\/\w+\/(computer-turn|hint|estimate|open-borders)$|^records\/(evaluate|analyse|annotate)$/;
/** These searches do without the neural network, unless the computer's turn asks for it. */
const CLASSICAL = /\/(computer-turn|open-borders)$/;
const PAPER = /^(print|worksheet|decks\/read)$/;
const LESSONS = /^(lessons|gallery|puzzles|puzzle-rating|problems)(\/|$)/;

/** @type {typeof server.fileUrl} */
export const fileUrl = (file) => new URL(file, import.meta.url).href;

/** @type {typeof server.hrefOf} */
export const hrefOf = (path) => (path === "/" ? location.pathname : `${location.pathname}?${path}`);

/** @type {typeof server.pathAt} */
export function pathAt({ origin, pathname, search }) {
  if (origin !== location.origin || pathname !== location.pathname) return null;
  // A messenger may add parameters of its own to a link, and escape ours.
  const [path = ""] = new URLSearchParams(search).keys();
  return path.startsWith("/") ? path : "/";
}

const main = new AppWorker(fileUrl("app-worker.js"));
const searcher = new AppWorker(fileUrl("app-worker.js"), main);
const printer = new AppWorker(fileUrl("paper-worker.js"));
const teacher = new AppWorker(fileUrl("lessons-worker.js"));

/** @type {typeof server.LOADS_NETWORK_UNASKED} */
export const LOADS_NETWORK_UNASKED = true;
// It lies outside the version's folder, so that a new version of the site need not load it again.
const network = new SiteNetwork(NETWORK && { url: fileUrl(`../${NETWORK.file}`), bytes: NETWORK.bytes }, searcher);

/** Tells every tab, this one too, the id and `seq` of each game that has been stored. */
const [announcer, changes] = [new BroadcastChannel("dango.games"), new BroadcastChannel("dango.games")];

/** @type {Map<string, { seq: number, stop: AbortController }>} The computer's turns under way, by game. */
const turns = new Map();

/** @type {(path: string, call: import("./app-worker.js").WorkerCall) => Promise<Response>} */
export async function ask(path, call) {
  // The home page needs no more than this, and so need not wait for the engine.
  if (path === "catalog") return new Response(JSON.stringify(CATALOG));
  if (path === "network/download") network.download();
  if (/^network\b/.test(path)) return new Response(JSON.stringify(await network.status()));
  const worker = SEARCHES.test(path) ? searcher : PAPER.test(path) ? printer : LESSONS.test(path) ? teacher : main;
  const file = worker === searcher && !CLASSICAL.test(path) ? await network.kept() : call.network;
  const { body, isRefusal, stored, computerTurn } = await worker.ask(path, { ...call, network: file });
  for (const game of stored) {
    stopStaleTurn(game);
    announcer.postMessage(game);
    // Without this, a browser that is short of space may delete the games.
    if (game.seq === 0) navigator.storage?.persist?.();
  }
  if (computerTurn) takeTurn(computerTurn);
  return new Response(body, { status: isRefusal ? 400 : 200 });
}

/** @type {typeof server.openUpdates} */
export const openUpdates = (id) => new LocalSocket(id, ask, changes);

/** @param {import("../../../site/messages.js").ComputerTurn} turn */
async function takeTurn({ id, seq, pause_ms, needs_network }) {
  stopStaleTurn({ id, seq });
  if (turns.has(id)) return;
  const turn = { seq, stop: new AbortController() };
  turns.set(id, turn);
  const call = { body: JSON.stringify({ seq }), signal: turn.stop.signal, notBefore: Date.now() + pause_ms };
  const file = needs_network ? await network.needed() : undefined;
  // If it fails, the game's next view starts it again.
  await ask(`games/${id}/computer-turn`, { ...call, network: file }).catch(() => {});
  if (turns.get(id) === turn) turns.delete(id);
}

/** @param {{ id: string, seq: number }} game */
function stopStaleTurn({ id, seq }) {
  const turn = turns.get(id);
  if (!turn || turn.seq >= seq) return;
  turns.delete(id);
  turn.stop.abort();
}

changes.addEventListener("message", ({ data }) => stopStaleTurn(data));

// The engine loads behind the first screen, and the files for use offline behind the engine.
addEventListener("load", async () => {
  await main.start().catch(() => {});
  await navigator.serviceWorker?.register("service-worker.js").catch(() => {});
});
