// The games, in IndexedDB. Each is one record: its `id`, its `seq`, and the whole game as `json`.

import { ObjectStore } from "../web/js/object-store.js";

/**
 * A game to store, if the stored one still has the `seq` that it `replaces`, or there is none.
 * @typedef {{ id: string, replaces: number | null, seq: number, json: string }} Write
 */

const store = new ObjectStore("dango", "games");

/** The browser's storage failed. */
export class StorageError extends Error {
  /** @param {unknown} cause */
  constructor(cause) {
    super(String(cause));
    const isFull = cause instanceof DOMException && cause.name === "QuotaExceededError";
    /** A refusal's code. */
    this.code = isFull ? "browser-storage-full" : "browser-storage-failed";
  }
}

/**
 * The JSON of each game, or null if there is none.
 * @param {string[]} ids
 * @returns {Promise<Record<string, string | null>>}
 */
export async function readGames(ids) {
  const requests = await inTransaction("readonly", (games) => ids.map((id) => games.get(id)));
  return Object.fromEntries(ids.map((id, index) => [id, requests[index].result?.json ?? null]));
}

/**
 * Stores all of the games or none, and returns once they are on disk.
 * @param {Write[]} writes
 * @returns {Promise<boolean>} False if one had changed.
 */
export async function writeGames(writes) {
  let isCurrent = false;
  await inTransaction("readwrite", (games) => {
    const found = writes.map(({ id }) => games.get(id));
    // Requests are answered in order, and no other tab writes until the transaction ends.
    found[found.length - 1].onsuccess = () => {
      isCurrent = writes.every(({ replaces }, index) => (found[index].result?.seq ?? null) === replaces);
      if (isCurrent) for (const { id, seq, json } of writes) games.put({ id, seq, json });
    };
  });
  return isCurrent;
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(games: IDBObjectStore) => T} work
 * @returns {Promise<T>}
 */
function inTransaction(mode, work) {
  return store.inTransaction(mode, work).catch((cause) => Promise.reject(new StorageError(cause)));
}
