// Announces events to a screen reader, through a live region.

import { html } from "../dom.js";

/** A line must stay until it has been read out, but not for ever. */
const MAX_LINES = 8;

const region = html("div", { class: "speech visually-hidden", role: "log" });
document.body.append(region);

/** @param {string | false | null | undefined} text */
export function speak(text) {
  if (!text) return;
  region.append(html("p", {}, text));
  if (region.childElementCount > MAX_LINES) region.firstChild?.remove();
}

export function forgetSpeech() {
  region.replaceChildren();
}
