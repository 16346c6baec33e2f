// Loads a data file's decks, and its game at a real board.

/** @import { RealGame } from "api-types" */
/** @import { Report } from "./report.js" */
import { DECKS_KEY, savedDecks } from "../decks/saved.js";
import { readDeck } from "../decks/source.js";
import { randomHex } from "../random.js";
import { deal, storedRealGame, TABLE_KEY } from "../table/real-game.js";
import { failure, isObject } from "./file.js";
import { check, isText, store } from "./merging.js";

/** @type {(value: any, report: Report, signal: AbortSignal) => Promise<void>} */
export async function loadDecks(value, report, signal) {
  if (!Array.isArray(value?.decks)) return report.fail("decks", failure("damaged"));
  for (const deck of value.decks) {
    signal.throwIfAborted();
    await report.attempt("decks", () => addDeck(deck?.id, deck?.file, report));
  }
}

/**
 * A deck that differs from the one with its id here gets a new id, so that both versions stay.
 * @type {(id: unknown, file: unknown, report: Report) => Promise<boolean>}
 */
async function addDeck(id, file, report) {
  check(isText(file));
  if (savedDecks().some((deck) => deck.file === file)) return false;
  report.checkConnection();
  const { name } = (await readDeck(file)).deck;
  const decks = savedDecks();
  const isFree = isText(id) && /^[0-9a-f]{1,40}$/.test(id) && !decks.some((deck) => deck.id === id);
  return store(DECKS_KEY, { decks: [...decks, { id: isFree ? id : randomHex(6), name, file }] });
}

/**
 * A browser has one such game. The file's replaces it only if that loses no tap.
 * @type {(value: unknown, report: Report) => Promise<boolean>}
 */
export async function loadRealGame(value, report) {
  check(isObject(value));
  const { deck, deck_file, rounds, steps, seed, taps } = value;
  const game = { deck, deck_file, rounds, steps, seed, taps };
  report.checkConnection();
  await deal(game);
  const here = storedRealGame();
  if (here && continues(here, game)) return false;
  if (here && here.taps.length > 0 && !continues(game, here)) throw failure("other-real-game");
  return store(TABLE_KEY, game);
}

/** @type {(later: RealGame, earlier: RealGame) => boolean} */
const continues = (later, earlier) =>
  later.seed === earlier.seed &&
  earlier.taps.every(({ by, type }, index) => later.taps[index]?.by === by && later.taps[index].type === type);
