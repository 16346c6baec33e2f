// Homework that is a choice of built-in puzzles, or one of the teacher's problem sets.

/** @import { HomeworkTask, HomeworkView } from "api-types" */
/** @import { ClubContext } from "./context.js" */
/** @import { Kind } from "./homework-kinds.js" */
import { html, update } from "../dom.js";
import { words } from "../i18n/club/index.js";
import { inLanguage } from "../i18n/index.js";
import { puzzleIndex } from "../puzzles/api.js";
import { puzzleSelection } from "../puzzles/selection.js";
import { Series } from "../sets/series.js";
import { storedSets } from "../sets/stored.js";
import { loadStyles } from "../shell/styles.js";
import { dropdown } from "../shell/widgets.js";
import { startLink } from "./homework-start.js";

/** @type {Kind} */
export const PUZZLES = {
  async chooser() {
    const [{ fields, pick }, sets] = [puzzleSelection(await puzzleIndex()), storedSets()];
    /** @type {[string, string][]} */
    const sources = [["", words.homework.builtInPuzzles]];
    for (const { id, name } of sets) sources.push([id, `${words.homework.ownChapter}: ${name}`]);
    const details = html("div", { class: "club-form" }, fields);
    let chosen = "";
    /** @param {string} id */
    function choose(id) {
      chosen = id;
      update(details, id === "" && fields);
    }
    return {
      element: html(
        "div",
        { class: "club-form" },
        sets.length > 0 && dropdown("set", words.homework.kinds.puzzles, sources, "", choose),
        details,
      ),
      async task() {
        const set = sets.find(({ id }) => id === chosen);
        return {
          type: "puzzles",
          ...(set ? { title: set.name, problems: set.problems.map(({ sgf }) => sgf) } : pick()),
        };
      },
    };
  },

  async buttons(club, homework) {
    const series = seriesOf(club, homework);
    return () => [startLink(series.start, series.solvedCount, series.items.length)];
  },

  async showPart(club, homework, rest) {
    await loadStyles(["course", "exercise"]);
    await seriesOf(club, homework).show(club.root, rest, club.signal);
  },
};

/**
 * Its progress goes by the homework's id and each one's number, as the server expects.
 * @type {(club: ClubContext, homework: HomeworkView) => Series}
 */
function seriesOf(club, { summary, task }) {
  const { puzzles = [], problems = [] } = /** @type {Extract<HomeworkTask, { type: "puzzles" }>} */ (task);
  const all = [...puzzles.map((puzzle) => ({ puzzle })), ...problems.map((sgf) => ({ sgf }))];
  const items = all.map((item, index) => ({ ...item, id: String(index + 1) }));
  return new Series({
    name: summary.id,
    title: inLanguage(summary.title),
    home: club.at(`homework/${summary.id}`),
    items,
  });
}
