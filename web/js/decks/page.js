// `/decks` lists this browser's decks, and `/decks/ID` edits one.

import * as api from "../api.js";
import { showFailure } from "../shell/failure.js";
import { reloadScreen } from "../shell/navigation.js";
import { DeckEditor } from "./editor.js";
import { showList } from "./list.js";
import { DECKS_KEY, savedDecks } from "./saved.js";
import { readDeck } from "./source.js";

export const styles = ["paper", "decks"];

/**
 * @param {HTMLElement} root
 * @param {string} id
 * @param {AbortSignal} signal
 */
export function mount(root, id, signal) {
  const saved = savedDecks().find((deck) => deck.id === id);
  Promise.all([api.catalog(), saved && readDeck(saved.file)]).then(
    ([catalog, read]) => {
      if (signal.aborted) return;
      if (read) root.append(new DeckEditor({ id, read, catalog }, signal).element);
      else showList(root, { catalog, isLost: id !== "" }, signal);
    },
    (error) => showFailure(root, error, signal),
  );

  // Otherwise the next change here would undo one that another tab has made.
  const follow = (/** @type {StorageEvent} */ { key }) => key === DECKS_KEY && reloadScreen();
  addEventListener("storage", follow, { signal });
}
