// The options of the game that was started last, and of the last invitation.

/** @import { NewGame } from "api-types" */
/** @import { Choice } from "./choice.js" */
import { read, write } from "../storage.js";

export const CHOICES_KEY = "dango.options";

/** @typedef {"play" | "invite"} Purpose */

/** @type {(...values: unknown[]) => (value: unknown) => boolean} */
const oneOf =
  (...values) =>
  (value) =>
    values.includes(value);
const isSwitch = oneOf(true, false);
/** @param {any} value */
const isCount = (value) => Number.isInteger(value) && value >= 0 && value <= 10_000;
/** @param {unknown} value */
const isName = (value) => typeof value === "string" && value.length <= 100;

/** Each kind of clock with its parts, in alphabetical order. */
const CLOCKS = ["byoyomi main period periods", "days days", "fischer increment main"];

/** @param {any} clock */
function isClock(clock) {
  const { type, ...parts } = clock ?? {};
  const names = [type, ...Object.keys(parts).sort()];
  return isName(type) && CLOCKS.includes(names.join(" ")) && Object.values(parts).every(isCount);
}

/** @type {Record<keyof Choice, (value: unknown) => boolean>} */
const TESTS = {
  game: oneOf("dango", "go"),
  size: isCount,
  opponent: oneOf("bot", "person", "same-screen"),
  computer: isName,
  isCoached: isSwitch,
  isEven: isSwitch,
  friend: isName,
  friendsRating: Number.isFinite,
  color: oneOf("nigiri", "b", "w"),
  handicap: isCount,
  steps: isCount,
  komi: isName,
  wantsFairKomi: isSwitch,
  rules: isName,
  clock: isClock,
  isPublic: isSwitch,
  byHand: isSwitch,
  deck: isName,
  rounds: isCount,
  mirror: isSwitch,
  passing: isSwitch,
};

/** @type {(choice: any) => Partial<Choice>} */
const soundFields = (choice) =>
  Object.fromEntries(
    Object.entries(TESTS).flatMap(([name, isSound]) => (isSound(choice?.[name]) ? [[name, choice[name]]] : [])),
  );

/** @type {(purpose: Purpose, stored?: any) => Partial<Choice>} */
export const storedChoice = (purpose, stored = read(CHOICES_KEY)) => soundFields(stored?.[purpose]);

/** @param {Partial<Choice>} choice */
export function rememberChoice(choice) {
  const both = { play: storedChoice("play"), invite: storedChoice("invite") };
  write(CHOICES_KEY, { ...both, [choice.opponent === "person" ? "invite" : "play"]: soundFields(choice) });
}

/**
 * For a game against the computer that was not set up in the options, such as a lesson's.
 * @param {NewGame} wanted
 * @param {boolean} [isCoached]
 */
export function rememberGame({ game, size, opponent, even }, isCoached) {
  const computer = even?.keep_up ? "0" : opponent?.type === "bot" && String(opponent.level);
  if (!computer || !size) return;
  const last = storedChoice("play");
  const isAlike = last.game === game && last.size === size;
  rememberChoice({ ...(isAlike && last), game, size, opponent: "bot", computer, isCoached });
}
