// The cards beside an exercise: the pile to draw from, and the card that matters now.

/** @import { CardView, Color } from "api-types" */
/** @import { ExerciseSession } from "./session.js" */
import { opponent } from "../board/geometry.js";
import { cardBack, cardFace, findCard } from "../cards/card.js";
import { showCard } from "../cards/close-up.js";
import { html } from "../dom.js";
import { t } from "../i18n/index.js";

/** @param {ExerciseSession} session */
export function cardsInPlay(session) {
  const { view, frames, deck } = session;
  const { learner, threats } = session.exercise;
  if (threats.length > 0) return threats.map((id) => threatCard(findCard(deck, id), opponent(learner)));
  const mustDraw = session.isOpen && !view?.choices.task;
  const held = mustDraw ? view?.state.held[learner][0] : undefined;
  if (mustDraw && !held && !view?.state.doubled) {
    const onclick = () => session.answer({ type: "draw" });
    const look = { type: "button", name: "pile", class: "card-button pile ready", "aria-label": t.game.draw };
    return html("button", { ...look, onclick }, cardBack(learner));
  }
  const played = frames.flatMap(({ drawn, entry, by }) => {
    const id = drawn ?? entry?.card;
    return id ? [{ id, by, isDraw: Boolean(drawn) }] : [];
  });
  const last = played.at(-1);
  const own = played.findLast(({ by }) => by === learner);
  // With a verdict, the reply lies beside the card that it answered.
  const isAnswered = view && !session.isOpen && own && last !== own;
  const shown = held
    ? played.filter(({ id, by }) => id === held && by === learner).slice(-1)
    : isAnswered
      ? [own, last]
      : [last];
  return shown.map((one) => {
    const card = findCard(deck, one?.id);
    if (!one || !card) return null;
    // The draw number makes a second copy of the same card a new element, so that its flip animation plays.
    const draw = played.filter(({ id, by, isDraw }) => isDraw && id === one.id && by === one.by).length;
    const look = { type: "button", name: `drawn-${one.by}`, class: "card-button drawn", "data-draw": draw };
    return html(
      "button",
      { ...look, onclick: () => showCard(card, one.by) },
      html("span", { class: "turning" }, cardFace(card, one.by), cardBack(one.by)),
    );
  });
}

/** @type {(card: CardView | undefined, owner: Color) => HTMLElement | undefined} */
const threatCard = (card, owner) =>
  card &&
  html(
    "button",
    { type: "button", name: `threat-${card.id}`, class: "card-button", onclick: () => showCard(card, owner) },
    cardFace(card, owner),
  );
