// One problem set: its problems at a glance, and what can be done with it.

/** @import { ExerciseView } from "api-types" */
/** @import { Series } from "./series.js" */
import { hrefOf } from "../backend/index.js";
import { marksAt } from "../board/marks.js";
import { classes, html, update } from "../dom.js";
import { boardPicture } from "../gallery/picture.js";
import { onLanguageChange, t } from "../i18n/index.js";
import { explainInLesson } from "../learn/words.js";
import { openProblems } from "../puzzles/api.js";
import { MOST_ON_WORKSHEET, saveWorksheet } from "../puzzles/worksheet.js";
import { download } from "../shell/download.js";
import { icon } from "../shell/icons.js";
import { navigate, reloadScreen } from "../shell/navigation.js";
import { oneAtATime } from "../shell/taps.js";
import { button, confirmDialog } from "../shell/widgets.js";
import { deleteSet, OWN_SET, storedSet, storeSet } from "./stored.js";

/** Pictures are drawn for so many at a time. */
const PAGE = 24;

/** @type {(root: HTMLElement, id: string, series: Series, leftOut: string[], signal: AbortSignal) => Promise<void>} */
export async function showSet(root, id, series, leftOut, signal) {
  const sgfs = series.items.map(({ sgf }) => sgf ?? "");
  const page = html("div", { class: "course" });
  const problem = html("p", { class: "note bad", role: "alert" });
  /** @type {ExerciseView[]} */
  const shown = [];
  /** @type {(action: () => Promise<unknown>) => () => Promise<void>} */
  const attempt = (action) =>
    oneAtATime(() =>
      action().then(
        () => update(problem),
        (error) => update(problem, explainInLesson(error)),
      ),
    );

  async function showMore() {
    const { problems } = await openProblems(new Blob(sgfs.slice(shown.length, shown.length + PAGE)));
    shown.push(...problems.map(({ exercise }) => exercise));
    render();
  }

  /** @param {number} first */
  function printButton(first) {
    const problems = sgfs.slice(first, first + MOST_ON_WORKSHEET);
    const range = sgfs.length > MOST_ON_WORKSHEET ? ` ${first + 1}–${first + problems.length}` : "";
    const print = attempt(() => saveWorksheet({ title: series.title + range, problems }));
    return button(`worksheet-${first}`, t.puzzles.worksheet + range, print, { icon: "printer" });
  }

  function remove() {
    deleteSet(id);
    navigate("/sets", { replace: true });
  }

  /** @param {number} index */
  function removeProblem(index) {
    const set = storedSet(id);
    const problems = set?.problems.filter((one) => one.id !== series.items[index].id) ?? [];
    if (!set || problems.length === 0) return remove();
    storeSet(id, { ...set, problems });
    reloadScreen();
  }

  function render() {
    const [words, steps] = [t.problems, series.steps()];
    /** @type {(exercise: ExerciseView, index: number) => HTMLElement} */
    const tile = ({ board, marked }, index) => {
      const { path, isSolved } = steps[index];
      const ask = () => confirmDialog(words.removeQuestion, words.removeProblem, () => removeProblem(index));
      return html(
        "li",
        {},
        html(
          "a",
          {
            class: classes(isSolved && "done"),
            href: hrefOf(path),
            "aria-label": t.lessons.exercise(index + 1, isSolved),
          },
          html("span", { "aria-hidden": "true" }, boardPicture(board, marksAt("triangle", marked))),
          html("small", {}, index + 1, isSolved && icon("confirm")),
        ),
        id === OWN_SET &&
          button(`remove-${index}`, words.removeProblem, ask, { icon: "bin", iconOnly: true, look: "quiet" }),
      );
    };
    const firsts = Array.from(
      { length: Math.ceil(sgfs.length / MOST_ON_WORKSHEET) },
      (_, part) => part * MOST_ON_WORKSHEET,
    );
    const save = () => download(new Blob(sgfs, { type: "application/x-go-sgf" }), `${series.title}.sgf`);
    const solved = series.solvedCount;
    update(
      page,
      html(
        "div",
        { class: "course-head" },
        html("h1", {}, series.title),
        html(
          "a",
          { class: "button primary", href: hrefOf(series.start), "data-go-on": true },
          solved > 0 ? t.lessons.resume : t.lessons.begin,
        ),
        html("p", { class: "note" }, t.puzzles.solved(solved, sgfs.length)),
      ),
      leftOut.length > 0 && leftOutNote(leftOut),
      html("ol", { class: "problems" }, shown.map(tile)),
      html(
        "div",
        { class: "buttons loose" },
        shown.length < sgfs.length && button("more", words.more, attempt(showMore)),
        firsts.map(printButton),
        button("save-set", words.save, save, { icon: "download" }),
        id === OWN_SET && html("a", { class: "button", href: hrefOf("/editor") }, icon("pencil"), words.addOne),
        button("delete-set", words.remove, () => confirmDialog(words.removeSetQuestion, words.remove, remove), {
          icon: "bin",
        }),
      ),
      problem,
    );
  }

  await showMore();
  if (signal.aborted) return;
  root.append(page);
  onLanguageChange(render, signal);
}

/** @param {string[]} reasons */
export const leftOutNote = (reasons) =>
  html(
    "details",
    { class: "teacher left-out", open: reasons.length <= 3 },
    html("summary", {}, t.problems.leftOut(reasons.length)),
    reasons.slice(0, 100).map((reason) => html("p", { class: "note bad" }, reason)),
  );
