// Merges a data file into what this browser holds. Loading the same file again adds nothing.

/** @import { DataFile } from "./file.js" */
import { CARDS_KEY } from "../cards/pace.js";
import { DECKS_KEY } from "../decks/saved.js";
import { RATINGS_KEY } from "../even/ratings.js";
import { CHOICES_KEY } from "../home/last-choice.js";
import { loadPreferredLanguage, t } from "../i18n/index.js";
import { NEW_TOKENS_KEY } from "../online/seats.js";
import { MAX_NICKNAME_LENGTH, PREFS_KEY, setPrefs, THEMES } from "../prefs.js";
import { KEY_PREFIX, read } from "../storage.js";
import { TABLE_KEY } from "../table/real-game.js";
import { failure, fromFile, isObject } from "./file.js";
import { kindOf } from "./kinds.js";
import { loadGames, loadNewTokens } from "./load-games.js";
import { loadLessons } from "./load-lessons.js";
import { loadDecks, loadRealGame } from "./load-paper.js";
import { loadCardMemory, loadChoices } from "./load-play.js";
import { loadPuzzles, loadSet } from "./load-puzzles.js";
import { loadRatings } from "./load-ratings.js";
import { loadRecord } from "./load-records.js";
import { check, isBoolean, isIndex, isText, store, validFields } from "./merging.js";
import { Report } from "./report.js";

/** @type {(file: Blob, signal: AbortSignal) => Promise<Report>} */
export const loadData = async (file, signal) => mergeData(await fromFile(file), signal, loadUnknown);

/**
 * Small things come first and records last, in case the storage fills up.
 * @param {DataFile} content
 * @param {AbortSignal} signal
 * @param {typeof loadUnknown} loadOther For a key that has no loader.
 */
export async function mergeData(content, signal, loadOther) {
  const { storage } = content;
  const report = new Report();
  if (PREFS_KEY in storage) await report.attempt("settings", () => loadSettings(storage[PREFS_KEY]));
  if (CARDS_KEY in storage) await report.attempt("settings", () => loadCardMemory(storage[CARDS_KEY]));
  if (CHOICES_KEY in storage) await report.attempt("settings", () => loadChoices(storage[CHOICES_KEY]));
  if (RATINGS_KEY in storage) await report.attempt("ratings", () => loadRatings(storage[RATINGS_KEY]));
  const newIds = await loadGames(content, report, signal);
  try {
    if (NEW_TOKENS_KEY in storage) loadNewTokens(storage[NEW_TOKENS_KEY]);
  } catch (error) {
    report.fail("seats", error);
  }
  await loadLessons(storage, report, signal);
  if (DECKS_KEY in storage) await loadDecks(storage[DECKS_KEY], report, signal);
  if (TABLE_KEY in storage) await report.attempt("realGame", () => loadRealGame(storage[TABLE_KEY], report));
  for (const [key, value] of Object.entries(storage)) {
    signal.throwIfAborted();
    const kind = kindOf(key);
    if (kind === "records") await report.attempt(kind, () => loadRecord(key, content, newIds, report));
    if (kind === "puzzles") await report.attempt(kind, () => loadPuzzles(key, value));
    if (kind === "sets") await report.attempt(kind, () => loadSet(key, value));
    if (kind === "other" && key !== NEW_TOKENS_KEY) await report.attempt(kind, () => loadOther(key, value));
  }
  return report;
}

/** @param {unknown} rank */
const isRank = (rank) => typeof rank === "string" && /^\w{0,3}$/.test(rank);

/**
 * A setting that the player has chosen in this browser stays.
 * @param {unknown} value
 */
async function loadSettings(value) {
  check(isObject(value));
  const loaded = validFields(value, {
    language: (tag) => isText(tag) && /^[\w-]{2,20}$/.test(tag),
    theme: (theme) => THEMES.includes(theme),
    sound: isBoolean,
    atari: isBoolean,
    tracker: isBoolean,
    autoDraw: isBoolean,
    level: (level) => isIndex(level, t.levels.length + 1),
    strength: (id) => isText(id) && /^\w{1,5}$/.test(id),
    goRank: isRank,
    declinedNetwork: isBoolean,
    nickname: (name) => isText(name) && name.length <= MAX_NICKNAME_LENGTH,
  });
  const here = { ...read(PREFS_KEY) };
  const added = Object.fromEntries(Object.entries(loaded).filter(([name]) => !(name in here)));
  if (Object.keys(added).length === 0) return false;
  store(PREFS_KEY, { ...here, ...added });
  await loadPreferredLanguage(added.language);
  setPrefs(added);
  return true;
}

/**
 * No screen reads such a key. A later version may have written it, so it is carried along.
 * @type {(key: string, value: unknown) => boolean}
 */
function loadUnknown(key, value) {
  check(key.startsWith(KEY_PREFIX) && value !== null);
  const here = read(key);
  if (here === null) return store(key, value);
  if (JSON.stringify(here) !== JSON.stringify(value)) throw failure("differs-here");
  return false;
}
