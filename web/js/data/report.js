// Counts what was saved or loaded, and what was not and why.

/** @import { Kind } from "./kinds.js" */
import { ApiError } from "../api.js";
import { t } from "../i18n/index.js";

/** The usual messages for these refusals would mislead about an item in a file. */
const DAMAGE = ["bad-deck", "not-your-turn", "game-over", "not-in-pile"];

/**
 * The code of the message for an error. All the ways in which an item can be invalid share `damaged`.
 * @param {unknown} error
 */
export function reasonFor(error) {
  const code = error instanceof ApiError ? error.code : "internal";
  return code in t.data.reasons || (code in t.refusals && !DAMAGE.includes(code)) ? code : "damaged";
}

export class Report {
  /** @type {Map<Kind, number>} */
  done = new Map();
  /** @type {Map<Kind, number>} What the browser had before the file was loaded. */
  alreadyHere = new Map();
  /** @type {{ kind: Kind, code: string, count: number }[]} */
  failures = [];

  /** @type {(kind: Kind, isNew?: boolean, count?: number) => void} */
  add(kind, isNew = true, count = 1) {
    const counts = isNew ? this.done : this.alreadyHere;
    if (count > 0) counts.set(kind, (counts.get(kind) ?? 0) + count);
  }

  /** @type {(kind: Kind, error: unknown, count?: number) => void} */
  fail(kind, error, count = 1) {
    const code = reasonFor(error);
    const same = this.failures.find((failure) => failure.kind === kind && failure.code === code);
    if (same) same.count += count;
    else this.failures.push({ kind, code, count });
  }

  /**
   * Saves or loads one item, and counts it either way, so that one failure does not stop the rest.
   * @param {Kind} kind
   * @param {() => Promise<boolean> | boolean} transfer Says whether the item was new.
   */
  async attempt(kind, transfer) {
    try {
      this.add(kind, await transfer());
    } catch (error) {
      this.fail(kind, error);
    }
  }

  /** Throws once the server has failed to answer, so that each further item need not wait for it too. */
  checkConnection() {
    if (this.failures.some(({ code }) => code === "offline")) throw new ApiError("offline", "");
  }
}
