// What a club's next games are: Dango or Go, the board, the deck and the clock. Ratings set the rest.

/** @import { Catalog, GameKind, NewGame, TimeControl } from "api-types" */
import { savedDecks } from "../decks/saved.js";
import { deckDropdown, deckFields, knownDeck } from "../decks/source.js";
import { html, update } from "../dom.js";
import { deckName, describeClock } from "../game/words.js";
import { clockFields } from "../home/clock-fields.js";
import { t } from "../i18n/index.js";
import { dropdown, segments } from "../shell/widgets.js";
import { read, write } from "../storage.js";

/** @typedef {{ game: GameKind, size: number, deck: string | null, clock: TimeControl | null }} Terms A null deck is the board's usual one. */

const TERMS_KEY = "dango.club-terms";

/** @type {(catalog: Catalog) => Terms} Those that the player chose last. */
export function lastTerms(catalog) {
  const { game, size, deck, clock } = read(TERMS_KEY) ?? {};
  return {
    game: game === "go" ? "go" : "dango",
    size: catalog.sizes.some((it) => it.size === size) ? size : 9,
    deck: deck ? knownDeck(deck, catalog) : null,
    clock: clock ?? null,
  };
}

/** @param {Terms} terms */
export const keepTerms = (terms) => write(TERMS_KEY, terms);

/** @type {(terms: Terms) => NewGame} */
export const gameOn = ({ game, size, deck, clock }) => ({
  game,
  size,
  clock,
  ...(game === "dango" && deck && deckFields(deck)),
});

/** @param {Terms} terms */
export function describeTerms({ game, size, deck, clock }) {
  const cards = game === "dango" && deck && (savedDecks().find(({ id }) => id === deck)?.name ?? deckName(deck));
  return [`${t.common[game]} ${size}×${size}`, cards, clock && describeClock(clock)].filter(Boolean).join(" · ");
}

/** @type {(catalog: Catalog, size: number, choose: (size: number) => void) => HTMLElement} */
export function sizeField(catalog, size, choose) {
  /** @type {[number, string][]} */
  const sizes = catalog.sizes.map(({ size }) => [size, `${size}×${size}`]);
  return dropdown("size", t.options.size, sizes, size, choose);
}

/** @type {(catalog: Catalog, terms: Terms) => HTMLElement} The fields change `terms` in place. */
export function termsFields(catalog, terms) {
  const fields = html("div", { class: "club-form" });
  /** @param {Partial<Terms>} changes */
  function change(changes) {
    const { game, size, deck, clock } = Object.assign(terms, changes);
    const usual = catalog.sizes.find((it) => it.size === size) ?? catalog.sizes[0];
    /** @type {[GameKind, string][]} */
    const games = [
      ["dango", t.common.dango],
      ["go", t.common.go],
    ];
    update(
      fields,
      segments("game", t.options.game, games, game, (game) => change({ game })),
      sizeField(catalog, size, (size) => change({ size })),
      game === "dango" && deckDropdown(catalog, deck ?? usual.deck, (deck) => change({ deck })),
      clockFields(clock, (clock) => change({ clock })),
    );
  }
  change({});
  return fields;
}
