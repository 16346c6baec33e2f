// A deck being edited. It is always a legal deck, and every change is saved at once.

/** @import { CardView, DeckLimits, ReadDeck } from "api-types" */
/** @import { DeckCards } from "./file.js" */
import { deckFile, freshId } from "./file.js";
import { saveDeck } from "./saved.js";
import { countCards } from "./source.js";

/** @typedef {"empty" | "full" | "file-too-large" | "not-stored"} DeckProblem */
/** @typedef {{ en: string, ru: string, picture: string[] }} Drawing */

export class DeckDraft {
  /** @type {DeckCards[]} */
  #earlier = [];
  /**
   * Why the last change was refused, or could not be stored.
   * @type {DeckProblem | null}
   */
  problem = null;

  /**
   * @param {string} id
   * @param {ReadDeck} read
   * @param {CardView[]} actions All twelve, since the deck may have none of some.
   * @param {() => void} changed
   */
  constructor(id, { deck, limits }, actions, changed) {
    const counted = actions.map((card) => ({
      ...card,
      count: deck.cards.find(({ id }) => id === card.id)?.count ?? 0,
    }));
    this.id = id;
    /** @type {DeckLimits} */
    this.limits = limits;
    /** @type {DeckCards} */
    this.deck = { name: deck.name, cards: [...counted, ...deck.cards.filter((card) => card.picture)] };
    this.changed = changed;
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** @param {string} id */
  card(id) {
    return this.deck.cards.find((card) => card.id === id);
  }

  /**
   * Typing is not undone here: the field has its own history.
   * @param {string} name
   */
  rename(name) {
    this.#adopt({ ...this.deck, name });
  }

  /**
   * A shape leaves the deck with its last copy.
   * @param {string} id
   * @param {number} count
   */
  setCount(id, count) {
    const cards = this.deck.cards.map((card) => (card.id === id ? { ...card, count } : card));
    return this.#change(cards.filter((card) => card.count > 0 || !card.picture));
  }

  /**
   * @param {string | null} id Null for a new shape.
   * @param {Drawing} drawing
   */
  setShape(id, drawing) {
    const { cards } = this.deck;
    if (id === null) return this.#change([...cards, { id: freshId(drawing.en, cards), count: 1, ...drawing }]);
    // An id such as `keima` would mislead in the file and in records once the shape is another.
    const isRedrawn = (/** @type {CardView} */ card) => String(card.picture) !== String(drawing.picture);
    const others = cards.filter((card) => card.id !== id);
    const edited = (/** @type {CardView} */ card) => ({
      ...card,
      ...drawing,
      id: isRedrawn(card) ? freshId(drawing.en, others) : id,
    });
    return this.#change(cards.map((card) => (card.id === id ? edited(card) : card)));
  }

  undo() {
    const earlier = this.#earlier.pop();
    if (earlier) this.#adopt({ ...this.deck, cards: earlier.cards });
  }

  /** @param {CardView[]} cards */
  #change(cards) {
    const before = this.deck;
    const isDone = this.#adopt({ ...before, cards });
    if (isDone) this.#earlier.push(before);
    return isDone;
  }

  /**
   * @param {DeckCards} deck
   * @returns {boolean} Whether it is within the limits, and so was taken.
   */
  #adopt(deck) {
    const file = deckFile(deck);
    this.changed();
    this.problem = null;
    if (countCards(deck) === 0) this.problem = "empty";
    else if (countCards(deck) > this.limits.cards) this.problem = "full";
    else if (new Blob([file]).size > this.limits.file_bytes) this.problem = "file-too-large";
    if (this.problem) return false;
    this.deck = deck;
    if (!saveDeck({ id: this.id, name: deck.name, file })) this.problem = "not-stored";
    return true;
  }
}
