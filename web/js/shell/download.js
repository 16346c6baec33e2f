// Saves a file to the player's device.

import { html } from "../dom.js";

/** The browser may ask where to save before it reads the file. */
const URL_LIFETIME_MS = 600_000;

/**
 * @param {Blob} file
 * @param {string} name
 */
export function download(file, name) {
  const href = URL.createObjectURL(file);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFETIME_MS);
}
