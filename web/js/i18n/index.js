// The strings of the chosen language, which is the only one that is loaded.

/** @import { Strings } from "./languages.js" */
import { ApiError } from "../api.js";
import { prefs, setPrefs } from "../prefs.js";
import { LANGUAGES } from "./languages.js";

/** @type {Strings} Set by `loadPreferredLanguage`, before anything is drawn. */
export let t;

/** The tag of the language that is shown. */
export let language = "en";

/** Loads the player's choice, or else the first of the browser's languages that we have, or else English. */
export async function loadPreferredLanguage(choice = prefs.language) {
  const wanted = [choice, ...navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]])];
  await load(wanted.find((tag) => Object.hasOwn(LANGUAGES, tag)) ?? "en").catch(() => load("en"));
}

/** @param {string} tag */
export async function chooseLanguage(tag) {
  await load(tag);
  setPrefs({ language: tag });
}

/** @param {string} tag */
async function load(tag) {
  t = (await LANGUAGES[tag].load()).strings;
  language = tag;
}

/**
 * For a screen that depends on no other preference.
 * @param {() => void} render
 * @param {AbortSignal} [signal]
 */
export function onLanguageChange(render, signal) {
  let shown = language;
  const renderIfChanged = () => {
    if (shown !== language) render();
    shown = language;
  };
  addEventListener("prefschange", renderIfChanged, { signal });
}

/**
 * Picks from a text that the application gives in several languages, and falls back to English.
 * @template {string} Text
 * @param {{ en: Text } | null | undefined} text
 * @returns {Text | ""}
 */
export const inLanguage = (text) => (text ? (Reflect.get(text, language) ?? text.en) : "");

/** @param {string} theme A puzzle's. */
export const themeName = (theme) => Reflect.get(t.themes, theme) ?? theme;

/** @param {number} value */
export const formatNumber = (value) => value.toLocaleString(t.locale, { useGrouping: false });

/** @param {number} milliseconds */
export const formatDate = (milliseconds) =>
  new Date(milliseconds).toLocaleString(t.locale, {
    day: "numeric",
    month: "long",
    hour: "2-digit",
    minute: "2-digit",
  });

/** @param {string} code A refusal's code. */
export function explainCode(code) {
  return /** @type {Record<string, string | undefined>} */ (t.refusals)[code] ?? t.refusals.internal;
}

/** @param {unknown} error */
export function explain(error) {
  if (error instanceof ApiError && error.code === "bad-steps") return t.even.tooManySteps(error.detail?.most);
  return explainCode(error instanceof ApiError ? error.code : "internal");
}
