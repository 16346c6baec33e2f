// The one card beside the prompt: the card that is in play, or else the pile of the player to move.

/** @import { CardView } from "api-types" */
/** @import { Scene } from "./scenes.js" */
/** @import { GameSession } from "./session.js" */
import { stoneIcon } from "../board/stone-icon.js";
import { cardBack, cardFace } from "../cards/card.js";
import { showCard } from "../cards/close-up.js";
import { classes, html } from "../dom.js";
import { t } from "../i18n/index.js";
import { faceUp } from "./scenes.js";
import { playerName } from "./words.js";

/** @param {GameSession} session */
export function cardTable(session) {
  const { view, scene, mustDraw } = session;
  const shown = scene ?? faceUp(view);
  if (shown)
    return [
      shown.card && drawnCard(session, shown, shown.card),
      shown.isNew && html("span", { class: "new-tag" }, t.scene.isNew),
    ];
  const { pile, turn } = view.state;
  if (!view.choices || pile[turn].length === 0) return null;
  return html(
    "button",
    {
      type: "button",
      name: "pile",
      class: classes("card-button pile", mustDraw && "ready"),
      disabled: !mustDraw,
      "aria-label": t.game.pile(turn, pile[turn].length),
      onclick: () => session.draw(),
    },
    cardBack(turn),
  );
}

/** @type {(session: GameSession, scene: Scene, card: CardView) => HTMLElement} */
function drawnCard(session, { by, number, isDoubled }, card) {
  // The move number makes a second draw of the same card a new element, so that its flip animation plays.
  return html(
    "button",
    {
      type: "button",
      name: "drawn",
      class: "card-button drawn",
      "data-move": number,
      onclick: () => (session.scene ? session.show.next() : showCard(card, by)),
    },
    html("span", { class: "turning" }, cardFace(card, by), cardBack(by)),
    html(
      "span",
      { class: `owner-tag of-${by}` },
      stoneIcon(by),
      html("span", {}, playerName(session.view, by, session.seats)),
    ),
    isDoubled && html("span", { class: "doubled" }, "×2"),
  );
}
