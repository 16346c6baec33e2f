// Each side at the node in view: the name, the prisoners and, in Dango, the cards.

/** @import { Color } from "api-types" */
/** @import { Study } from "./study.js" */
import { stoneIcon } from "../board/stone-icon.js";
import { cardFace, cardName, findCard } from "../cards/card.js";
import { showCard } from "../cards/close-up.js";
import { classes, html } from "../dom.js";
import { figure } from "../game/players.js";
import { trackerItems } from "../game/tracker.js";
import { t } from "../i18n/index.js";
import { nameAndRank } from "./words.js";

/** @type {(study: Study, color: Color) => HTMLElement} */
export function player({ review, tree, node, turn, cards }, color) {
  const name = nameAndRank(review, color);
  const held = (cards?.held[color] ?? []).flatMap((id) => findCard(review.deck, id) ?? []);
  return html(
    "div",
    { class: classes("player", turn === color && "to-move", held.length > 0 && "crowded") },
    stoneIcon(color),
    html(
      "div",
      { class: "player-facts" },
      html("strong", { title: name }, name),
      html(
        "div",
        { class: "player-figures" },
        figure("bowl", t.game.prisoners, tree.node(node).standing?.prisoners[color] ?? 0),
        cards &&
          figure(
            "cards",
            t.game.cardsLeft,
            `${cards.pile[color].length}${cards.round[color] < review.rounds ? "+" : ""}`,
          ),
      ),
    ),
    html(
      "div",
      { class: "held" },
      held.map((card) =>
        html(
          "button",
          {
            type: "button",
            name: `held-${color}-${card.id}`,
            class: "card-button",
            title: cardName(card),
            onclick: () => showCard(card, color),
          },
          cardFace(card, color),
        ),
      ),
    ),
  );
}

/** @param {Study} study */
export function cardsLeft({ review: { deck, rounds }, cards, turn }) {
  if (!cards) return [];
  return [
    html("h2", {}, t.game.tracker, rounds > 1 && ` · ${t.game.round(cards.round[turn], rounds)}`),
    html("ul", {}, trackerItems({ deck, state: cards }, "b")),
  ];
}
