// The part of the options that sets the clocks.

/** @import { TimeControl } from "api-types" */
import { html } from "../dom.js";
import { t } from "../i18n/index.js";
import { dropdown } from "../shell/widgets.js";

/** @satisfies {Record<string, TimeControl | null>} */
const USUAL = {
  none: null,
  fischer: { type: "fischer", main: 600, increment: 20 },
  byoyomi: { type: "byoyomi", main: 600, periods: 5, period: 30 },
  days: { type: "days", days: 3 },
};

const MAIN_MINUTES = [1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90, 120];

/**
 * @param {TimeControl | null} clock
 * @param {(clock: TimeControl | null) => void} change
 */
export function clockFields(clock, change) {
  const words = t.clock;
  const kinds = /** @type {[keyof typeof USUAL, string][]} */ (Object.entries(words.kinds));
  const kind = dropdown("clock", words.title, kinds, clock?.type ?? "none", (type) => change(USUAL[type]));
  if (!clock) return html("div", { class: "clock-fields" }, kind);

  /** @type {(name: keyof typeof words.parts, values: number[], label: (value: number) => string) => HTMLElement} */
  const part = (name, values, label) => {
    const chosen = Reflect.get(clock, name);
    /** @type {[number, string][]} */
    const choices = values.map((value) => [value, label(value)]);
    return dropdown(name, words.parts[name], choices, chosen, (value) => change({ ...clock, [name]: value }));
  };
  const main = (/** @type {number[]} */ minutes) =>
    part(
      "main",
      minutes.map((count) => 60 * count),
      words.span,
    );
  const parts = {
    fischer: () => [main(MAIN_MINUTES), part("increment", [0, 2, 5, 10, 15, 20, 30, 60], words.span)],
    byoyomi: () => [
      main([0, ...MAIN_MINUTES]),
      part("periods", [1, 2, 3, 5, 10], String),
      part("period", [10, 20, 30, 45, 60, 120], words.span),
    ],
    days: () => [part("days", [1, 2, 3, 5, 7, 14], String)],
  };
  return html("div", { class: "clock-fields" }, kind, parts[clock.type]());
}
