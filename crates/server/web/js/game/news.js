// Sounds and banners for what has happened between two views.

/** @import { View } from "api-types" */
import { html } from "../dom.js";
import { t } from "../i18n/index.js";
import { playSound } from "../sound.js";
import { describe, describeResult } from "./words.js";

const BANNER_MS = 4500;

/**
 * @param {View} before
 * @param {View} now
 * @param {HTMLElement} banners
 */
export function announce(before, now, banners) {
  const entries = now.log.slice(before.log.length);
  const stones = entries.flatMap(({ event }) => (event.type === "stones" ? [event] : []));
  const hasDrawn = now.state.pile[before.state.turn].length < before.state.pile[before.state.turn].length;

  if (stones.length > 0) playSound(stones.some((event) => event.captured > 0) ? "capture" : "stone");
  else if (hasDrawn || entries.some((entry) => entry.card)) playSound("card");

  const banner = headline(before, now);
  if (!banner) return;
  playSound("chime");
  const element = html("p", { class: "banner" }, banner);
  banners.replaceChildren(element);
  setTimeout(() => element.remove(), BANNER_MS);
}

/** @type {(before: View, now: View) => string | undefined} */
function headline(before, now) {
  if (now.result) return before.result ? undefined : describeResult(now.result);
  if (now.count) return before.count ? undefined : t.count.begins;
  const turningPoint = now.log
    .slice(before.log.length)
    .findLast(({ event }) => event.type === "cards-out" || event.type === "round");
  if (!turningPoint) return undefined;
  const bothAreOut = now.log.filter(({ event }) => event.type === "cards-out").length === 2;
  return bothAreOut ? t.game.allCardsOut : describe(turningPoint);
}
