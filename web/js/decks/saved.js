// The decks that this browser keeps, each as the text of its deck file.

import { read, write } from "../storage.js";

/** @typedef {{ id: string, name: string, file: string }} SavedDeck */

export const DECKS_KEY = "dango.decks";

/**
 * Oldest first.
 * @returns {SavedDeck[]}
 */
export function savedDecks() {
  const decks = read(DECKS_KEY)?.decks;
  const isWhole = (/** @type {any} */ deck) => [deck?.id, deck?.name, deck?.file].every((it) => typeof it === "string");
  return Array.isArray(decks) ? decks.filter(isWhole) : [];
}

/**
 * Adds a deck, or replaces the one with its id.
 * @param {SavedDeck} deck
 * @returns {boolean} Whether it was written to storage, and not only to memory.
 */
export function saveDeck(deck) {
  const decks = savedDecks();
  const index = decks.findIndex(({ id }) => id === deck.id);
  decks[index < 0 ? decks.length : index] = deck;
  return write(DECKS_KEY, { decks });
}

/** @param {string} id */
export function forgetDeck(id) {
  write(DECKS_KEY, { decks: savedDecks().filter((deck) => deck.id !== id) });
}
