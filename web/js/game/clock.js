// A player's clock. The server keeps the time; this only counts down from its last reading.

/** @import { Color, View } from "api-types" */
import { classes, html } from "../dom.js";
import { t } from "../i18n/index.js";
import { icon } from "../shell/icons.js";

/**
 * @typedef {object} ClockReading
 * @property {number} left Milliseconds of the main time or, after it, of the present period.
 * @property {string} extra The periods of byo-yomi.
 * @property {boolean} isLow
 * @property {boolean} isRunning
 */

const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];

/**
 * @param {View} view
 * @param {Color} color
 * @param {number | null} now Server time, once it is known.
 * @returns {ClockReading | null}
 */
export function readClock({ clock, setup }, color, now) {
  const control = setup.clock;
  if (!clock || !control) return null;
  const { main_ms, periods, period_ms } = clock.sides[color];
  const isRunning = clock.running === color;
  const main = main_ms - (isRunning && now !== null ? Math.max(0, now - clock.since) : 0);
  if (control.type !== "byoyomi") {
    const low = control.type === "days" ? HOUR : Math.min(30 * SECOND, (control.main * SECOND) / 3);
    return { left: Math.max(0, main), extra: "", isLow: main <= low, isRunning };
  }
  if (main > 0) return { left: main, extra: `+${periods}×${control.period}`, isLow: false, isRunning };

  const period = control.period * SECOND;
  const overtime = Math.max(0, main + period_ms + (periods - 1) * period);
  const periodsLeft = Math.ceil(overtime / period);
  const left = overtime - Math.max(0, periodsLeft - 1) * period;
  return { left, extra: `×${periodsLeft}`, isLow: left <= Math.min(10 * SECOND, period / 2), isRunning };
}

/** @param {ClockReading} reading */
export function clockFace({ left, extra, isLow, isRunning }) {
  return html(
    "span",
    { class: classes("clock", isRunning && "running", isLow && "low"), role: "timer", title: t.online.clock },
    isLow && icon("warning"),
    formatTime(left),
    extra && html("small", {}, extra),
  );
}

/**
 * Rounded up, so that 0:00 shows only when the time is over.
 * @param {number} milliseconds
 */
export function formatTime(milliseconds) {
  const left = SECOND * Math.ceil(Math.max(0, milliseconds) / SECOND);
  /** @type {(unit: number, within?: number) => number} */
  const whole = (unit, within = Infinity) => Math.floor((left % within) / unit);
  const padded = (/** @type {number} */ part) => String(part).padStart(2, "0");
  if (left >= DAY) return t.clock.daysAndHours(whole(DAY), whole(HOUR, DAY));
  const minutes = left >= HOUR ? `${whole(HOUR)}:${padded(whole(MINUTE, HOUR))}` : whole(MINUTE);
  return `${minutes}:${padded(whole(SECOND, MINUTE))}`;
}
