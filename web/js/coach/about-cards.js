// What the coach says while the learner still draws cards.

/** @import { Color, GroupInAtari, View } from "api-types" */
/** @import { Remark } from "./coach.js" */
import { findCard } from "../cards/card.js";
import { lastTurn } from "../game/words.js";
import { t } from "../i18n/index.js";
import { libertyMark } from "./liberty-mark.js";

/** A block is worth more than the loss of fewer stones. */
const WORTH_A_BLOCK = 2;
const MOVES_PER_TIP = 4;

/** @param {View} view */
export function cardTip({ log }) {
  const { tips } = t.coach.cards;
  return { text: tips[Math.floor(log.length / MOVES_PER_TIP) % tips.length] };
}

/**
 * @param {View} view It is the learner's turn.
 * @param {Color} learner
 * @param {{ own?: GroupInAtari, theirs?: GroupInAtari }} atari Each side's largest group in atari.
 * @returns {Remark}
 */
export function aboutCards(view, learner, { own, theirs }) {
  const words = t.coach.cards;
  const task = view.choices?.task;
  if (!task) {
    const loss = lastTurn(view.log).reduce((sum, { event }) => sum + stonesLost(event, learner), 0);
    if (view.choices?.blocks.length && loss >= WORTH_A_BLOCK) return { text: words.block };
    if (view.choices?.free && theirs) return { text: words.twoMoves, marks: [libertyMark(theirs, learner)] };
    return own ? { text: words.inDanger(own.stones.length), marks: [libertyMark(own, learner)] } : cardTip(view);
  }
  if (task.stuck) return cardTip(view);
  const isMine = task.color === learner;
  if (task.verb === "remove") return { text: isMine ? words.removeOwn : words.removeTheirs };
  if (task.verb === "recolor") return { text: words.replace };
  if (!isMine) return { text: words.placeTheirs };

  const isShape = Boolean(findCard(view.deck, view.state.card)?.picture);
  const urgent = theirs && theirs.stones.length >= (own?.stones.length ?? 0) ? theirs : own;
  if (!urgent) return { text: isShape ? words.shape : words.stones };
  const sentence = urgent === own ? words.cover.own : words.cover.theirs;
  return { text: sentence(urgent.stones.length), marks: [libertyMark(urgent, learner)] };
}

/** @type {(event: View["log"][number]["event"], learner: Color) => number} */
function stonesLost(event, learner) {
  if (event.type !== "stones") return 0;
  if (event.color === learner) return event.verb === "remove" ? event.points.length : 0;
  return event.captured + (event.verb === "recolor" ? event.points.length : 0);
}
