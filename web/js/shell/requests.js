// The requests that a screen is waiting for, and why the last one failed.

/** @typedef {() => Promise<unknown>} Request */

export class Requests {
  /** @type {unknown} */
  failure = null;
  /** @type {Set<{ kind: string }>} */
  #pending = new Set();
  #last = Promise.resolve();
  #changed;

  /** @param {() => void} changed Called when a request starts, and when it ends. */
  constructor(changed) {
    this.#changed = changed;
  }

  isPending(kind = "action") {
    return [...this.#pending].some((entry) => entry.kind === kind);
  }

  /**
   * Runs a request, unless an action or another of its kind is under way. So a repeated press acts once.
   * @param {Request} request
   * @param {string} [kind] Any but `action` leaves the player free to act meanwhile.
   */
  async run(request, kind = "action") {
    if (!this.isPending() && !this.isPending(kind)) await this.#start(request, kind, null);
  }

  /**
   * Runs an action that must not be dropped, after the request before it.
   * @param {Request} request
   */
  enqueue(request) {
    return this.#start(request, "action", this.#last);
  }

  /** Stops waiting for what is under way, when the screen has moved on. */
  reset() {
    this.#pending.clear();
    this.failure = null;
  }

  /** @type {(request: Request, kind: string, earlier: Promise<void> | null) => Promise<void>} */
  #start(request, kind, earlier) {
    const entry = { kind };
    this.#pending.add(entry);
    const send = async () => {
      this.failure = null;
      this.#changed();
      try {
        await request();
      } catch (error) {
        this.failure = error;
      }
      this.#pending.delete(entry);
      this.#changed();
    };
    this.#last = earlier ? earlier.then(send) : send();
    return this.#last;
  }
}
