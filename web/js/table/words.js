// Puts the last tap into words.

/** @import { RealView } from "api-types" */
import { cardName, cardRule, findCard } from "../cards/card.js";
import { t } from "../i18n/index.js";

/**
 * Who did what.
 * @param {RealView} view
 */
export function headline({ last, deck }) {
  const words = t.paper.table;
  if (!last) return words.firstDraw;
  const card = findCard(deck, last.card);
  return words.tapped[last.tap.type](t.common.colors[last.tap.by], card ? cardName(card) : "");
}

/**
 * Notes on what the card's text does not cover, such as a Double or a new round.
 * @param {RealView} view
 */
export function remarks({ last, deck, pile, round, turn }) {
  if (!last) return [];
  const words = t.paper.table;
  const { by, type } = last.tap;
  const isShape = Boolean(findCard(deck, last.card)?.picture);
  const hasRunOut = type === "draw" && pile[by].length === 0;
  return [
    last.free_move && t.game.freeMove(last.free_move),
    last.doubling === "used" && (isShape ? words.doubledShape : words.doubledStones(last.pieces ?? 0)),
    last.doubling === "lost" && (last.card === "double" ? words.secondDouble : t.log.doubling.lost),
    last.idle && last.idle !== "missed-turn" && t.log.idle[last.idle](by),
    type === "block" && words.takeBack,
    last.shuffled && t.log.round(by, round[by]),
    hasRunOut && turn && t.log["cards-out"](by),
  ].filter((remark) => typeof remark === "string");
}

/**
 * The drawn card, for someone who can't see it.
 * @param {RealView} view
 */
export function cardInWords({ last, deck }) {
  const words = t.paper.table;
  const card = last?.tap.type === "draw" ? findCard(deck, last.card) : undefined;
  if (!card) return "";
  const rows = card.picture?.map((row) => [...row].map((mark) => (mark === "X" ? words.stone : words.gap)).join(", "));
  return rows ? `${cardRule(card)} ${words.rows(rows.join("; "))}` : cardRule(card);
}

/** @param {RealView} view */
export function spoken(view) {
  const ending = !view.turn && t.paper.table.ordinaryGo;
  return [headline(view), cardInWords(view), ...remarks(view), ending].filter(Boolean).join(" ");
}
