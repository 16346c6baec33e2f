// The path from the first capture to a club player, at /path. `/path/next` leads to whatever is to be done next.

/** @import { Child } from "../dom.js" */
/** @import { Unit } from "./units.js" */
import { html, update } from "../dom.js";
import { onLanguageChange, t } from "../i18n/index.js";
import { lessons } from "../learn/lessons-api.js";
import { showExercise } from "../learn/step.js";
import { explainInLesson } from "../learn/words.js";
import { puzzleIndex } from "../puzzles/api.js";
import { nextPuzzle } from "../puzzles/choosing.js";
import { showPuzzle } from "../puzzles/puzzle.js";
import { dueIds } from "../puzzles/training.js";
import { showFailure } from "../shell/failure.js";
import { navigate } from "../shell/navigation.js";
import { pathContents, unitContents } from "./contents.js";
import { noteEndedGames, showGame } from "./games.js";
import { currentUnit, unitsOf } from "./units.js";

export const styles = ["prompt", "course", "exercise", "path"];

/**
 * @param {HTMLElement} root
 * @param {string} rest
 * @param {AbortSignal} signal
 */
export async function mount(root, rest, signal) {
  try {
    const all = await lessons();
    const units = unitsOf(all);
    await noteEndedGames(units);
    if (signal.aborted) return;
    const [id, part, detail] = rest.split("/");
    const unit = units.find(({ view }) => view.id === id);
    const step = unit?.course.steps.find(({ name }) => name === `${part}/${detail}`);
    if (id === "next") navigate(nextStep(units), { replace: true });
    else if (!unit) showContents(root, () => pathContents(units), signal);
    else if (step) showExercise(root, { course: unit.course, step, deck: all.deck }, signal);
    else if (part === "puzzles") await showPuzzles(root, unit, detail, signal);
    else if (part === "game") await showGame(root, unit, all, signal);
    else showContents(root, () => unitContents(unit), signal);
  } catch (error) {
    showFailure(root, error, signal, undefined, explainInLesson);
  }
}

/**
 * Misses that are due come first, and after the last unit there are always more puzzles.
 * @param {Unit[]} units
 */
const nextStep = (units) =>
  dueIds().length > 0 ? "/puzzles/path" : (currentUnit(units)?.nextPart()?.path ?? "/puzzles/mix");

/** @type {(root: HTMLElement, contents: () => Child[], signal: AbortSignal) => void} */
function showContents(root, contents, signal) {
  const page = html("div", { class: "course" });
  root.append(page);
  onLanguageChange(() => update(page, contents()), signal);
  update(page, contents());
}

/** @type {(root: HTMLElement, unit: Unit, id: string | undefined, signal: AbortSignal) => Promise<void>} */
async function showPuzzles(root, unit, id, signal) {
  const [index, { themes, puzzles: wanted }] = [await puzzleIndex(), unit.view];
  const another = () => `${unit.home}/puzzles/${nextPuzzle(index, themes)}`;
  if (signal.aborted) return;
  if (!id) return navigate(another(), { replace: true });
  const wasDone = unit.puzzlesSolved === wanted;
  const surroundings = {
    home: unit.home,
    trail: () => html("span", { class: "note" }, t.lessons.number(unit.puzzlesSolved, wanted)),
    solved: () => unit.notePuzzle(),
    goOn: () => navigate(!wasDone && unit.puzzlesSolved === wanted ? unit.home : another()),
  };
  await showPuzzle(root, id, surroundings, signal);
}
