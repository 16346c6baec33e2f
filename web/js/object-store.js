// A database in IndexedDB with one store of objects, for what is too large for local storage.

export class ObjectStore {
  #database;
  #store;
  /** @type {Promise<IDBDatabase> | null} */
  #opened = null;

  /**
   * @param {string} database
   * @param {string} store Its objects are found by their `id`.
   */
  constructor(database, store) {
    this.#database = database;
    this.#store = store;
  }

  /**
   * Gives what `work` returned, once its changes are on disk.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => T} work
   * @returns {Promise<T>}
   */
  async inTransaction(mode, work) {
    try {
      this.#opened ??= this.#open();
      const transaction = (await this.#opened).transaction(this.#store, mode, { durability: "strict" });
      const result = work(transaction.objectStore(this.#store));
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      return result;
    } catch (error) {
      // The browser may have closed the connection, as it does when the site's data is cleared.
      this.#opened = null;
      throw error;
    }
  }

  /** @returns {Promise<IDBDatabase>} */
  #open() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.#database, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(this.#store, { keyPath: "id" });
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        // A later version, in another tab, waits for this.
        request.result.onversionchange = () => request.result.close();
        resolve(request.result);
      };
    });
  }
}
