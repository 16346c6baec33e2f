// Merges what the game screens remember: the last options, the pace, and the cards that the player has met.

import { CARDS_KEY, cardMemory } from "../cards/pace.js";
import { CHOICES_KEY, storedChoice } from "../home/last-choice.js";
import { isObject } from "./file.js";
import { check, store } from "./merging.js";

/** @type {(key: string, here: unknown, merged: unknown) => boolean} */
const storeIfChanged = (key, here, merged) => JSON.stringify(here) !== JSON.stringify(merged) && store(key, merged);

/** @param {unknown} value */
export function loadCardMemory(value) {
  check(isObject(value));
  const [here, there] = [cardMemory(), cardMemory(value)];
  const met = [...new Set([...here.met, ...there.met])];
  return storeIfChanged(CARDS_KEY, here, { pace: here.pace ?? there.pace, met });
}

/** @param {unknown} value */
export function loadChoices(value) {
  check(isObject(value));
  const here = { play: storedChoice("play"), invite: storedChoice("invite") };
  const kept = (/** @type {keyof typeof here} */ purpose) =>
    here[purpose].game ? here[purpose] : storedChoice(purpose, value);
  return storeIfChanged(CHOICES_KEY, here, { play: kept("play"), invite: kept("invite") });
}
