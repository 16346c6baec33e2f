// What can be done with the editor's position: show it, play from it, or make a puzzle of it.

/** @import { Position } from "./position.js" */
import { html, update } from "../dom.js";
import { t } from "../i18n/index.js";
import { explainInLesson } from "../learn/words.js";
import { startGame } from "../my-games.js";
import { prefs } from "../prefs.js";
import { compose } from "../puzzles/api.js";
import { randomHex } from "../random.js";
import { handOver } from "../review/incoming.js";
import { OWN_SET, storedSet, storeSet } from "../sets/stored.js";
import { navigate } from "../shell/navigation.js";
import { oneAtATime } from "../shell/taps.js";
import { button, dropdown, openDialog } from "../shell/widgets.js";

/** @typedef {keyof typeof t.editor.goals} Goal */

/** A position from the editor gets no handicap, so the computer can't keep up with the player. */
const USUAL_LEVEL = 4;

/**
 * Wraps an action, so that it acts once and its failure is shown in `problem`.
 * @type {(problem: HTMLElement, action: () => Promise<unknown>) => () => Promise<void>}
 */
const attempt = (problem, action) =>
  oneAtATime(() => {
    update(problem);
    return action().catch((error) => update(problem, explainInLesson(error)));
  });

const problemLine = () => html("p", { class: "note bad", role: "alert" });

/** @type {(position: Position, problem: HTMLElement) => HTMLElement[]} */
export function useButtons(position, problem) {
  const show = attempt(problem, async () => {
    handOver(new Blob([(await compose(position.composition())).sgf]));
    navigate("/review");
  });
  return [
    button("show", t.editor.show, show, { icon: "picture" }),
    button("play-from", t.editor.play, () => askForOpponent(position), { icon: "play" }),
    button("make-puzzle", t.editor.makePuzzle, () => askForGoal(position), { look: "primary", icon: "puzzle" }),
  ];
}

/** @param {Position} position */
function askForOpponent(position) {
  const problem = problemLine();
  /** @param {"bot" | "same-screen"} type */
  const choice = (type) => {
    const play = async () => {
      const { sgf } = await compose(position.composition());
      const against =
        type === "bot"
          ? { opponent: { type, level: prefs.level || USUAL_LEVEL }, color: position.drawn.turn }
          : { opponent: { type } };
      await startGame({ place: { sgf }, ...against });
    };
    return button(`against-${type}`, t.options.opponents[type], attempt(problem, play));
  };
  const about = position.drawn.cards.length > 0 ? t.editor.playsDango : t.editor.playsGo;
  openDialog(
    t.editor.play,
    html("p", {}, about),
    problem,
    html("div", { class: "buttons" }, choice("bot"), choice("same-screen")),
  );
}

/** @param {Position} position */
function askForGoal(position) {
  const [problem, about] = [problemLine(), html("p", { class: "note" })];
  const hasCards = position.drawn.cards.length > 0;
  const unfit = hasCards ? ["best-move", "endgame"] : ["mark-safe", "capture"];
  const goals = /** @type {[Goal, string][]} */ (Object.entries(t.editor.goals)).filter(
    ([goal]) => !unfit.includes(goal),
  );
  let [[chosen]] = goals;
  /** @param {Goal} goal */
  function choose(goal) {
    chosen = goal;
    update(problem);
    update(
      about,
      goal === "best-move" ? t.editor.findsGoal : goal === "endgame" ? t.editor.allAlive : t.editor.needsTriangles,
    );
  }
  const make = attempt(problem, async () => {
    const { sgf } = await compose(position.composition(chosen));
    const { name, problems } = storedSet(OWN_SET) ?? { name: t.editor.ownSet, problems: [] };
    const id = problems.find((one) => one.sgf === sgf)?.id ?? randomHex(4);
    storeSet(OWN_SET, {
      name,
      problems: problems.some((one) => one.id === id) ? problems : [...problems, { id, sgf }],
    });
    navigate(`/sets/${OWN_SET}/${id}`);
  });
  choose(chosen);
  openDialog(
    t.editor.makePuzzle,
    html("div", { class: "choices" }, dropdown("goal", t.editor.goal, goals, chosen, choose), about, problem),
    html("div", { class: "buttons" }, button("prove", t.editor.prove, make, { look: "primary" })),
  );
}
