// Each side's name, prisoners, cards left and held cards.

/** @import { Color, View } from "api-types" */
/** @import { Session } from "./session.js" */
import { cardFace, cardName, findCard } from "../cards/card.js";
import { showCard } from "../cards/close-up.js";
import { classes, html, svg } from "../dom.js";
import { t } from "../i18n/index.js";
import { icon } from "../shell/icons.js";
import { playerName } from "./words.js";

/** @param {Color} color */
export function stoneIcon(color) {
  return svg(
    "svg",
    { class: "stone-icon", viewBox: "-.55 -.55 1.2 1.2", role: "img", "aria-label": t.common.colors[color] },
    svg("use", { href: `#stone-${color}` }),
  );
}

/**
 * @param {Session} session
 * @param {Color} color
 */
export function playerPanel(session, color) {
  const { setup, state, choices } = session.view;

  const isToMove = Boolean(choices) && state.turn === color;
  return html(
    "div",
    {
      class: classes("player", isToMove && "to-move", state.held[color].length > 0 && "crowded"),
      "data-color": color,
      "aria-current": isToMove && "true",
    },
    stoneIcon(color),
    html(
      "div",
      { class: "player-facts" },
      html("strong", {}, playerName(setup, color, Boolean(session.seats[color]))),
      html(
        "div",
        { class: "player-figures" },
        figure("bowl", t.game.prisoners, state.prisoners[color]),
        setup.cards && figure("cards", t.game.cardsLeft, cardsToCome(session.view, color)),
      ),
    ),
    html(
      "div",
      { class: "held" },
      state.held[color].map((id) => heldCard(session, color, id)),
    ),
  );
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
function figure(picture, label, value) {
  return html(
    "span",
    { class: picture, title: label },
    icon(picture),
    html("span", { class: "figure-label" }, `${label}: `),
    value,
  );
}

/**
 * @param {Session} session
 * @param {Color} color
 * @param {string} id
 */
function heldCard(session, color, id) {
  const card = findCard(session.view.deck, id);
  if (!card) return null;
  const choices = session.view.state.turn === color ? session.choices : null;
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
