// The site's neural network: loaded when it is first needed, and then kept for use offline.

/** @import { NetworkStatus } from "api-types" */
/** @import { AppWorker } from "./app-worker.js" */

/** A download that brings nothing for this long has failed. */
const SILENCE_MS = 30_000;

export class SiteNetwork {
  #published;
  #worker;
  #cacheName;
  /** @type {{ file: Blob, name: string } | null} */
  #loaded = null;
  /** @type {Promise<void> | null} */
  #restoring = null;
  /** @type {Promise<void> | null} */
  #downloading = null;
  #received = 0;
  /** @type {NetworkStatus["failure"]} */
  #failure = null;

  /**
   * @param {{ url: string, bytes: number } | null} published Null if the site was built without one.
   * @param {AppWorker} worker The one that searches.
   */
  constructor(published, worker) {
    this.#published = published;
    this.#worker = worker;
    // Another copy of the site may lie in another folder of the same host.
    this.#cacheName = `dango-network ${new URL(".", published?.url ?? location.href)}`;
  }

  /** @returns {Promise<NetworkStatus>} */
  async status() {
    if (!this.#downloading) await this.kept();
    const lacking = this.#downloading ? "downloading" : this.#failure ? "failed" : "absent";
    return {
      state: this.#loaded ? "ready" : lacking,
      name: this.#loaded?.name ?? null,
      bytes: this.#published?.bytes ?? 0,
      received: this.#received,
      can_download: Boolean(this.#published) && !this.#loaded,
      failure: this.#failure,
    };
  }

  /** The network's file, if this browser has it already. */
  async kept() {
    if (!this.#loaded) {
      // Nothing is remembered of a miss, since another tab may download it.
      this.#restoring ??= this.#restore();
      await this.#restoring;
      this.#restoring = null;
    }
    return this.#loaded?.file;
  }

  /** The network's file, after a download if need be. One that has failed is left to the player to retry. */
  async needed() {
    if (!(await this.kept()) && !this.#failure) await this.download();
    return this.#loaded?.file;
  }

  /** It never fails: the status says what happened. */
  async download() {
    if (!this.#published || this.#loaded) return;
    this.#downloading ??= this.#download(this.#published);
    await this.#downloading;
    this.#downloading = null;
  }

  async #restore() {
    if (!this.#published) return;
    try {
      const response = await caches.match(this.#published.url, { cacheName: this.#cacheName });
      // A damaged copy is dropped, or the service worker would answer the next download with it.
      if (response && (await this.#load(await response.blob())) === "wrong-file") await caches.delete(this.#cacheName);
    } catch {
      // A page without HTTPS, or in a private window, may have no caches.
    }
  }

  /** @param {{ url: string, bytes: number }} published */
  async #download({ url, bytes }) {
    // After a failure, the browser's own cache may hold the wrong file.
    const cache = this.#failure ? "reload" : "default";
    [this.#received, this.#failure] = [0, null];
    const file = await this.#fetch(url, bytes, cache).catch(() => null);
    if (!file) this.#failure = "unreachable";
    else this.#failure = file.size === bytes ? await this.#load(file) : "wrong-file";
    if (!file || this.#failure) return;
    try {
      // This drops the network of an earlier version of the site.
      await caches.delete(this.#cacheName);
      await (await caches.open(this.#cacheName)).put(url, new Response(file));
    } catch {
      // Without room or caches, it serves until the page is closed.
    }
  }

  /**
   * Stops reading once more has come than the network has.
   * @type {(url: string, bytes: number, cache: RequestCache) => Promise<Blob | null>}
   */
  async #fetch(url, bytes, cache) {
    const stop = new AbortController();
    let silence = setTimeout(() => stop.abort(), SILENCE_MS);
    const response = await fetch(url, { cache, signal: stop.signal });
    if (!response.ok || !response.body) return null;
    const reader = response.body.getReader();
    const pieces = [];
    while (this.#received <= bytes) {
      const { done, value } = await reader.read();
      if (done) break;
      clearTimeout(silence);
      silence = setTimeout(() => stop.abort(), SILENCE_MS);
      pieces.push(value);
      this.#received += value.length;
    }
    stop.abort();
    return new Blob(pieces);
  }

  /**
   * Has the Worker read the file.
   * @type {(file: Blob) => Promise<NetworkStatus["failure"]>}
   */
  async #load(file) {
    const { body, isRefusal } = await this.#worker.ask("network", { body: file });
    const answer = await new Response(body).json();
    if (isRefusal) return answer.code === "bad-network" ? "wrong-file" : "unreachable";
    this.#loaded = { file, name: answer };
    return null;
  }
}
