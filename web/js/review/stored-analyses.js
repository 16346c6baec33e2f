// The analyses that this browser keeps. One of a 19×19 game would take a tenth of local storage,
// so they are in IndexedDB. Each player of a device has their own, as they have their own records.
// They can be computed again, so they are not sent to a server.

/** @import { Finding, Outlook } from "api-types" */
import { ObjectStore } from "../object-store.js";
import { KEY_PREFIX, nameOf } from "../storage.js";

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
  const { result } = await analyses.inTransaction("readonly", (store) => store.get([nameOf(record), game]));
  return result?.analysis ?? null;
}

/** @returns {Promise<(record: string) => number[]>} Gives the games of a record that have an analysis here. */
export async function analysedGames() {
  // Where storage is switched off, there are none.
  const keys = await analyses.inTransaction("readonly", (store) => store.getAllKeys()).catch(() => null);
  const ids = /** @type {[string, number][]} */ (keys?.result ?? []);
  return (record) => ids.filter(([key]) => key === nameOf(record)).map(([, game]) => game);
}

/** @type {(record: string, game: number, analysis: StoredAnalysis) => Promise<unknown>} */
export const writeAnalysis = (record, game, analysis) =>
  analyses.inTransaction("readwrite", (store) => store.put({ id: [nameOf(record), game], analysis }));

/** @type {(record: string) => Promise<unknown>} */
export const removeAnalyses = (record) =>
  analyses.inTransaction("readwrite", (store) =>
    store.delete(IDBKeyRange.bound([nameOf(record), 0], [nameOf(record), Infinity])),
  );

/** @param {string} prefix */
const recordsUnder = (prefix) => IDBKeyRange.bound([prefix], [`${prefix}\uffff`]);

/** Removes all of this page's player. */
export const removeOwnAnalyses = () =>
  analyses.inTransaction("readwrite", (store) => store.delete(recordsUnder(nameOf(KEY_PREFIX))));

/** Gives this page's player the analyses that were stored without a name. */
export const takeAnalysesAlong = () =>
  analyses.inTransaction("readwrite", (store) => {
    const request = store.openCursor(recordsUnder(KEY_PREFIX));
    request.onsuccess = () => {
      const cursor = request.result;
      if (!cursor) return;
      const [record, game] = cursor.value.id;
      store.put({ ...cursor.value, id: [nameOf(record), game] });
      cursor.delete();
      cursor.continue();
    };
  });
