// Tells a screen reader what the eye sees happen.

import { html } from "../dom.js";

/** A line must stay until it has been read out, but not for ever. */
const KEPT_LINES = 8;

const region = html("div", { class: "speech unseen", role: "log" });
document.body.append(region);

/** @param {string | false | null | undefined} text */
export function speak(text) {
  if (!text) return;
  region.append(html("p", {}, text));
  if (region.childElementCount > KEPT_LINES) region.firstChild?.remove();
}

export function forgetSpeech() {
  region.replaceChildren();
}
