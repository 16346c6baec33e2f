// The fields in which a teacher picks built-in puzzles, for a worksheet or for homework.

/** @import { PuzzleIndex } from "api-types" */
import { t, themeName } from "../i18n/index.js";
import { dropdown } from "../shell/widgets.js";

const COUNTS = [6, 12, 18, 24, 48];
const LEVELS = /** @type {const} */ (["easy", "middle", "hard"]);

/** @param {PuzzleIndex} index */
export function puzzleSelection({ themes }) {
  const choice = { theme: themes[0].id, level: /** @type {(typeof LEVELS)[number]} */ (LEVELS[0]), count: COUNTS[1] };
  /** @type {<Value>(values: readonly Value[], label: (value: Value) => string) => [Value, string][]} */
  const labelled = (values, label) => values.map((value) => [value, label(value)]);
  const ids = themes.map(({ id }) => id);
  const fields = [
    dropdown("theme", t.puzzles.theme, labelled(ids, themeName), choice.theme, (theme) => (choice.theme = theme)),
    dropdown(
      "level",
      t.puzzles.level,
      labelled(LEVELS, (level) => t.puzzles.levels[level]),
      choice.level,
      (level) => (choice.level = level),
    ),
    dropdown("count", t.puzzles.count, labelled(COUNTS, String), choice.count, (count) => (choice.count = count)),
  ];

  /** A new random choice from that third of the theme, the easiest first. */
  function pick() {
    const { puzzles } = themes[ids.indexOf(choice.theme)];
    const span = Math.min(puzzles.length, Math.max(choice.count, Math.ceil(puzzles.length / LEVELS.length)));
    const first = Math.round(((puzzles.length - span) * LEVELS.indexOf(choice.level)) / (LEVELS.length - 1));
    const pool = puzzles.slice(first, first + span).map(({ id }) => id);
    while (pool.length > choice.count) pool.splice(Math.floor(Math.random() * pool.length), 1);
    return { title: themeName(choice.theme), puzzles: pool };
  }
  return { fields, pick };
}
