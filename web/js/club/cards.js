// The cards that were just made, to print. The server keeps no key, so this tab holds them until the
// teacher is done.

/** @import { KeyCard } from "api-types" */
/** @import { ClubContext } from "./context.js" */
import { html } from "../dom.js";
import { words } from "../i18n/club/index.js";
import { askFirst } from "../player/forms.js";
import { keyCards } from "../player/key-cards.js";
import { pageHead, showPage } from "../player/screen.js";
import { navigate } from "../shell/navigation.js";
import { button } from "../shell/widgets.js";
import { readInTab, writeInTab } from "../storage.js";

/** @param {ClubContext} club */
const keyOf = (club) => `cards.${club.view.id}`;

/** @type {(club: ClubContext) => KeyCard[]} */
const stored = (club) => JSON.parse(readInTab(keyOf(club)) ?? "[]");

/** @type {(club: ClubContext) => KeyCard[]} By name. */
export function unprintedCards(club) {
  const cards = new Map(stored(club).map((card) => [card.member, card]));
  return club.members.flatMap(({ id, name }) =>
    cards.has(id) ? { code: "", ...cards.get(id), member: id, name } : [],
  );
}

/** @type {(club: ClubContext, cards: KeyCard[]) => void} A member's new card replaces an older one. */
export function goToCards(club, cards) {
  writeInTab(keyOf(club), JSON.stringify([...stored(club), ...cards]));
  navigate(club.at("cards"));
}

/** @param {ClubContext} club */
export async function showCards(club) {
  const all = unprintedCards(club);
  const leave = () => {
    writeInTab(keyOf(club), "[]");
    navigate(club.at("members"), { replace: true });
  };
  if (all.length === 0) return leave();
  const cards = await keyCards(all, club.view.name);
  const done = () => askFirst(words.cards.doneQuestion, words.cards.aboutDone, words.cards.done, leave);
  const content = () => [
    pageHead(words.cards.title, words.cards.about),
    html(
      "div",
      { class: "actions" },
      button("print", words.cards.print, () => print(), { look: "primary", icon: "printer" }),
      button("cards-done", words.cards.done, done),
    ),
    ...cards(),
  ];
  showPage(club.root, content, club.signal);
}
