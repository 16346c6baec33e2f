// The player's preferences.

import { read, write } from "./storage.js";

export const PREFS_KEY = "dango.prefs";

export const THEMES = /** @type {const} */ (["system", "light", "dark"]);
export const MAX_NICKNAME_LENGTH = 24;

const defaults = {
  /** Empty follows the browser. `i18n/index.js` has the language that is shown. */
  language: "",
  /** @type {(typeof THEMES)[number]} */
  theme: "system",
  sound: true,
  atari: true,
  tracker: true,
  autoDraw: false,
  /** 0 lets the computer keep up with the player. */
  level: 0,
  /** What the player has said of their strength, which stands for a rating until they have one. */
  strength: "never",
  /** The rank that was chosen last for Go. Empty means that the level was. */
  goRank: "",
  declinedNetwork: false,
  nickname: "",
};

/** @typedef {typeof defaults} Prefs */

/** @type {Prefs} */
export const prefs = { ...defaults };

export function reloadPrefs() {
  for (const [name, value] of Object.entries(read(PREFS_KEY) ?? {})) {
    if (typeof value === typeof defaults[/** @type {keyof Prefs} */ (name)]) Object.assign(prefs, { [name]: value });
  }
}

reloadPrefs();

/**
 * Stores only what the player has chosen, and sends `prefschange` to the window.
 * @param {Partial<Prefs>} changes
 */
export function setPrefs(changes) {
  Object.assign(prefs, changes);
  write(PREFS_KEY, { ...read(PREFS_KEY), ...changes });
  dispatchEvent(new Event("prefschange"));
}
