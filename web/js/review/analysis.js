// Runs the analysis step by step, and keeps what it has found. The application does all the judging.

/** @import { AnalysisStep, Finding, Outlook, Report, Verdict } from "api-types" */
/** @import { StoredAnalysis } from "./stored-analyses.js" */
/** @import { Tree } from "./tree.js" */
import { isRefusal } from "../api.js";
import * as records from "./records-api.js";

/**
 * @typedef {object} AnalysisStore
 * @property {StoredAnalysis | null} kept What it held when the game was opened.
 * @property {(analysis: StoredAnalysis) => Promise<boolean>} write Says whether it was written.
 */

/** All that it knows is kept by `Tree.positionOf`, so it stays with its moves through any edit. */
export class Analysis {
  /** @type {Map<string, { finding: Finding, outlook?: Outlook | null }>} */
  #examined = new Map();
  /** @type {Map<string, Verdict>} */
  #verdicts = new Map();
  /** @type {string[]} */
  #mistakes = [];
  /** @type {Set<string>} The positions at which a step has found nothing left to do. */
  #settled = new Set();
  /** @type {Omit<StoredAnalysis, "examined">} */
  #state = { network: null, isRough: false, finishedAt: null };
  /** Whether the report is older than the findings or the record. */
  #needsReport = false;
  #place;
  #store;
  #listener;
  #isBusy = false;
  #running = new AbortController();
  /** @type {Omit<Report, "verdicts" | "mistakes"> | null} */
  report = null;
  isOn = false;
  isStored = true;
  /** Whether it was made with the neural network, and can't go on since there is none now. */
  awaitsNetwork = false;
  /** @type {unknown} */
  failure = null;

  /**
   * @param {() => { tree: Tree, node: number }} place The node that is shown, which is analysed first.
   * @param {AnalysisStore} store
   * @param {{ changed(): void, analysisFinished(): void }} listener
   */
  constructor(place, store, listener) {
    this.#place = place;
    this.#store = store;
    this.#listener = listener;
    if (!store.kept) return;
    const { examined, ...state } = store.kept;
    this.#examined = new Map(Object.entries(examined));
    this.#state = state;
    this.#needsReport = true;
    // A finished analysis goes on judging the moves that the reader tries.
    this.isOn = this.isFinished;
  }

  /** @param {boolean} isOn */
  switchTo(isOn) {
    this.isOn = isOn;
    this.failure = null;
    if (!isOn && !this.#needsReport) this.#running.abort();
    this.#listener.changed();
    this.resume();
  }

  /** Ends all work, when the reader leaves. */
  close() {
    this.#needsReport = false;
    this.switchTo(false);
  }

  useNewNetwork() {
    if (!this.awaitsNetwork) return this.#restart();
    this.awaitsNetwork = false;
    this.followEdit();
  }

  /** Brings the mistakes, the totals and the progress up to date, since the main line may be another. */
  followEdit() {
    this.#needsReport = this.#examined.size > 0;
    if (!this.isFinished) this.#settled.clear();
    this.resume();
  }

  /** Takes steps until the game and the node that is shown are analysed. */
  async resume() {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      while (this.#needsReport || this.#needsSearch) await this.#step();
    } catch (error) {
      // Findings that the application doesn't take would make every later step fail too.
      if (isRefusal(error, "bad-request")) this.#forget();
      this.failure = error;
      this.isOn = false;
      this.#needsReport = false;
      this.#listener.changed();
    }
    this.#isBusy = false;
  }

  /** @param {number} node */
  outlookAt(node) {
    return this.#examined.get(this.#positionOf(node))?.outlook;
  }

  /** @param {number} node */
  leadAt(node) {
    return this.#examined.get(this.#positionOf(node))?.finding.lead ?? undefined;
  }

  /** @param {number} node */
  verdictAt(node) {
    return this.#verdicts.get(this.#positionOf(node));
  }

  /** Black's lead after each node of the main line, as far as it is known. */
  get leads() {
    const findings = this.#place().tree.mainLine.map((node) => this.#examined.get(this.#positionOf(node))?.finding);
    // A position that can't be judged must leave no gap in the graph.
    let lead = 0;
    return findings.map((finding) => {
      lead = finding?.lead ?? lead;
      return finding && lead;
    });
  }

  get hasBegun() {
    return this.isOn || this.#examined.size > 0;
  }

  /** Whether the present main line has been analysed to its end. */
  get isFinished() {
    return this.#state.finishedAt === endOf(this.#place().tree);
  }

  /** From 0 to 1. */
  get progress() {
    return this.report && this.isFinished ? 1 : (this.report?.progress ?? 0);
  }

  /** The main line's mistakes, the costliest first. */
  get mistakes() {
    const { tree } = this.#place();
    return this.#mistakes.flatMap((position) => {
      const [node, verdict] = [tree.findPosition(position), this.#verdicts.get(position)];
      const depth = node === undefined ? -1 : tree.mainLine.indexOf(node);
      return verdict && depth >= 0 ? { depth, node: tree.mainLine[depth], verdict } : [];
    });
  }

  /** What the application needs to go on from, or to write into the record. */
  get findings() {
    const { tree, node } = this.#place();
    const found = [...this.#examined.keys()].flatMap((position) => tree.findPosition(position) ?? []);
    // The line in view may repeat the moves of another.
    return [...new Set([...found, ...tree.pathTo(node).slice(-2)])].flatMap((node) => {
      const finding = this.#examined.get(tree.positionOf(node))?.finding;
      return finding ? { node, finding } : [];
    });
  }

  get #needsSearch() {
    return this.isOn && !this.awaitsNetwork && !this.#settled.has(this.#positionOf(this.#place().node));
  }

  async #step() {
    const { tree, node } = this.#place();
    const isReportOnly = this.#needsReport;
    this.#running = new AbortController();
    const { signal } = this.#running;
    const wanted = { place: records.placeIn(tree.review, node), findings: this.findings, report_only: isReportOnly };
    const step = await records.analyse(wanted, signal).catch((error) => {
      if (!signal.aborted) throw error;
    });
    if (!step || signal.aborted) return;
    const isCurrent = tree === this.#place().tree;
    if (isCurrent && isReportOnly) this.#needsReport = false;

    // The figures of two evaluators don't compare. What is known is dropped only for a better
    // one, and only when a search has been asked for.
    const network = step.report.network ?? null;
    const isOtherJudge = this.#examined.size > 0 && network !== this.#state.network;
    this.awaitsNetwork = isOtherJudge && !network;
    if (isOtherJudge && network && !isReportOnly) return this.#restart();
    if (isOtherJudge && network) this.isOn = false;

    if (!isOtherJudge) this.#state = { ...this.#state, network, isRough: step.report.is_rough };
    if (!isOtherJudge && !isReportOnly) await this.#keepFindings(step, tree, node, signal);
    else this.#keepReport(step, tree);
    this.#listener.changed();
  }

  /** @type {(step: AnalysisStep, tree: Tree, node: number, signal: AbortSignal) => Promise<void>} */
  async #keepFindings(step, tree, node, signal) {
    for (const { node, ...result } of step.examined) this.#examined.set(tree.positionOf(node), result);
    const isCurrent = tree === this.#place().tree;
    const finishes = isCurrent && step.report.progress === 1 && !this.isFinished;
    const state = finishes ? { ...this.#state, finishedAt: endOf(tree) } : this.#state;
    // It is stored before it is shown, so that a reload loses nothing that the reader has seen.
    if (finishes || step.examined.length > 0) {
      this.isStored = await this.#store.write({ ...state, examined: Object.fromEntries(this.#examined) });
    }
    if (signal.aborted) return;
    if (step.examined.length === 0 && tree === this.#place().tree) this.#settled.add(tree.positionOf(node));
    this.#state = state;
    this.#keepReport(step, tree);
    if (finishes && this.isFinished) this.#listener.analysisFinished();
  }

  /** @type {(step: AnalysisStep, tree: Tree) => void} `tree` is the one that the step was about. */
  #keepReport({ report: { verdicts, mistakes, ...report } }, tree) {
    this.#verdicts = new Map(verdicts.map((verdict) => [tree.positionOf(verdict.node), verdict]));
    this.#mistakes = mistakes.map((node) => tree.positionOf(node));
    this.report = { ...report, is_rough: this.#state.isRough };
  }

  #restart() {
    this.#running.abort();
    this.#forget();
    this.switchTo(true);
  }

  #forget() {
    for (const known of [this.#examined, this.#verdicts, this.#settled]) known.clear();
    this.#state = { network: null, isRough: false, finishedAt: null };
    this.#needsReport = false;
    this.report = null;
  }

  /** @param {number} node */
  #positionOf(node) {
    return this.#place().tree.positionOf(node);
  }
}

/** @param {Tree} tree */
const endOf = (tree) => tree.positionOf(tree.mainLine[tree.mainLine.length - 1]);
