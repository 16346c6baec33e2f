// The decks on offer: the built-in ones, and this browser's own.

/** @import { Catalog, DeckView, ReadDeck } from "api-types" */
import { request } from "../api.js";
import { deckName } from "../game/words.js";
import { t } from "../i18n/index.js";
import { dropdown } from "../shell/widgets.js";
import { savedDecks } from "./saved.js";

/** @type {(file: Blob | string) => Promise<ReadDeck>} */
export const readDeck = (file) => request("decks/read", { body: new Blob([file]) });

/** @param {{ cards: DeckView["cards"] }} deck */
export const countCards = ({ cards }) => cards.reduce((sum, card) => sum + card.count, 0);

/** @param {DeckView} deck */
export const builtInName = (deck) => `${deckName(deck.name)} (${countCards(deck)})`;

/**
 * @param {string} key A built-in deck's name, or a saved deck's id.
 * @returns {{ deck: string } | { deck_file: string }} How a request names that deck.
 */
export function deckFields(key) {
  const saved = savedDecks().find(({ id }) => id === key);
  return saved ? { deck_file: saved.file } : { deck: key };
}

/**
 * The key of the deck that an address names: the standard deck if it names none, and null if this
 * browser lacks it.
 * @param {string} key
 * @param {Catalog} catalog
 */
export function knownDeck(key, catalog) {
  if (key === "") return catalog.decks[0].name;
  return choices(catalog).some(([known]) => known === key) ? key : null;
}

/**
 * @param {Catalog} catalog
 * @param {string} key
 * @param {(key: string) => void} choose
 */
export function deckDropdown(catalog, key, choose) {
  return dropdown("deck", t.options.deck, choices(catalog), key, choose);
}

/**
 * @param {Catalog} catalog
 * @returns {[string, string][]}
 */
function choices(catalog) {
  const builtIn = catalog.decks.map((deck) => ({ id: deck.name, name: builtInName(deck) }));
  return [...builtIn, ...savedDecks()].map(({ id, name }) => [id, name]);
}
