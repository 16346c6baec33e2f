// The puzzles, at /puzzles: a queue's name after it picks the next one, and an id after that shows it.

/** @import { PuzzleIndex } from "api-types" */
import { isRefusal } from "../api.js";
import { hrefOf } from "../backend/index.js";
import { html, update } from "../dom.js";
import { onLanguageChange, t, themeName } from "../i18n/index.js";
import { explainInLesson } from "../learn/words.js";
import { showFailure } from "../shell/failure.js";
import { navigate } from "../shell/navigation.js";
import { screenTile } from "../shell/screen-links.js";
import { oneAtATime } from "../shell/taps.js";
import { button, openDialog } from "../shell/widgets.js";
import { puzzleIndex } from "./api.js";
import { nextPuzzle, puzzleRating } from "./choosing.js";
import { showPuzzle } from "./puzzle.js";
import { puzzleSelection } from "./selection.js";
import { dueIds, training, unschedule } from "./training.js";
import { saveWorksheet } from "./worksheet.js";

export const styles = ["prompt", "course", "exercise", "path"];

/**
 * @param {HTMLElement} root
 * @param {string} rest
 * @param {AbortSignal} signal
 */
export async function mount(root, rest, signal) {
  const [queue, id] = rest.split("/");
  try {
    const index = await puzzleIndex();
    if (signal.aborted) return;
    if (!queue) return showThemes(root, index, signal);
    if (!id) return navigate(nextIn(queue, index), { replace: true });
    await showPuzzle(root, id, { home: "/puzzles", goOn: () => navigate(nextIn(queue, index)) }, signal);
  } catch (error) {
    if (!isRefusal(error, "no-such-puzzle", "bad-problem") || !dueIds().includes(id)) {
      return showFailure(root, error, signal, undefined, explainInLesson);
    }
    unschedule(id);
    navigate(`/puzzles/${queue}`, { replace: true });
  }
}

/**
 * The misses that are due come first in `mix`, before any puzzle of Go. `again` has only those, and `path`
 * then leads on along the path. A theme has its own puzzles.
 * @type {(queue: string, index: PuzzleIndex) => string}
 */
function nextIn(queue, index) {
  const [due] = dueIds();
  const themes = index.themes.filter(({ id, has_cards }) => (queue === "mix" ? !has_cards : id === queue));
  if (due && ["again", "path", "mix"].includes(queue)) return `/puzzles/${queue}/${due}`;
  if (themes.length === 0) return queue === "path" ? "/path/next" : "/puzzles";
  return `/puzzles/${queue}/${nextPuzzle(
    index,
    themes.map(({ id }) => id),
  )}`;
}

/** @type {(root: HTMLElement, index: PuzzleIndex, signal: AbortSignal) => void} */
function showThemes(root, index, signal) {
  const page = html("div", { class: "course" });
  function render() {
    const [due, solved] = [dueIds().length, new Set(training().solved)];
    /** @param {boolean} withCards */
    const tiles = (withCards) =>
      html(
        "ul",
        { class: "themes" },
        index.themes
          .filter(({ has_cards }) => has_cards === withCards)
          .map(({ id, puzzles }) => {
            const count = t.puzzles.solved(puzzles.filter((puzzle) => solved.has(puzzle.id)).length, puzzles.length);
            const link = { class: "chapter", href: hrefOf(`/puzzles/${id}`) };
            return html("li", {}, html("a", link, html("strong", {}, themeName(id)), html("small", {}, count)));
          }),
      );
    update(
      page,
      html(
        "div",
        { class: "course-head" },
        html("h1", {}, t.screens.puzzles[0]),
        html("p", {}, t.puzzles.about),
        html("a", { class: "button primary", href: hrefOf("/puzzles/mix"), "data-go-on": true }, t.puzzles.solve),
        html("p", { class: "note" }, t.puzzles.rating(puzzleRating(index)), due > 0 && ` · ${t.puzzles.due(due)}`),
      ),
      html("section", {}, html("h2", {}, t.common.go), tiles(false)),
      html("section", {}, html("h2", {}, t.common.dango), tiles(true)),
      html(
        "div",
        { class: "buttons loose" },
        button("worksheet", t.puzzles.worksheet, () => askForWorksheet(index), { icon: "printer" }),
      ),
      html("div", { class: "onward" }, screenTile("path"), screenTile("sets")),
    );
  }
  root.append(page);
  onLanguageChange(render, signal);
  render();
}

/** @param {PuzzleIndex} index */
function askForWorksheet(index) {
  const { fields, pick } = puzzleSelection(index);
  const problem = html("p", { class: "note bad", role: "alert" });
  const save = oneAtATime(() =>
    saveWorksheet(pick()).then(
      () => dialog.close(),
      (error) => update(problem, explainInLesson(error)),
    ),
  );
  const dialog = openDialog(
    t.puzzles.worksheet,
    html("div", { class: "choices" }, fields, html("p", { class: "note" }, t.puzzles.aboutWorksheet), problem),
    html(
      "div",
      { class: "buttons" },
      button("save-worksheet", t.puzzles.savePdf, save, { look: "primary", icon: "download" }),
    ),
  );
}
