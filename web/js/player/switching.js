// Changes who is at this device. Each change ends in a new page, for that player.

/** @import { Device as SignedIn } from "api-types" */
/** @import { Device, DevicePlayer } from "./device.js" */
import { ApiError } from "../api.js";
import { hrefOf } from "../backend/index.js";
import { language } from "../i18n/index.js";
import { currentPath } from "../shell/navigation.js";
import { DEVICE_KEY, player, readDevice } from "./device.js";
import { changedKeys, sync } from "./sync.js";

/** What isn't sent by then stays here, and is sent when its player is back. */
const SEND_WITHIN_MS = 2000;
/** In session storage: what the next page is to do, or to say. */
const NOTE_KEY = "dango-device.note";

/** @typedef {"take-along" | "signed-out"} Note */

/** @type {(promise: Promise<unknown>, milliseconds: number) => Promise<unknown>} */
export const atMost = (promise, milliseconds) =>
  Promise.race([promise, new Promise((done) => setTimeout(done, milliseconds))]);

/** @param {Partial<Device>} changes */
function changeDevice(changes) {
  try {
    localStorage.setItem(DEVICE_KEY, JSON.stringify({ ...readDevice(), ...changes }));
  } catch (cause) {
    throw new ApiError("storage-full", String(cause));
  }
}

/** @param {string} id */
const others = (id) => readDevice().players.filter((other) => other.id !== id);

/** @param {SignedIn} device */
export function addPlayer({ player: id, name, token, code }) {
  changeDevice({ players: [...others(id), { id, name, token, code, language }] });
}

/** @param {Partial<Pick<DevicePlayer, "name" | "code">>} changes To this page's player. */
export function changePlayer(changes) {
  Object.assign(player ?? {}, changes);
  changeDevice({ players: readDevice().players.map((it) => (it.id === player?.id ? { ...it, ...changes } : it)) });
  dispatchEvent(new Event("prefschange"));
}

/**
 * @param {string | null} id Null for nobody.
 * @param {string} path
 * @param {Note} [note]
 */
export async function switchTo(id, path, note) {
  if (player && changedKeys().length > 0) await atMost(sync(), SEND_WITHIN_MS);
  changeDevice({ current: id });
  load(id, path, note);
}

/**
 * Takes this page's player off the device.
 * @param {Note} [note]
 */
export function removePlayer(note) {
  // They may just have signed in again, in another tab.
  changeDevice({ players: readDevice().players.filter(({ token }) => token !== player?.token) });
  // A new card may have been scanned on the device that the old one had signed in.
  load(null, `/player${currentPath() === "/player" ? location.hash : ""}`, note);
}

/** @type {(id: string | null, path: string, note?: Note) => void} */
function load(id, path, note) {
  sessionStorage.setItem(NOTE_KEY, `${id ?? null} ${note}`);
  // Going to an address that differs only in its anchor would load nothing.
  history.replaceState(null, "", hrefOf(path));
  location.reload();
}

/**
 * Whether the last page left this note for this page's player. It says so only once.
 * @param {Note} note
 */
export function takeNote(note) {
  const isThere = sessionStorage.getItem(NOTE_KEY) === `${player?.id ?? null} ${note}`;
  if (isThere) sessionStorage.removeItem(NOTE_KEY);
  return isThere;
}
