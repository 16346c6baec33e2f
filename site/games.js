// The games, in IndexedDB. Each is one record: its `id`, its `seq`, and the whole game as `json`.

/**
 * A game to store, if the stored one still has the `seq` that it `replaces`, or there is none.
 * @typedef {{ id: string, replaces: number | null, seq: number, json: string }} Write
 */

const [DATABASE, VERSION, GAMES] = ["dango", 1, "games"];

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

/** @type {Promise<IDBDatabase> | null} */
let opened = null;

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
async function inTransaction(mode, work) {
  try {
    opened ??= open();
    const transaction = (await opened).transaction(GAMES, mode, { durability: "strict" });
    const result = work(transaction.objectStore(GAMES));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return result;
  } catch (cause) {
    // The browser may have closed the connection, as it does when the site's data is cleared.
    opened = null;
    throw new StorageError(cause);
  }
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(GAMES, { keyPath: "id" });
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      // A later version of the site, in another tab, waits for this.
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}
