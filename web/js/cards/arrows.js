// Arrow keys among cards that are laid out in rows.

/** @param {KeyboardEvent & { currentTarget: HTMLButtonElement }} event A key pressed on one card's button. */
export function stepAmongCards(event) {
  const cards = [...(event.currentTarget.closest("ul, .card-choice")?.querySelectorAll("button") ?? [])];
  const index = cards.indexOf(event.currentTarget);
  const topOf = (/** @type {Element} */ card) => card.getBoundingClientRect().top;
  const columns = cards.filter((card) => topOf(card) === topOf(cards[0])).length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step || event.altKey || event.metaKey) return;
  event.preventDefault();
  cards[index + step]?.focus();
}
