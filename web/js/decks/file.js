// Writes a deck as a deck file. The server reads them.

/** @import { CardView, DeckView } from "api-types" */

const MAX_ID_LENGTH = 34;

/** @typedef {Pick<DeckView, "name" | "cards">} DeckCards What a deck file holds. */

/** @param {DeckCards} deck */
export function deckFile({ name, cards }) {
  // With no control characters in it, a JSON string is a TOML string.
  const quoted = (/** @type {string} */ text) => JSON.stringify(text);
  const list = (/** @type {string[]} */ texts) => `[${texts.map(quoted).join(", ")}]`;
  const actions = cards.flatMap(({ id, count, picture }) => (picture ? [] : Array(count).fill(id)));
  const shapes = cards.flatMap(({ id, en, ru, count, picture }) =>
    picture ? `${id} = { en = ${quoted(en)}, ru = ${quoted(ru)}, picture = ${list(picture)}, count = ${count} }` : [],
  );
  return [`name = ${quoted(name)}`, `actions = ${list(actions)}`, "", "[shapes]", ...shapes, ""].join("\n");
}

/**
 * What was typed, as a deck file can hold it; empty if nothing of it can be seen.
 * @param {string} typed
 */
export function cleanName(typed) {
  const name = typed.replace(/[\p{Cc}\p{Cs}\s]+/gu, " ").trim();
  return /[^\p{Default_Ignorable_Code_Point} ]/u.test(name) ? name : "";
}

/**
 * An id for a new shape that none of these cards has.
 * @param {string} name
 * @param {CardView[]} cards
 */
export function freshId(name, cards) {
  const letters = name.toLowerCase().match(/[a-z][a-z0-9]*/g) ?? ["shape"];
  const stem = letters.join("-").slice(0, MAX_ID_LENGTH);
  let id = stem;
  for (let number = 2; cards.some((card) => card.id === id); number++) id = `${stem}-${number}`;
  return id;
}
