// The players who are signed in on this device, and which of them is at it.
//
// A page belongs to one player for as long as it lives. Switching loads it again, so nothing that it
// holds in memory, or still has to store, can reach another player's data.

/**
 * @typedef {object} DevicePlayer
 * @property {string} id
 * @property {string} name
 * @property {string} token This device's.
 * @property {string} code The player's key, to show it again.
 * @property {string} [language] That of the page on which they signed in, until they have chosen one.
 */

/** @typedef {{ current: string | null, players: DevicePlayer[] }} Device */

/** Unlike the keys that start with `dango.`, it follows nobody and is in no data file. */
export const DEVICE_KEY = "dango-device";

/** @returns {Device} */
export function readDevice() {
  try {
    const { current, players } = JSON.parse(localStorage.getItem(DEVICE_KEY) ?? "");
    const isWhole = (/** @type {any} */ it) => [it?.id, it?.name, it?.token].every((part) => typeof part === "string");
    return { current, players: players.filter(isWhole) };
  } catch {
    return { current: null, players: [] };
  }
}

/** @returns {DevicePlayer | null} */
function currentPlayer() {
  const { current, players } = readDevice();
  return players.find(({ id }) => id === current) ?? null;
}

/** This page's player; null for somebody without a name. */
export const player = currentPlayer();

/** @type {(id: string | undefined) => string} What the storage's keys start with for this player. */
export const prefixOf = (id) => (id ? `dango-player.${id}.` : "");

/** Loads the page again when another tab has switched players. */
export function followSwitches() {
  const check = () => currentPlayer()?.token === player?.token || location.reload();
  addEventListener("storage", ({ key }) => (key === DEVICE_KEY || key === null) && check());
  // The Back button can bring back a page that was left in the switch.
  addEventListener("pageshow", ({ persisted }) => persisted && check());
}
