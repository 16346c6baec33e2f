// Homework that is a unit of the path: its lesson, its puzzles and its game.

/** @import { Kind } from "./homework-kinds.js" */
import { html } from "../dom.js";
import { words } from "../i18n/club/index.js";
import { lessons } from "../learn/lessons-api.js";
import { unitTitle } from "../path/contents.js";
import { noteEndedGames } from "../path/games.js";
import { unitsOf } from "../path/units.js";
import { dropdown } from "../shell/widgets.js";
import { startLink } from "./homework-start.js";

/** @type {Kind} */
export const UNIT = {
  async chooser() {
    const units = unitsOf(await lessons());
    /** @type {[string, string][]} */
    const labels = units.map((unit) => [unit.view.id, unitTitle(unit)]);
    let [[unit]] = labels;
    return {
      element: html(
        "div",
        { class: "club-form" },
        dropdown("unit", words.homework.kinds.unit, labels, unit, (id) => (unit = id)),
      ),
      task: async () => ({ type: "unit", unit }),
    };
  },

  async buttons(_club, { task }) {
    const units = unitsOf(await lessons());
    await noteEndedGames(units);
    const unit = units.find(({ view }) => task.type === "unit" && view.id === task.unit);
    const done = unit?.parts().reduce((sum, { done }) => sum + done, 0) ?? 0;
    return () => [startLink(unit?.home ?? "/path", done, unit?.nextPart() ? Infinity : done)];
  },
};
