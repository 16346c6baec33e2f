// The screen at /game/ID.

/** @import { View } from "api-types" */
import * as api from "../api.js";
import { listenToBoard } from "../board/input.js";
import { takeSeats } from "../my-games.js";
import { showFailure } from "../shell/failure.js";
import { watchGame } from "./connection.js";
import { boardGestures, handleKey } from "./controls.js";
import { GameScreen } from "./screen.js";
import { Session } from "./session.js";

/**
 * @param {HTMLElement} root
 * @param {string} id
 * @param {AbortSignal} signal
 */
export function mount(root, id, signal) {
  api.view(id || "-").then(
    (view) => signal.aborted || play(root, view, signal),
    (error) => showFailure(root, error, signal),
  );
}

/**
 * @param {HTMLElement} root
 * @param {View} view
 * @param {AbortSignal} signal
 */
function play(root, view, signal) {
  const screen = new GameScreen(view.setup.size);
  let isDue = false;
  // Several changes in one event are drawn once.
  const render = () => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      if (!signal.aborted) screen.render(session);
    });
  };
  const session = new Session(view, takeSeats(view.id), render);
  root.append(screen.element);
  render();

  listenToBoard(screen.board, boardGestures(session));
  addEventListener("keydown", (event) => handleKey(session, event), { signal });
  addEventListener("prefschange", render, { signal });
  signal.addEventListener("abort", () => session.stop());
  watchGame(
    view.id,
    { view: (next) => session.receive(next), online: (isOnline) => session.setOnline(isOnline) },
    signal,
  );
}
