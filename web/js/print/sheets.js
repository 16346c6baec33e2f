// How much paper the cards take.

const FULL_ON_A_SHEET = 9;
const SMALL_ON_A_SHEET = 72;

/**
 * @param {number} cards In one deck.
 * @param {number} sets Of two decks each.
 * @param {boolean} areSmall
 */
export function countSheets(cards, sets, areSmall) {
  if (!areSmall) return 2 * sets * Math.ceil(cards / FULL_ON_A_SHEET);
  const spare = 2 * cards <= SMALL_ON_A_SHEET ? SMALL_ON_A_SHEET % cards : 0;
  return Math.ceil((2 * sets * cards) / (SMALL_ON_A_SHEET - spare));
}
