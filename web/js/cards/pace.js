// How long a game shows each card, and which cards the player has met.

import { t } from "../i18n/index.js";
import { segments } from "../shell/widgets.js";
import { read, write } from "../storage.js";

export const CARDS_KEY = "dango.cards";

/** What each pace multiplies the usual times by. */
const PACES = { slow: 1.7, normal: 1, fast: 0.55, instant: 0 };

/** @typedef {keyof typeof PACES} Pace */

/** @type {(stored?: any) => { pace?: Pace, met: string[] }} Whatever is sound in it. */
export const cardMemory = (stored = read(CARDS_KEY)) => ({
  pace: typeof stored?.pace === "string" && Object.hasOwn(PACES, stored.pace) ? stored.pace : undefined,
  met: Array.isArray(stored?.met) ? stored.met.filter((/** @type {unknown} */ id) => typeof id === "string") : [],
});

const chosenPace = () => cardMemory().pace ?? "normal";

/** 1 at the usual pace, and 0 if no card is held up at all. */
export const slowness = () => PACES[chosenPace()];

/** @param {string} id */
export const hasMet = (id) => cardMemory().met.includes(id);

/** @param {string} id */
export function meet(id) {
  const memory = cardMemory();
  write(CARDS_KEY, { ...memory, met: [...new Set([...memory.met, id])] });
}

export function paceField() {
  const paces = /** @type {[Pace, string][]} */ (Object.entries(t.scene.paces));
  return segments("pace", t.scene.paceOfCards, paces, chosenPace(), (pace) =>
    write(CARDS_KEY, { ...cardMemory(), pace }),
  );
}
