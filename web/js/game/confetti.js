// Paper that falls over the screen after a win.

import { html } from "../dom.js";

const PIECES = 48;
const LASTS_MS = 4000;

/** @param {Element} place */
export function throwConfetti(place) {
  const pieces = Array.from({ length: PIECES }, (_, index) => {
    const piece = html("i");
    piece.style.left = `${(100 * index) / PIECES}%`;
    for (const name of ["--late", "--drift", "--hue"]) piece.style.setProperty(name, String(Math.random()));
    return piece;
  });
  const confetti = html("div", { class: "confetti" }, pieces);
  place.append(confetti);
  setTimeout(() => confetti.remove(), LASTS_MS);
}
