// The player's preferences.

import { read, write } from "./storage.js";

const KEY = "dango.prefs";

const defaults = {
  /** Empty follows the browser. `i18n/index.js` has the language that is shown. */
  language: "",
  /** @type {"system" | "light" | "dark"} */
  theme: "system",
  sound: true,
  atari: true,
  tracker: true,
  autoDraw: false,
  level: 1,
  nickname: "",
};

/** @typedef {typeof defaults} Prefs */

/** @type {Prefs} */
export const prefs = { ...defaults };

for (const [name, value] of Object.entries(read(KEY) ?? {})) {
  if (typeof value === typeof defaults[/** @type {keyof Prefs} */ (name)]) Object.assign(prefs, { [name]: value });
}

/**
 * Stores only what the player has chosen, and sends `prefschange` to the window.
 * @param {Partial<Prefs>} changes
 */
export function setPrefs(changes) {
  Object.assign(prefs, changes);
  write(KEY, { ...read(KEY), ...changes });
  dispatchEvent(new Event("prefschange"));
}
