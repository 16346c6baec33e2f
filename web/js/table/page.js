// `/table` deals for a real board: the game under way, or else a new one. `/table/new` and
// `/table/DECK` set up a new one.

import * as api from "../api.js";
import { showMissingDeck } from "../decks/missing.js";
import { knownDeck } from "../decks/source.js";
import { showFailure } from "../shell/failure.js";
import { navigate } from "../shell/navigation.js";
import { deal, storedRealGame, TABLE_KEY } from "./real-game.js";
import { DealerScreen } from "./screen.js";
import { showSetup } from "./setup.js";
import { stayAwake } from "./wake-lock.js";

export const styles = ["paper", "table"];

/**
 * @param {HTMLElement} root
 * @param {string} deck
 * @param {AbortSignal} signal
 */
export function mount(root, deck, signal) {
  show(root, deck, signal).catch((error) => showFailure(root, error, signal));
}

/** @type {(root: HTMLElement, deck: string, signal: AbortSignal) => Promise<void>} */
async function show(root, deck, signal) {
  const game = deck ? null : storedRealGame();
  // A stored game that can't be opened must not prevent a new one.
  const view = game && (await deal(game).catch(() => null));
  if (!view) {
    const catalog = await api.catalog();
    if (signal.aborted) return;
    const key = knownDeck(deck === "new" ? "" : deck, catalog);
    if (key) showSetup(root, { catalog, deck: key, hasFailed: game !== null }, signal);
    else showMissingDeck(root, "/table/new", signal);
  } else if (!signal.aborted) {
    root.append(new DealerScreen(game, view, signal).element);
    stayAwake(signal);
    addEventListener("storage", ({ key }) => key === TABLE_KEY && navigate("/table"), { signal });
  }
}
