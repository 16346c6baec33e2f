// The coach of a first game: it points out atari, says when to pass, and explains the count.

/** @import { Color, View } from "api-types" */
/** @import { Mark } from "../board/marks.js" */
import * as api from "../api.js";
import { opponent } from "../board/geometry.js";
import { marksAt } from "../board/marks.js";
import { hasJustPassed } from "../game/words.js";
import { t } from "../i18n/index.js";

/** @typedef {{ text: string, marks?: Mark[], advisesPass?: boolean }} Remark */

/** No borders are closed sooner, unless someone passes. */
const EARLIEST_END = 16;
const MOVES_PER_TIP = 6;

export class Coach {
  #pupil;
  #token;
  #changed;
  /** @type {{ seq: number, gaps?: string[], best?: string[] }} What the server has said of this position's end. */
  #ending = { seq: -1 };

  /**
   * @param {Color} pupil
   * @param {string} token
   * @param {() => void} changed
   */
  constructor(pupil, token, changed) {
    this.#pupil = pupil;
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
  async study(view, signal) {
    /** @type {{ seq: number, gaps?: string[], best?: string[] }} */
    const ending = { seq: view.seq };
    this.#ending = ending;
    if (!this.#isPupilsTurn(view) || (view.log.length < EARLIEST_END && !hasJustPassed(view))) return;
    try {
      ending.gaps = (await api.openBorders(view, this.#token)).points;
      const best = ending.gaps.length === 0 && (await api.hint(view, this.#token, signal));
      if (best && best.type === "play") ending.best = best.points ?? [];
      this.#changed();
    } catch {
      // The game has moved on, or the line is down; the next position is studied afresh.
    }
  }

  /**
   * @param {View} view
   * @returns {Remark}
   */
  remark(view) {
    if (view.result) return { text: view.result.winner === this.#pupil ? t.coach.won : t.coach.lost };
    if (view.count) return { text: t.coach.count(view.count.sides, this.#pupil, view.count.dead.length > 0) };
    const { tips } = t.coach;
    const tip = { text: tips[Math.min(Math.floor(view.log.length / MOVES_PER_TIP), tips.length - 1)] };
    if (!this.#isPupilsTurn(view)) return tip;

    const { gaps = [], best } = this.#ending;
    if (best?.length === 0) return { text: t.coach.timeToPass, advisesPass: true };
    const atari = this.#aboutAtari(view);
    if (atari) return atari;
    if (best) return { text: t.coach.oneMore(best[0]), marks: marksAt("better", best) };
    if (gaps.length > 0 && hasJustPassed(view)) return { text: t.coach.stillOpen, marks: marksAt("open", gaps) };
    return tip;
  }

  /**
   * Speaks of each side's largest group in atari.
   * @param {View} view
   * @returns {Remark | null}
   */
  #aboutAtari(view) {
    const groups = [...view.atari_groups].sort((a, b) => b.stones.length - a.stones.length);
    const [own, prey] = [this.#pupil, opponent(this.#pupil)].map((side) => groups.find(({ color }) => color === side));
    if (!own && !prey) return null;
    const isBarred = (/** @type {string} */ at) => view.choices?.task?.barred.some(({ points }) => points[0] === at);
    const sentences = [
      own && (isBarred(own.liberty) ? t.coach.trapped(own) : t.coach.inDanger(own)),
      prey && (isBarred(prey.liberty) ? t.coach.koFirst(prey) : t.coach.canCapture(prey)),
    ];
    const liberties = [own, prey].flatMap((group) => (group && !isBarred(group.liberty) ? group.liberty : []));
    return {
      text: sentences.filter(Boolean).join(" "),
      marks: [...new Set(liberties)].map((at) => ({ kind: "open", at, spoken: t.coach.lastLiberty })),
    };
  }

  /** @param {View} view */
  #isPupilsTurn({ choices, state }) {
    return Boolean(choices) && state.turn === this.#pupil;
  }
}
