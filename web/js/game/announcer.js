// Sounds and banners for what has happened between two views.

/** @import { View } from "api-types" */
/** @import { GameSession } from "./session.js" */
import { classes, html } from "../dom.js";
import { t } from "../i18n/index.js";
import { speak } from "../shell/speech.js";
import { playSound } from "../sound.js";
import { formatTime, readClock } from "./clock.js";
import { throwConfetti } from "./confetti.js";
import { isWonHere } from "./end-prompts.js";
import { tell } from "./story.js";

const BANNER_MS = 4500;

export class Announcer {
  element = html("div", { class: "banners" });
  #wasShortOfTime = false;

  /**
   * @param {View} before
   * @param {GameSession} session
   */
  announce(before, session) {
    const { view: now, isRemote, seats, token, color } = session;
    if (now.result && !before.result) {
      this.element.replaceChildren();
      if (isWonHere(session)) throwConfetti(this.element);
      return playSound(isWonHere(session) ? "win" : "chime");
    }
    const entries = now.log.slice(before.log.length);
    const stones = entries.flatMap(({ event }) => (event.type === "stones" ? [event] : []));
    const hasDrawn = now.state.pile[before.state.turn].length < before.state.pile[before.state.turn].length;

    if (stones.length > 0) playSound(stones.some((event) => event.captured > 0) ? "capture" : "stone");
    else if (hasDrawn || entries.some((entry) => entry.card)) playSound("card");

    const staysUnchanged = before.takeback.request && !now.takeback.request && now.log.length === before.log.length;
    const isDeclined = token && staysUnchanged && before.takeback.request?.by === color;
    const banner = headline(before, session) ?? (isDeclined ? t.online.takeback.stays : undefined);
    if (isDeclined) speak(t.online.takeback.stays);
    if (banner) {
      playSound("chime");
      return this.show(banner);
    }
    const asker = (/** @type {View} */ view) => view.takeback.request?.by ?? view.rematch.offered_by ?? color;
    const isAsked = asker(now) !== color && asker(before) === color;
    const isNewTurn = now.choices && seats[now.state.turn] && (before.state.turn !== now.state.turn || !before.choices);
    if (isRemote && token && (isAsked || isNewTurn)) playSound("turn");
  }

  /**
   * Warns once each time that the player's own clock runs low.
   * @param {GameSession} session
   */
  watchClock({ view, choices, now }) {
    const reading = choices && readClock(view, view.state.turn, now);
    const isShort = Boolean(reading?.isRunning && reading.isLow);
    if (reading && isShort && !this.#wasShortOfTime) {
      playSound("hurry");
      speak(t.online.lowTime(formatTime(reading.left)));
    }
    this.#wasShortOfTime = isShort;
  }

  /**
   * @param {string} text
   * @param {"aside"} [look]
   */
  show(text, look) {
    const banner = html("p", { class: classes("banner", look) }, text);
    this.element.replaceChildren(banner);
    setTimeout(() => banner.remove(), BANNER_MS);
  }
}

/** @type {(before: View, session: GameSession) => string | undefined} */
function headline(before, session) {
  const now = session.view;
  if (now.result) return undefined;
  if (now.count) return before.count ? undefined : t.count.begins;
  if (before.takeback.request && now.log.length < before.log.length) return t.game.takenBack;
  const turningPoint = now.log
    .slice(before.log.length)
    .findLast(({ event }) => event.type === "cards-out" || event.type === "round");
  if (!turningPoint) return undefined;
  const bothAreOut = now.log.filter(({ event }) => event.type === "cards-out").length === 2;
  return bothAreOut ? t.game.allCardsOut : tell(session, turningPoint);
}
