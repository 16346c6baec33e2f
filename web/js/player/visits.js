// What a player's page does behind every screen: tells the server that they are here, and keeps their
// data in step. It asks and is never told, so any node can answer.

/** @import { Me } from "api-types" */
import { isRefusal } from "../api.js";
import { loadPreferredLanguage } from "../i18n/index.js";
import { storedGame } from "../my-games.js";
import { MAX_NICKNAME_LENGTH, prefs, reloadPrefs } from "../prefs.js";
import { currentPath, reloadScreen } from "../shell/navigation.js";
import * as api from "./api.js";
import { dropOwnCopy, makeRoom, takeAlong } from "./copies.js";
import { player } from "./device.js";
import { atMost, changePlayer, removePlayer, takeNote } from "./switching.js";
import { changedKeys, revision, sync, syncFailure } from "./sync.js";

const VISIT_EVERY_MS = { alone: 15_000, inClub: 3000, watching: 1000 };
/** Gathers the changes of one moment. */
const SEND_AFTER_MS = 500;
const RETRY_AFTER_MS = 15_000;
/** How long the first screen waits for the player's data: on a device that has a copy, and on a new one. */
const START_WITHIN_MS = { known: 2000, new: 20_000 };

/** @type {Me | null} The last answer. */
export let me = null;

let [visitTimer, sendTimer, lastFailure] = [0, 0, 0];
let hasStarted = false;
let isGone = false;

/** Resolves when the first screen may be shown. */
export async function startVisits() {
  makeRoom();
  // What can't be merged now stays where it is, and the player's page offers it again.
  if (takeNote("take-along")) await takeAlong().catch(console.error);
  await atMost(Promise.all([visit(), sync()]), START_WITHIN_MS[revision() > 0 ? "known" : "new"]);
  // The page is being loaded again, and no screen may change its address meanwhile.
  if (isGone) await new Promise(() => {});
  reloadPrefs();
  // These stand in for settings that the player hasn't made, and so are not stored.
  prefs.language ||= player?.language ?? "";
  prefs.nickname ||= [...(player?.name ?? "")].slice(0, MAX_NICKNAME_LENGTH).join("").trim();
  await loadPreferredLanguage();
  dispatchEvent(new Event("prefschange"));
  hasStarted = true;

  addEventListener("storagechange", () => {
    clearTimeout(sendTimer);
    sendTimer = setTimeout(keepInStep, SEND_AFTER_MS);
  });
  document.addEventListener("visibilitychange", () => (document.hidden ? changedKeys().length > 0 && sync() : visit()));
}

/** For when the player is being taken off the device, and a refusal is to be expected. */
export function stopVisits(stops = true) {
  isGone = stops;
  if (!stops) visit();
}

async function keepInStep() {
  if (isGone) return;
  const hasNews = await sync();
  lastFailure = syncFailure ? Date.now() : 0;
  const isIdleAtHome = currentPath() === "/" && !document.querySelector("dialog[open]");
  if (hasNews && hasStarted && isIdleAtHome) reloadScreen();
}

/** The game on the screen, if the player has a seat in it. */
function gameOnScreen() {
  const [, screen, id] = currentPath().split("/");
  return screen === "game" && storedGame(id).seats ? id : undefined;
}

/** Asks now, and again after a while. */
export async function visit() {
  if (isGone || !player) return;
  try {
    if (!document.hidden || !me) receive(await api.visit(gameOnScreen()));
  } catch (error) {
    if (isRefusal(error, "signed-out") && !isGone) {
      stopVisits();
      await dropOwnCopy(player.id);
      return removePlayer("signed-out");
    }
  }
  const pace = me?.clubs.some(({ shown }) => shown) ? "watching" : me?.clubs.length ? "inClub" : "alone";
  clearTimeout(visitTimer);
  visitTimer = setTimeout(visit, VISIT_EVERY_MS[pace]);
}

/** @param {Me} answer */
function receive(answer) {
  me = answer;
  if (me.name !== player?.name) changePlayer({ name: me.name });
  const isOutOfStep = me.revision !== revision() || changedKeys().length > 0;
  if (hasStarted && isOutOfStep && Date.now() - lastFailure > RETRY_AFTER_MS) keepInStep();
  if (me.clubs.length === 0) return;
  import("../club/calls.js").then(({ showCalls }) => showCalls(answer.clubs)).catch(console.error);
}
