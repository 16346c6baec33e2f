// One entry in the list of moves.

/** @import { DeckView, LogEntry } from "api-types" */
import { stoneIcon } from "../board/stone-icon.js";
import { cardFace, cardName, findCard } from "../cards/card.js";
import { html } from "../dom.js";
import { describe } from "./words.js";

/**
 * @param {LogEntry} entry
 * @param {DeckView | null | undefined} deck
 */
export function logItem(entry, deck) {
  if (!entry.number) return html("li", { class: "aside" }, describe(entry));
  const card = findCard(deck, entry.card);
  return html(
    "li",
    {},
    html("span", { class: "move-number" }, entry.number),
    stoneIcon(entry.by),
    html("span", { class: "log-words" }, card && html("strong", {}, `${cardName(card)}. `), describe(entry)),
    card && cardFace(card, entry.by),
  );
}
