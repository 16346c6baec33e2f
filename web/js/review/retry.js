// "Try another move": the reader looks for a better move than a mistake, and each try is judged.

/** @import { Verdict } from "api-types" */
/** @import { Study } from "./study.js" */
import * as records from "./records-api.js";

export class Retry {
  #study;
  /** The mistake's node and the one before it, by `Tree.keyOf`. */
  #mistakeKey;
  #startKey;
  #judging = new AbortController();
  /** @type {{ key: string, verdict: Verdict | null, failure: unknown } | null} The try that is shown. */
  attempt = null;

  /**
   * @param {Study} study
   * @param {number} node The mistake's.
   * @param {Verdict} mistake
   */
  constructor(study, node, mistake) {
    const { tree } = study;
    this.#study = study;
    this.#mistakeKey = tree.keyOf(node);
    this.#startKey = tree.keyOf(tree.node(node).parent ?? 0);
    this.mistake = mistake;
  }

  /**
   * A move that was made out of turn can't be tried again, since the board takes only moves in turn.
   * @type {(study: Study, node: number, verdict: Verdict) => boolean}
   */
  static isPossible({ tree }, node, verdict) {
    return tree.node(tree.node(node).parent ?? 0).standing?.turn === verdict.color;
  }

  /** Goes to the position before the mistake. In Dango, it draws the same cards. */
  begin() {
    const study = this.#study;
    study.goTo(study.tree.find(this.#startKey));
    if (study.review.deck) study.try(...this.mistake.earlier);
  }

  /** Ends the tries, at the mistake with its answer. */
  showAnswer() {
    const study = this.#study;
    this.stop();
    study.goTo(study.tree.find(this.#mistakeKey) ?? study.node);
  }

  playAnswer() {
    this.#study.playBetter(this.#study.tree.find(this.#startKey), this.mistake);
  }

  /** Judges the move that the study has come to, or ends the tries if it has gone elsewhere. */
  follow() {
    const { tree, node } = this.#study;
    const [key, { parent }] = [tree.keyOf(node), tree.node(node)];
    if (key === this.attempt?.key) return;
    this.#judging.abort();
    this.attempt = null;
    if (typeof parent === "number" && tree.keyOf(parent) === this.#startKey && tree.moveOf(node)) this.#judge(key);
    else if (key !== this.#startKey) this.stop();
  }

  stop() {
    this.#judging.abort();
    this.#study.retry = null;
  }

  /** @param {string} key */
  async #judge(key) {
    /** @type {NonNullable<Retry["attempt"]>} */
    const attempt = { key, verdict: key === this.#mistakeKey ? this.mistake : null, failure: null };
    this.attempt = attempt;
    if (attempt.verdict) return;
    this.#judging = new AbortController();
    const question = { place: this.#study.place, thorough: true, advice: this.mistake.best };
    try {
      attempt.verdict = (await records.evaluate(question, this.#judging.signal)).verdict ?? null;
    } catch (error) {
      attempt.failure = error;
    }
    this.#study.listener.changed();
  }
}
