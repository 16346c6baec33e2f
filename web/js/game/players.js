// Each side's name, prisoners, cards left, held cards and clock.

/** @import { Color, View } from "api-types" */
/** @import { GameSession } from "./session.js" */
import { stoneIcon } from "../board/stone-icon.js";
import { cardFace, cardName, findCard } from "../cards/card.js";
import { showCard } from "../cards/close-up.js";
import { classes, html, update } from "../dom.js";
import { t } from "../i18n/index.js";
import { icon } from "../shell/icons.js";
import { clockFace, readClock } from "./clock.js";
import { playerName } from "./words.js";

/**
 * @param {HTMLElement} panel
 * @param {GameSession} session
 * @param {Color} color
 */
export function renderPlayer(panel, session, color) {
  const { view, seats, now } = session;
  const { setup, state, choices } = view;
  const isToMove = session.scene ? session.scene.by === color : Boolean(choices) && state.turn === color;
  const reading = readClock(view, color, now);
  const name = playerName(view, color, seats);
  // In the count, dead stones are prisoners too.
  const prisoners = view.count?.by_area === false ? view.count.sides[color].prisoners : state.prisoners[color];
  panel.className = classes(
    "player",
    isToMove && "to-move",
    state.held[color].length > 0 && "crowded",
    reading && "timed",
  );
  panel.ariaCurrent = isToMove ? "true" : null;
  update(
    panel,
    stoneIcon(color),
    html(
      "div",
      { class: "player-facts" },
      html("strong", { title: name }, presence(session, color), name),
      html(
        "div",
        { class: "player-figures" },
        figure("bowl", t.game.prisoners, prisoners),
        setup.cards && figure("cards", t.game.cardsLeft, cardsToCome(view, color)),
      ),
    ),
    html(
      "div",
      { class: "held" },
      state.held[color].map((id) => heldCard(session, color, id)),
    ),
    reading && clockFace(reading),
  );
}

/**
 * A full dot for another person who is connected, and an empty one for one who is not.
 * @type {(session: GameSession, color: Color) => HTMLElement | null}
 */
function presence({ isRemote, isOnline, seats, pulse }, color) {
  if (!isRemote || !isOnline || !pulse || seats[color]) return null;
  const state = pulse.connected[color] ? "here" : "away";
  const label = t.online.presence[state];
  return html("span", { class: `presence ${state}`, role: "img", "aria-label": label, title: label });
}

/**
 * The cards left in this round, with a plus while another round is to come.
 * @type {(view: View, color: Color) => string}
 */
const cardsToCome = ({ state, setup }, color) =>
  `${state.pile[color].length}${state.round[color] < (setup.cards?.rounds ?? 1) ? "+" : ""}`;

/**
 * @param {"bowl" | "cards"} picture
 * @param {string} label
 * @param {string | number} value
 */
export function figure(picture, label, value) {
  return html(
    "span",
    { class: picture, title: label },
    icon(picture),
    html("span", { class: "figure-label" }, `${label}: `),
    value,
  );
}

/**
 * @param {GameSession} session
 * @param {Color} color
 * @param {string} id
 */
function heldCard(session, color, id) {
  const card = findCard(session.view.deck, id);
  if (!card) return null;
  const choices = session.view.state.turn === color && !session.request ? session.choices : null;
  const isFreeCard = id === "free-card";
  const isUsable = isFreeCard ? choices?.free : Boolean(choices?.blocks.length);
  const use = () => (isFreeCard ? session.act({ type: "free" }) : session.showBlock());
  return html(
    "button",
    {
      type: "button",
      name: `held-${id}`,
      class: classes("card-button", isUsable && "usable"),
      title: isUsable ? t.game.use(cardName(card)) : cardName(card),
      onclick: () => (isUsable ? use() : showCard(card, color)),
    },
    cardFace(card, color),
  );
}
