// Runs the analysis step by step, and keeps what it has found. The application does all the judging.

/** @import { AnalysisStep, Finding, Outlook, Report, Verdict } from "api-types" */
/** @import { Tree } from "./tree.js" */
import * as records from "./records-api.js";

export class Analysis {
  /** @type {Map<string, { finding: Finding, outlook?: Outlook | null }>} By `Tree.keyOf`, since edits renumber nodes. */
  #examined = new Map();
  /** @type {Map<string, Verdict>} */
  #verdicts = new Map();
  /** @type {string[]} */
  #mistakes = [];
  /** @type {Set<string>} The nodes at which a step has found nothing left to do. */
  #settled = new Set();
  #place;
  #changed;
  #isBusy = false;
  #running = new AbortController();
  /** @type {Omit<Report, "verdicts" | "mistakes"> | null} */
  report = null;
  isOn = false;
  /** @type {unknown} */
  failure = null;

  /**
   * @param {() => { tree: Tree, node: number }} place The node that is shown, which is analysed first.
   * @param {() => void} changed
   */
  constructor(place, changed) {
    this.#place = place;
    this.#changed = changed;
  }

  /** @param {boolean} isOn */
  switchTo(isOn) {
    this.isOn = isOn;
    this.failure = null;
    if (!isOn) this.#running.abort();
    this.#changed();
    this.resume();
  }

  /** Begins anew, as when the neural network has come. */
  restart() {
    this.#running.abort();
    this.#forget(() => true);
    this.report = null;
    this.switchTo(true);
  }

  /** Takes steps until the game and the node that is shown are analysed. */
  async resume() {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      while (this.isOn && !this.#settled.has(this.#keyOf(this.#place().node))) await this.#step();
    } catch (error) {
      this.failure = error;
      this.isOn = false;
      this.#changed();
    }
    this.#isBusy = false;
  }

  /** Drops what is known of variations, since after an undo or another tab's edit others may take their keys. */
  forgetVariations() {
    const { mainLine } = this.#place().tree;
    this.#forget((key) => !(Number(key) < mainLine.length));
    this.resume();
  }

  /** @param {number} node */
  outlookAt(node) {
    return this.#examined.get(this.#keyOf(node))?.outlook;
  }

  /** @param {number} node */
  leadAt(node) {
    return this.#examined.get(this.#keyOf(node))?.finding.lead ?? undefined;
  }

  /** @param {number} node */
  verdictAt(node) {
    return this.#verdicts.get(this.#keyOf(node));
  }

  /** Black's lead after each node of the main line, as far as it is known. */
  get leads() {
    const findings = this.#place().tree.mainLine.map((_, depth) => this.#examined.get(String(depth))?.finding);
    // A position that can't be judged must leave no gap in the graph.
    let lead = 0;
    return findings.map((finding) => {
      lead = finding?.lead ?? lead;
      return finding && lead;
    });
  }

  /** From 0 to 1. */
  get progress() {
    return this.report?.progress ?? 0;
  }

  /** The main line's mistakes, the costliest first. */
  get mistakes() {
    const { mainLine } = this.#place().tree;
    return this.#mistakes.flatMap((key) => {
      const [depth, verdict] = [Number(key), this.#verdicts.get(key)];
      return verdict ? { depth, node: mainLine[depth], verdict } : [];
    });
  }

  /** What the application needs to go on from, or to write into the record. */
  get findings() {
    const { tree } = this.#place();
    return [...this.#examined].flatMap(([key, { finding }]) => {
      const node = tree.mainLine[Number(key)] ?? tree.find(key);
      return node === undefined ? [] : { node, finding };
    });
  }

  async #step() {
    const { tree, node } = this.#place();
    this.#running = new AbortController();
    const { signal } = this.#running;
    const wanted = { place: records.placeIn(tree.review, node), findings: this.findings };
    const step = await records.analyse(wanted, signal).catch((error) => {
      if (!signal.aborted) throw error;
    });
    if (!step || signal.aborted || tree !== this.#place().tree) return;
    // The figures of two evaluators don't compare.
    if (this.report && this.report.network !== step.report.network) return this.restart();
    this.#keep(step);
    if (step.examined.length === 0) this.#settled.add(this.#keyOf(node));
    this.#changed();
  }

  /** @param {AnalysisStep} step */
  #keep({ examined, report: { verdicts, mistakes, ...report } }) {
    for (const { node, ...result } of examined) this.#examined.set(this.#keyOf(node), result);
    this.#verdicts = new Map(verdicts.map((verdict) => [this.#keyOf(verdict.node), verdict]));
    this.#mistakes = mistakes.map((node) => this.#keyOf(node));
    this.report = report;
  }

  /** @param {(key: string) => boolean} isDropped */
  #forget(isDropped) {
    for (const known of [this.#examined, this.#verdicts, this.#settled]) {
      for (const key of known.keys()) if (isDropped(key)) known.delete(key);
    }
  }

  /** @param {number} node */
  #keyOf(node) {
    return this.#place().tree.keyOf(node);
  }
}
