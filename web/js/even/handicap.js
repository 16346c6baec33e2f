// Tells the players what a handicap gives them.

/** @import { Color, DeckView, Setup } from "api-types" */
import { stoneIcon } from "../board/stone-icon.js";
import { cardFace, cardName, findCard } from "../cards/card.js";
import { html } from "../dom.js";
import { formatNumber, t } from "../i18n/index.js";
import { button, openDialog } from "../shell/widgets.js";

const NAMED = 3;

/** @param {DeckView | null | undefined} deck */
const missedCards = (deck) => (deck?.missed ?? []).flatMap((id) => findCard(deck, id) ?? []);

/** @type {(deck: DeckView | null | undefined) => string} Empty if White keeps every card. */
export function namesOfMissed(deck) {
  const names = missedCards(deck).map(cardName);
  return names.length > 0 ? t.even.missedByName(names.slice(0, NAMED), names.length - NAMED) : "";
}

/**
 * A game's colour and handicap, before it is made.
 * @param {{ color: Color, setup: Setup, deck?: DeckView | null }} terms
 * @param {boolean} hasColor Whether the player's colour is settled.
 */
export function termsBox({ color, setup: { cards, handicap, komi, opponent, even }, deck }, hasColor) {
  const level = even?.keep_up && opponent.type === "bot" && t.levels[opponent.level - 1];
  const facts = [
    level && `${t.game.computer}: ${level.toLowerCase()}`,
    cards?.steps && t.even.handicapOf(cards.steps),
    handicap > 0 && t.even.stones(handicap),
    `${t.options.komi} ${formatNumber(komi)}`,
  ];
  return html(
    "div",
    { class: "terms" },
    hasColor && stoneIcon(color),
    html(
      "p",
      {},
      hasColor && html("strong", {}, t.online.invitation.youPlay(color)),
      html("small", {}, facts.filter(Boolean).join(" · ")),
      html("small", {}, namesOfMissed(deck)),
      even?.falls_short && !even.keep_up && html("small", {}, t.even.fallsShort),
    ),
  );
}

/**
 * Says why White misses so many turns, with a button that shows the cards.
 * @param {DeckView | null | undefined} deck
 */
export function handicapNote(deck) {
  const cards = missedCards(deck);
  const show = () =>
    openDialog(
      t.options.handicap,
      html("p", {}, t.even.rule),
      html(
        "div",
        { class: "card-choice" },
        cards.map((card) => cardFace(card, "w")),
      ),
    );
  return cards.length > 0 && button("handicap", t.even.missed(cards.length), show, { look: "quiet", icon: "cards" });
}
