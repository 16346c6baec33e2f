// What each key of the browser's storage holds.

import { CARDS_KEY } from "../cards/pace.js";
import { DECKS_KEY } from "../decks/saved.js";
import { EDITOR_KEY } from "../editor/position.js";
import { RATINGS_KEY } from "../even/ratings.js";
import { CHOICES_KEY } from "../home/last-choice.js";
import { CHAPTER_KEY } from "../learn/own-chapters.js";
import { PROGRESS_KEY } from "../learn/progress.js";
import { GAME_PREFIX } from "../my-games.js";
import { PREFS_KEY } from "../prefs.js";
import { MISTAKES_KEY } from "../puzzles/own-mistakes.js";
import { TRAINING_KEY } from "../puzzles/training.js";
import { REVIEW_PREFIX } from "../review/stored-record.js";
import { SET_PREFIX } from "../sets/stored.js";
import { TABLE_KEY } from "../table/real-game.js";

/** @typedef {keyof typeof import("../i18n/en.js").strings.data.kinds} Kind */

/** @type {Map<string, Kind>} */
const SINGLE_KEYS = new Map([
  [DECKS_KEY, "decks"],
  [CHAPTER_KEY, "chapters"],
  [PROGRESS_KEY, "progress"],
  [RATINGS_KEY, "ratings"],
  [TRAINING_KEY, "puzzles"],
  [MISTAKES_KEY, "puzzles"],
  [EDITOR_KEY, "sets"],
  [TABLE_KEY, "realGame"],
  [PREFS_KEY, "settings"],
  [CARDS_KEY, "settings"],
  [CHOICES_KEY, "settings"],
]);

/** @type {(key: string) => Kind} */
export function kindOf(key) {
  if (key.startsWith(GAME_PREFIX)) return "games";
  if (key.startsWith(REVIEW_PREFIX)) return "records";
  if (key.startsWith(SET_PREFIX)) return "sets";
  return SINGLE_KEYS.get(key) ?? "other";
}
