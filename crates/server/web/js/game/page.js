// The screen at /game/ID.

/** @import { View } from "api-types" */
import * as api from "../api.js";
import { listenToArrows, listenToPointer } from "../board/input.js";
import { batched } from "../dom.js";
import { takeSeats } from "../my-games.js";
import { showFailure } from "../shell/failure.js";
import { listenToKeys } from "../shell/keys.js";
import { watchGame } from "./connection.js";
import { boardGestures, gameKeys } from "./controls.js";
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
  const render = batched(() => screen.render(session), signal);
  /** @type {Session} */
  const session = new Session(view, takeSeats(view.id), render);
  root.append(screen.element);
  render();

  const gestures = boardGestures(session);
  listenToPointer(screen.board, gestures);
  listenToArrows(screen.board, gestures);
  listenToKeys(gameKeys(session), signal);
  addEventListener("prefschange", render, { signal });
  signal.addEventListener("abort", () => session.stop());
  watchGame(
    view.id,
    { view: (next) => session.receive(next, true), online: (isOnline) => session.setOnline(isOnline) },
    signal,
  );
}
