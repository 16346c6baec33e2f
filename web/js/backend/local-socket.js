// Stands in for the socket of a game's updates, where the game is in this browser.

/** @import { View } from "api-types" */
/** @import { ask } from "./server.js" */

/** As often as a server speaks, so that the page does not take the socket for dead. */
const PULSE_MS = 10_000;

export class LocalSocket extends EventTarget {
  #id;
  #ask;
  #open = new AbortController();
  #timer = 0;
  #reading = Promise.resolve();
  #lastView = "";

  /**
   * @param {string} id
   * @param {typeof ask} askApp
   * @param {BroadcastChannel} changes
   */
  constructor(id, askApp, changes) {
    super();
    this.#id = id;
    this.#ask = askApp;
    changes.addEventListener("message", ({ data }) => data.id === id && this.#refresh(), { signal: this.#open.signal });
    this.#refresh();
  }

  /** Nobody else needs to know who is connected. */
  send() {}

  close() {
    this.#open.abort();
    clearTimeout(this.#timer);
  }

  /** One reading follows another, so that the views come in order. */
  #refresh() {
    this.#reading = this.#reading
      .then(() => this.#read())
      .catch(() => void this.dispatchEvent(new CloseEvent("close")));
  }

  async #read() {
    const [pulse, text] = await Promise.all([this.#get("/pulse").then(JSON.parse), this.#get("")]);
    if (this.#open.signal.aborted) return;
    /** @type {View} */
    const view = JSON.parse(text);
    this.#tell({ type: "pulse", ...pulse });
    if (text !== this.#lastView) this.#tell({ type: "view", ...view });
    this.#lastView = text;
    // Reading a game whose flag has fallen ends it.
    const untilFlag = (view.clock?.deadline ?? Infinity) - pulse.now;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#refresh(), Math.min(PULSE_MS, untilFlag));
  }

  /** @param {string} route */
  async #get(route) {
    const response = await this.#ask(`games/${this.#id}${route}`, {});
    if (!response.ok) throw new Error(await response.text());
    return response.text();
  }

  /** @param {object} update */
  #tell(update) {
    this.dispatchEvent(new MessageEvent("message", { data: JSON.stringify(update) }));
  }
}
