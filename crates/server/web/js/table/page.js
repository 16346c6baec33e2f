// `/table` deals for a real board: the game under way, or else a new one. `/table/DECK` sets up a new one.

import * as api from "../api.js";
import { showFailure } from "../shell/failure.js";
import { navigate } from "../shell/router.js";
import { deal, keptGame, TABLE_KEY } from "./kept.js";
import { TableScreen } from "./screen.js";
import { showSetup } from "./setup.js";
import { stayAwake } from "./wake.js";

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
  const game = deck ? null : keptGame();
  // A kept game that can't be opened must not bar a new one.
  const view = game && (await deal(game).catch(() => null));
  if (!view) {
    const catalog = await api.catalog();
    if (!signal.aborted) showSetup(root, { catalog, deck, hasFailed: game !== null }, signal);
  } else if (!signal.aborted) {
    root.append(new TableScreen(game, view, signal).element);
    stayAwake(signal);
    addEventListener("storage", ({ key }) => key === TABLE_KEY && navigate("/table"), { signal });
  }
}
