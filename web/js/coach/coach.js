// The coach of a first game: it points out atari, helps with the cards, says when to pass, and explains the count.

/** @import { Color, GroupInAtari, View } from "api-types" */
/** @import { Mark } from "../board/marks.js" */
import * as api from "../api.js";
import { opponent } from "../board/geometry.js";
import { marksAt } from "../board/marks.js";
import { hasJustPassed } from "../game/words.js";
import { t } from "../i18n/index.js";
import { aboutCards, cardTip } from "./about-cards.js";
import { libertyMark } from "./liberty-mark.js";

/** @typedef {{ seq: number, gaps?: string[], best?: string[], lacksNetwork?: boolean }} Ending */
/** @typedef {{ text: string, marks?: Mark[], advisesPass?: boolean }} Remark */

/** Before this move the borders are not checked, unless someone has passed. */
const EARLIEST_END = 16;
const MOVES_PER_TIP = 6;

export class Coach {
  #learner;
  #token;
  #changed;
  /** @type {Ending} This position's open borders and best move, once they are known. */
  #ending = { seq: -1 };

  /**
   * @param {Color} learner
   * @param {string} token
   * @param {() => void} changed
   */
  constructor(learner, token, changed) {
    this.#learner = learner;
    this.#token = token;
    this.#changed = changed;
  }

  get name() {
    return t.coach.coach;
  }

  /**
   * Asks whether the borders are closed and, if so, whether any move is left.
   * @param {View} view
   * @param {AbortSignal} signal Aborts when the game goes on.
   */
  async checkEndgame(view, signal) {
    /** @type {Ending} */
    const ending = { seq: view.seq };
    this.#ending = ending;
    const isEarly = this.#hasCards(view) || (view.log.length < EARLIEST_END && !hasJustPassed(view));
    if (!this.#isLearnersTurn(view) || isEarly) return;
    try {
      ending.gaps = (await api.openBorders(view, this.#token)).points;
      const best = ending.gaps.length === 0 && (await api.hint(view, this.#token, signal));
      if (best && best.type === "play") ending.best = best.points ?? [];
      this.#changed();
    } catch (error) {
      // Otherwise the game has moved on, or the connection is down. The next position is checked again.
      ending.lacksNetwork = api.isRefusal(error, "needs-network", "no-reliable-hint");
      if (ending.lacksNetwork) this.#changed();
    }
  }

  /**
   * @param {View} view
   * @returns {Remark}
   */
  remark(view) {
    if (view.count) return { text: t.coach.count(view.count.sides, this.#learner, view.count.dead.length > 0) };
    const inAtari = this.#largestInAtari(view);
    if (this.#hasCards(view))
      return this.#isLearnersTurn(view) ? aboutCards(view, this.#learner, inAtari) : cardTip(view);
    const { tips } = t.coach;
    const tip = { text: tips[Math.min(Math.floor(view.log.length / MOVES_PER_TIP), tips.length - 1)] };
    if (!this.#isLearnersTurn(view)) return tip;

    const { gaps = [], best, lacksNetwork } = this.#ending;
    if (best?.length === 0) return { text: t.coach.timeToPass, advisesPass: true };
    const atari = this.#aboutAtari(view, inAtari);
    if (atari) return atari;
    if (best) return { text: t.coach.oneMore, marks: marksAt("better", best) };
    if (lacksNetwork) return { text: t.coach.mayPass };
    if (gaps.length > 0 && hasJustPassed(view)) return { text: t.coach.stillOpen, marks: marksAt("open", gaps) };
    return tip;
  }

  /** @param {View} view */
  #largestInAtari(view) {
    const groups = [...view.atari_groups].sort((a, b) => b.stones.length - a.stones.length);
    const [own, theirs] = [this.#learner, opponent(this.#learner)].map((side) =>
      groups.find(({ color }) => color === side),
    );
    return { own, theirs };
  }

  /**
   * @param {View} view
   * @param {{ own?: GroupInAtari, theirs?: GroupInAtari }} groups
   * @returns {Remark | null}
   */
  #aboutAtari(view, { own, theirs }) {
    if (!own && !theirs) return null;
    const isBarred = (/** @type {string} */ at) => view.choices?.task?.barred.some(({ points }) => points[0] === at);
    const sentences = [
      own && t.coach[isBarred(own.liberty) ? "trapped" : "inDanger"](own.stones.length),
      theirs && (isBarred(theirs.liberty) ? t.coach.koFirst : t.coach.canCapture(theirs.stones.length)),
    ];
    const marks = [theirs, own].flatMap((group) =>
      group && !isBarred(group.liberty) ? libertyMark(group, this.#learner) : [],
    );
    return { text: sentences.filter(Boolean).join(" "), marks };
  }

  /** @param {View} view */
  #hasCards({ state }) {
    return state.pile[this.#learner].length > 0 || (state.turn === this.#learner && state.card !== null);
  }

  /** @param {View} view */
  #isLearnersTurn({ choices, state }) {
    return Boolean(choices) && state.turn === this.#learner;
  }
}
