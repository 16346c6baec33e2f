// Asks the bot about one node after another, and works out what the answers say about the game.

/** @import { BestMove, Color, Evaluation } from "api-types" */
/** @import { Tree } from "./tree.js" */
import * as records from "./records-api.js";

/** @typedef {{ node: number, depth: number, by: Color, hasDrawn: boolean, luck: number, skill: number, quickLoss: number }} Swing What a move did to the lead, in points for its player. `quickLoss` is the loss that the quick pass found. */
/** @typedef {{ node: number, depth: number, cost: number, best: BestMove }} Mistake */

const SHOWN_MISTAKES = 3;
/** The quick pass is noisy, so this many of its worst moves get a second look. */
const SECOND_LOOKS = 10;
const MIN_COST = 0.5;

/** @type {(color: Color) => number} */
const signOf = (color) => (color === "b" ? 1 : -1);

export class Analysis {
  /** @type {Map<string, Evaluation>} By `Tree.keyOf`, which for the main line is the depth. */
  #quick = new Map();
  /** @type {Map<string, Evaluation>} */
  #thorough = new Map();
  #place;
  #changed;
  #isBusy = false;
  #running = new AbortController();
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

  /** Evaluates the nodes that have no result yet. */
  async resume() {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      for (let next = this.#next(); next && this.isOn; next = this.#next()) {
        const { tree } = this.#place();
        this.#running = new AbortController();
        const { signal } = this.#running;
        const question = { place: records.placeIn(tree.review, next.node), thorough: next.thorough };
        const answer = await records.evaluate(question, signal).catch((error) => {
          if (!signal.aborted) throw error;
        });
        if (!answer || tree !== this.#place().tree) continue;
        (next.thorough ? this.#thorough : this.#quick).set(tree.keyOf(next.node), answer);
        this.#changed();
      }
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
    const isInGame = (/** @type {string} */ key) => Number(key) < mainLine.length;
    for (const answers of [this.#quick, this.#thorough]) {
      for (const key of answers.keys()) if (!isInGame(key)) answers.delete(key);
    }
  }

  /** @param {number} node */
  at(node) {
    return this.#quick.get(this.#place().tree.keyOf(node));
  }

  /** Black's lead after each node of the main line, as far as it is known. */
  get leads() {
    return this.#place().tree.mainLine.map((_, depth) => this.#quick.get(String(depth))?.lead);
  }

  /** From 0 to 1. */
  get progress() {
    const { leads } = this;
    const known = leads.filter((lead) => lead !== undefined).length;
    if (known < leads.length) return (0.8 * known) / leads.length;
    const worstMoves = this.#worstMoves();
    return 1 - (0.2 * worstMoves.filter(({ depth }) => !this.#thorough.has(String(depth))).length) / SECOND_LOOKS;
  }

  /**
   * The swings, with luck centred. A search slightly overrates whoever is to move, so every
   * move seems to lose that much. A fair draw is worth nothing on average, so the mean is that bias.
   * @returns {Swing[]}
   */
  get swings() {
    const swings = this.#rawSwings();
    const draws = swings.filter((swing) => swing.hasDrawn);
    const bias = draws.reduce((sum, { luck }) => sum + luck, 0) / draws.length;
    return swings.map((swing) => (swing.hasDrawn ? { ...swing, luck: swing.luck - bias } : swing));
  }

  /**
   * What each move did to the lead. Skill is what it lost against the bot's best play of the same
   * card, so it is never above zero. In a move with a draw, the rest of the swing is luck.
   * @returns {Swing[]}
   */
  #rawSwings() {
    const { tree } = this.#place();
    return tree.mainLine.flatMap((node, depth) => {
      const [before, after, move] = [
        this.#quick.get(String(depth - 1)),
        this.#quick.get(String(depth)),
        tree.moveOf(node),
      ];
      if (!before || !after || !move) return [];
      /** @type {(from: number, to: number) => number} */
      const gain = (from, to) => signOf(move.by) * (to - from);
      const hasDrawn = Boolean(move.card) && move.event.type !== "block";
      const swing = gain(before.lead, after.lead);
      const lossIn = (/** @type {Evaluation} */ { best, lead }) =>
        Math.min(0, best ? gain(best.lead, lead) : hasDrawn ? 0 : swing);
      const announcing = Math.min(0, gain(before.lead, after.announced ?? before.lead));
      const skill = announcing + lossIn(this.#thorough.get(String(depth)) ?? after);
      const quickLoss = !hasDrawn || after.best ? -lossIn(after) : 0;
      return { node, depth, by: move.by, hasDrawn, luck: hasDrawn ? swing - skill : 0, skill, quickLoss };
    });
  }

  /** @returns {Mistake[]} The costliest first. */
  get mistakes() {
    const judged = this.swings.flatMap(({ node, depth, by }) => {
      const { best, lead = 0 } = this.#thorough.get(String(depth)) ?? {};
      return best ? { node, depth, best, cost: signOf(by) * (best.lead - lead) } : [];
    });
    return judged
      .filter(({ cost }) => cost >= MIN_COST)
      .sort((a, b) => b.cost - a.cost)
      .slice(0, SHOWN_MISTAKES);
  }

  #worstMoves() {
    return this.swings
      .filter((swing) => swing.quickLoss > 0)
      .sort((a, b) => b.quickLoss - a.quickLoss)
      .slice(0, SECOND_LOOKS);
  }

  #next() {
    const { tree, node } = this.#place();
    const unevaluated = this.at(node) ? tree.mainLine[this.leads.indexOf(undefined)] : node;
    if (unevaluated !== undefined) return { node: unevaluated, thorough: false };
    const worst = this.#worstMoves().find(({ depth }) => !this.#thorough.has(String(depth)));
    return worst && { node: worst.node, thorough: true };
  }
}
