// The page's end of a Worker that runs the application.

/** @import { Answer, Job, WorkerMessage } from "../../../site/messages.js" */
/** @import { Call } from "./server.js" */

/** @typedef {Call & Pick<Job, "notBefore" | "network">} WorkerCall */

/** A Worker in the middle of a search reads no messages. It asks instead whether an address still works. */
const newFlag = () => URL.createObjectURL(new Blob());
const STANDING_FLAG = newFlag();

export class AppWorker {
  #script;
  #sibling;
  /** @type {Promise<{ worker: Worker, module: WebAssembly.Module }> | null} */
  #started = null;
  /** @type {Map<number, (answer: Answer) => void>} */
  #waiting = new Map();
  #lastJob = 0;

  /**
   * @param {string} script
   * @param {AppWorker} [sibling] A Worker of the same script, which loads the module for both.
   */
  constructor(script, sibling) {
    this.#script = script;
    this.#sibling = sibling;
  }

  /** Fails with the code of a refusal. */
  start() {
    this.#started ??= this.#spawn().catch((code) => {
      this.#started = null;
      throw code;
    });
    return this.#started;
  }

  /**
   * @param {string} path
   * @param {WorkerCall} call
   * @returns {Promise<Answer>}
   */
  async ask(path, { body, token, signal, notBefore, network }) {
    let worker;
    try {
      ({ worker } = await this.start());
    } catch (code) {
      return refusal(String(code));
    }
    // The caller's patience ran out while the module was on its way.
    if (signal?.aborted) return refusal("engine-not-loaded");
    const [id, flag] = [++this.#lastJob, newFlag()];
    const cancel = () => URL.revokeObjectURL(flag);
    signal?.addEventListener("abort", cancel);
    /** @type {Job} */
    const job = { id, path, body, token, notBefore, network, flag, standingFlag: STANDING_FLAG };
    worker.postMessage(job);
    // Even a cancelled job is waited for, since it may have stored a game first.
    /** @type {Answer} */
    const answer = await new Promise((resolve) => this.#waiting.set(id, resolve));
    signal?.removeEventListener("abort", cancel);
    cancel();
    if (answer.stored.length === 0) signal?.throwIfAborted();
    return answer;
  }

  /** @returns {Promise<{ worker: Worker, module: WebAssembly.Module }>} */
  async #spawn() {
    const shared = await this.#sibling?.start();
    const worker = new Worker(this.#script);
    worker.postMessage({ module: shared?.module });
    return new Promise((resolve, reject) => {
      const fail = (/** @type {string} */ code) => {
        worker.terminate();
        this.#started = null;
        for (const answer of this.#waiting.values()) answer(refusal(code));
        this.#waiting.clear();
        reject(code);
      };
      worker.onerror = () => fail("engine-not-loaded");
      worker.onmessage = (/** @type {MessageEvent<WorkerMessage>} */ { data }) => {
        if ("failure" in data) return fail(data.failure);
        if ("module" in data) return resolve({ worker, module: data.module });
        this.#waiting.get(data.id)?.(data.answer);
        this.#waiting.delete(data.id);
      };
    });
  }
}

/** @type {(code: string) => Answer} */
const refusal = (code) => ({ body: JSON.stringify({ code, message: code }), isRefusal: true, stored: [] });
