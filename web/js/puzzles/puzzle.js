// The screen of one puzzle, and what its outcome does to the learner's record.

/** @import { Surroundings } from "../learn/exercise.js" */
/** @import { Task } from "../learn/session.js" */
import { html } from "../dom.js";
import { t, themeName } from "../i18n/index.js";
import { showTask } from "../learn/exercise.js";
import { lessons } from "../learn/lessons-api.js";
import { openProblems, puzzle, puzzleIndex, rate } from "./api.js";
import { puzzleRating, themeOf } from "./choosing.js";
import { ownMistakes } from "./own-mistakes.js";
import { changeTraining, isTried, schedule, training } from "./training.js";

/**
 * @param {HTMLElement} root
 * @param {string} id Of a built-in puzzle, or of one of the player's mistakes.
 * @param {Pick<Surroundings, "home" | "goOn"> & Partial<Surroundings> & { solved?: () => void }} surroundings
 * @param {AbortSignal} signal
 */
export async function showPuzzle(root, id, { solved, ...surroundings }, signal) {
  const sgf = ownMistakes()[id];
  const asked = sgf ? openProblems(new Blob([sgf])).then(({ problems }) => problems[0].exercise) : puzzle(id);
  const [exercise, index, { deck }] = await Promise.all([asked, puzzleIndex(), lessons()]);
  const theme = themeOf(index, id);
  const before = puzzleRating(index);
  let [isFirstOutcome, wasSolved] = [true, false];

  /** @type {Task["record"]} */
  async function record(outcome) {
    const [isClean, isNew] = [outcome === "solved", !isTried(id)];
    if (isClean && !wasSolved) {
      wasSolved = true;
      changeTraining((changed) => changed.solved.includes(id) || changed.solved.push(id));
      solved?.();
    }
    if (!isFirstOutcome) return;
    isFirstOutcome = false;
    schedule(id, isClean);
    if (isNew && theme) await recordFirstTry(id, theme, isClean, before);
  }

  function trail() {
    const change = puzzleRating(index) - before;
    const sign =
      change !== 0 &&
      html("strong", { class: change > 0 ? "up" : "down" }, ` ${change > 0 ? "+" : "−"}${Math.abs(change)}`);
    return html("span", { class: "note rating" }, t.puzzles.rating(puzzleRating(index)), sign);
  }

  const heading = () => (theme ? themeName(theme) : t.puzzles.ownMistake);
  const place = sgf ? { problem: sgf } : { puzzle: id };
  showTask(root, { name: id, exercise, place, deck, record, heading, trail, ...surroundings }, signal);
}

/** @type {(id: string, theme: string, isSolved: boolean, firstRating: number) => Promise<void>} */
async function recordFirstTry(id, theme, isSolved, firstRating) {
  changeTraining(({ themes }) => {
    const { tried, solved } = themes[theme] ?? { tried: 0, solved: 0 };
    themes[theme] = { tried: tried + 1, solved: solved + Number(isSolved) };
  });
  // Without the server the try stays unrated, which costs the learner nothing.
  const tried = { puzzle: id, solved: isSolved, rating: training().rating, first_rating: firstRating };
  const rating = await rate(tried).catch(() => null);
  if (rating) changeTraining((changed) => Object.assign(changed, { rating, ratedAt: Date.now() }));
}
