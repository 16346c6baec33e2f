// The analyses that this browser keeps. One of a 19×19 game would take a tenth of local storage,
// so they are in IndexedDB. They depend on nothing but the moves, so the players of a device share
// them, and they are not sent to a server.

/** @import { Finding, Outlook } from "api-types" */
import { ObjectStore } from "../object-store.js";

/**
 * Later versions must be able to read this, so only add to it.
 * @typedef {object} StoredAnalysis
 * @property {Record<string, { finding: Finding, outlook?: Outlook | null }>} examined By `Tree.positionOf`.
 * @property {string | null} network The one that judged.
 * @property {boolean} isRough
 * @property {string | null} finishedAt The last position of the main line that was analysed to its end.
 */

const analyses = new ObjectStore("dango-analyses", "analyses");

/**
 * @param {string} record Its key in local storage.
 * @param {number} game
 * @returns {Promise<StoredAnalysis | null>}
 */
export async function readAnalysis(record, game) {
  const { result } = await analyses.inTransaction("readonly", (store) => store.get([record, game]));
  return result?.analysis ?? null;
}

/** @returns {Promise<(record: string) => number[]>} Gives the games of a record that have an analysis here. */
export async function analysedGames() {
  // Where storage is switched off, there are none.
  const keys = await analyses.inTransaction("readonly", (store) => store.getAllKeys()).catch(() => null);
  const ids = /** @type {[string, number][]} */ (keys?.result ?? []);
  return (record) => ids.filter(([key]) => key === record).map(([, game]) => game);
}

/** @type {(record: string, game: number, analysis: StoredAnalysis) => Promise<unknown>} */
export const writeAnalysis = (record, game, analysis) =>
  analyses.inTransaction("readwrite", (store) => store.put({ id: [record, game], analysis }));

/** @type {(record: string) => Promise<unknown>} */
export const removeAnalyses = (record) =>
  analyses.inTransaction("readwrite", (store) => store.delete(IDBKeyRange.bound([record, 0], [record, Infinity])));
