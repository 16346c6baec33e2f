// Sends the clear mistakes of a review to the reader's puzzles.

/** @import { Color } from "api-types" */
/** @import { Study } from "./study.js" */
import { hrefOf } from "../backend/index.js";
import { html } from "../dom.js";
import { explain, t } from "../i18n/index.js";
import { storedGame } from "../my-games.js";
import { queueMistakes } from "../puzzles/own-mistakes.js";
import { button } from "../shell/widgets.js";

const COLORS = /** @type {Color[]} */ (["b", "w"]);
/** The solver also sees each move after which the lead fell by this much, since it may prove what the search only suspects. */
const SUSPECT_LOSS = 5;

/** @type {WeakMap<Study, { count?: number, failure?: unknown }>} */
const outcomes = new WeakMap();

/** @type {(study: Study, colors: Color[]) => { node: number, better?: string[] }[]} The costliest first. */
function suspects({ analysis, tree }, colors) {
  const graded = analysis.mistakes.filter(({ verdict }) => colors.includes(verdict.color));
  const mistakes = graded.map(({ node, verdict: { best } }) => ({
    node,
    better: best?.action.type === "play" ? best.action.points : undefined,
  }));
  const { leads } = analysis;
  const falls = tree.mainLine.flatMap((node, index) => {
    const color = analysis.verdictAt(node)?.color;
    const loss = ((leads[index - 1] ?? NaN) - (leads[index] ?? NaN)) * (color === "b" ? 1 : -1);
    return color && colors.includes(color) && loss >= SUSPECT_LOSS && !graded.some((one) => one.node === node)
      ? { node, loss }
      : [];
  });
  return [...mistakes, ...falls.sort((one, other) => other.loss - one.loss).map(({ node }) => ({ node }))];
}

/** @type {(study: Study, colors: Color[]) => Promise<void>} */
async function practise(study, colors) {
  const queued = queueMistakes(study.review.sgf, suspects(study, colors));
  outcomes.set(
    study,
    await queued.then(
      (count) => ({ count }),
      (failure) => ({ failure }),
    ),
  );
  study.listener.changed();
}

/** @type {(study: Study, gameId: string | null | undefined) => Promise<void>} For a game that was played here. */
export async function practiseOwnMistakes(study, gameId) {
  const colors = COLORS.filter((color) => gameId && storedGame(gameId).seats?.[color]);
  if (suspects(study, colors).length > 0) await practise(study, colors);
}

/**
 * What has become of the mistakes or, where it is not known whose they are, a choice of the side.
 * @param {Study} study
 */
export function practiceOffer(study) {
  const { count, failure } = outcomes.get(study) ?? {};
  if (count) return html("a", { class: "button", href: hrefOf("/puzzles/again") }, t.puzzles.queued(count));
  const colors = COLORS.filter((color) => study.analysis.isFinished && suspects(study, [color]).length > 0);
  return [
    (count === 0 || Boolean(failure)) && html("p", { class: "note" }, failure ? explain(failure) : t.puzzles.noneClear),
    ...colors.map((color) =>
      button(`practise-${color}`, t.puzzles.practise(color), () => practise(study, [color]), { icon: "puzzle" }),
    ),
  ];
}
