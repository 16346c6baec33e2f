// Asks the bot about one node after another, and works out what the answers say about the game.

/** @import { BestMove, Color, Evaluation } from "api-types" */
/** @import { Tree } from "./tree.js" */
import * as records from "./records-api.js";

/** @typedef {{ node: number, depth: number, by: Color, luck: number, skill: number, wasChosen: boolean }} Swing In the mover's points. */
/** @typedef {{ node: number, depth: number, cost: number, best: BestMove }} Mistake */

const SHOWN_MISTAKES = 3;
/** The quick pass is noisy, so this many of its worst moves get a second look. */
const SUSPECTS = 10;
const LEAST_COST = 0.5;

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
  isOn = false;
  /** @type {unknown} */
  failure = null;

  /**
   * @param {() => { tree: Tree, node: number }} place Where the reader is, which is looked at first.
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
    this.#changed();
    this.wake();
  }

  /** Goes on with whatever is unanswered. */
  async wake() {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      for (let next = this.#next(); next && this.isOn; next = this.#next()) {
        const { tree } = this.#place();
        const answer = await records.evaluate({
          place: { sgf: tree.review.sgf, node: next.node },
          thorough: next.thorough,
        });
        if (tree !== this.#place().tree) continue;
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

  /** Drops what is known of nodes that an undo has removed, since new ones may take their keys. */
  forgetRemoved() {
    const { tree } = this.#place();
    for (const answers of [this.#quick, this.#thorough]) {
      for (const key of answers.keys()) if (!tree.hasKey(key)) answers.delete(key);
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
    const suspects = this.#suspects();
    return 1 - (0.2 * suspects.filter(({ depth }) => !this.#thorough.has(String(depth))).length) / SUSPECTS;
  }

  /**
   * Each move's change to the lead. What a draw changed, given the best play of its card, is luck.
   * The rest is skill, so that the two add up to the swing.
   * @returns {Swing[]}
   */
  get swings() {
    const { tree } = this.#place();
    return tree.mainLine.flatMap((node, depth) => {
      const [before, after, move] = [
        this.#quick.get(String(depth - 1)),
        this.#quick.get(String(depth)),
        tree.moveOf(node),
      ];
      if (!before || !after || !move) return [];
      const hasDrawn = Boolean(move.card) && move.event.type !== "block";
      const luck = hasDrawn ? (after.best ?? after).lead - (after.announced ?? before.lead) : 0;
      const [sign, swing] = [signOf(move.by), after.lead - before.lead];
      return {
        node,
        depth,
        by: move.by,
        luck: sign * luck,
        skill: sign * (swing - luck),
        wasChosen: !hasDrawn || Boolean(after.best),
      };
    });
  }

  /** @returns {Mistake[]} The costliest first. */
  get mistakes() {
    const judged = this.swings.flatMap(({ node, depth, by }) => {
      const { best, lead = 0 } = this.#thorough.get(String(depth)) ?? {};
      return best ? { node, depth, best, cost: signOf(by) * (best.lead - lead) } : [];
    });
    return judged
      .filter(({ cost }) => cost >= LEAST_COST)
      .sort((a, b) => b.cost - a.cost)
      .slice(0, SHOWN_MISTAKES);
  }

  #suspects() {
    return this.swings
      .filter((swing) => swing.wasChosen)
      .sort((a, b) => a.skill - b.skill)
      .slice(0, SUSPECTS);
  }

  #next() {
    const { tree, node } = this.#place();
    const unseen = this.at(node) ? tree.mainLine[this.leads.indexOf(undefined)] : node;
    if (unseen !== undefined) return { node: unseen, thorough: false };
    const suspect = this.#suspects().find(({ depth }) => !this.#thorough.has(String(depth)));
    return suspect && { node: suspect.node, thorough: true };
  }
}
