// The screen at /game/ID.

/** @import { View } from "api-types" */
/** @import { ClubPart } from "../club/in-game.js" */
import * as api from "../api.js";
import { listenToArrows, listenToPointer } from "../board/input.js";
import { batched } from "../dom.js";
import { openSeats, storeGame } from "../my-games.js";
import { hasBegun, showInvitation } from "../online/invitation.js";
import { adoptRematch, collectSeats } from "../online/seats.js";
import { showFailure } from "../shell/failure.js";
import { listenToKeys } from "../shell/keys.js";
import { navigate, reloadScreen } from "../shell/navigation.js";
import { watchGame } from "./connection.js";
import { boardGestures, gameKeys } from "./controls.js";
import { GameScreen } from "./screen.js";
import { GameSession } from "./session.js";

export const styles = ["online", "match"];

const TICK_MS = 200;

/**
 * @param {HTMLElement} root
 * @param {string} id
 * @param {AbortSignal} signal
 */
export function mount(root, id, signal) {
  Promise.all([load(id || "-"), api.catalog()]).then(
    ([{ view, club }, { online }]) =>
      signal.aborted ||
      (hasBegun(view) ? play(root, view, { hasServer: online, club }, signal) : showInvitation(root, view, signal)),
    (error) => showFailure(root, error, signal),
  );
}

/** @param {string} id */
async function load(id) {
  const view = await api.view(id);
  const club = view.club ? await (await import("../club/in-game.js")).enterClubGame(view, view.club) : null;
  await collectSeats(view);
  await adoptRematch(view);
  return { view, club };
}

/**
 * @param {HTMLElement} root
 * @param {View} view
 * @param {{ hasServer: boolean, club: ClubPart | null }} place
 * @param {AbortSignal} signal
 */
function play(root, view, place, signal) {
  let rematch = view.rematch.game;
  const render = batched(() => {
    screen.render(session);
    if (!rematch && session.view.rematch.game && session.token) goToRematch(session.view.rematch.game);
    rematch = session.view.rematch.game;
  }, signal);
  /** @type {GameSession} */
  const session = new GameSession(view, openSeats(view.id), render);
  const screen = new GameScreen(session, place);
  root.append(screen.element);
  render();

  /** @param {string} id If its seats can't be confirmed, this game is loaded again. */
  function goToRematch(id) {
    adoptRematch(session.view).then(
      () => {
        if (session.coach) storeGame(id, { coached: true });
        if (!signal.aborted) navigate(`/game/${id}`);
      },
      () => signal.aborted || reloadScreen(),
    );
  }

  const gestures = boardGestures(session);
  listenToPointer(screen.board, gestures);
  listenToArrows(screen.board, gestures);
  listenToKeys(gameKeys(session), signal);
  addEventListener("prefschange", render, { signal });
  const ticker = setInterval(() => session.isTimed && screen.tick(session), TICK_MS);
  signal.addEventListener("abort", () => {
    clearInterval(ticker);
    session.close();
  });
  watchGame(
    view.id,
    session.seats,
    {
      view: (next) => session.receive(next, true),
      pulse: (pulse) => session.setPulse(pulse),
      chat: (lines, isWhole) => screen.chat?.receive(lines, isWhole),
      online(isOnline) {
        if (isOnline && !session.isOnline) screen.chat?.clearProblem();
        session.setOnline(isOnline);
      },
    },
    signal,
  );
}
