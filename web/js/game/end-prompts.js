// The prompt during the count, and after the result.

/** @import { CountView, GameResult } from "api-types" */
/** @import { Prompt } from "./prompt-type.js" */
/** @import { GameSession } from "./session.js" */
import { hrefOf } from "../backend/index.js";
import { html } from "../dom.js";
import { describeRating } from "../even/game-rating.js";
import { t } from "../i18n/index.js";
import { startGame, storedGame } from "../my-games.js";
import { agreementNote, rematchOffer, watchingNote } from "../online/prompts.js";
import { NEXT_LESSON } from "../shell/screen-links.js";
import { button } from "../shell/widgets.js";
import { markingOf } from "./sending.js";
import { describeResult, ownColor } from "./words.js";

/** @type {(session: GameSession, count: CountView) => Prompt} */
export function countingPrompt(session, { black_lead: lead, markable, settles_at, sides }) {
  const { view, token, color, isRemote, hasNewMarking } = session;
  const { accepted, resumes_left } = sides[color];
  const resume = button("resume", t.count.resume, () => session.act({ type: "resume" }), {
    disabled: resumes_left === 0,
  });
  const accept = button("accept", t.count.accept, () => session.act({ type: "accept" }), {
    look: "primary",
    disabled: isRemote && accepted,
  });
  return {
    title: lead === 0 ? t.count.level : t.count.leads(lead > 0 ? "b" : "w", Math.abs(lead)),
    text: !markable ? t.count.nothingIsDead : token ? t.count.howToMark : watchingNote(session),
    note: agreementNote(session),
    countdown: typeof settles_at === "number" ? { until: settles_at, words: t.online.count.settlesIn } : null,
    question: hasNewMarking ? markingOf(view) : "",
    buttons: token ? [resume, accept] : [],
  };
}

/** @type {(session: GameSession, result: GameResult) => Prompt} */
export function resultPrompt(session, result) {
  const { note, buttons } = rematchOffer(session);
  if (result.reason === "annulled") {
    // A teacher may call a game off at any time.
    return { title: describeResult(result), text: session.view.club ? "" : t.online.annulled, note, buttons };
  }
  const own = ownColor(session.seats);
  const outcome = own && result.winner && (result.winner === own ? "won" : "lost");
  return {
    title: outcome ? t.result.you[outcome] : describeResult(result),
    isWin: isWonHere(session),
    text: [
      outcome && `${describeResult(result)}.`,
      result.reason === "automatic-count" && t.online.count.automatic,
      describeRating(session.view),
    ]
      .filter(Boolean)
      .join(" "),
    note,
    buttons: [link(`/review/${session.view.id}`, t.game.review), nextStep(session, outcome === "won"), ...buttons],
  };
}

/** @type {(session: GameSession) => boolean} Whether somebody at this screen has won. */
export const isWonHere = ({ view: { result }, seats }) => Boolean(result?.winner && seats[result.winner]);

/** @type {(path: string, label: string) => HTMLElement} */
const link = (path, label) => html("a", { class: "button", href: hrefOf(path) }, label);

/**
 * After a game with the computer: the cards for one who has just learnt Go, a stronger opponent for a winner, and
 * otherwise more to learn. A computer that keeps up gets stronger by itself.
 * @type {(session: GameSession, hasWon: boolean) => HTMLElement | null}
 */
function nextStep({ view, token, color, coach, requests }, hasWon) {
  const { game, size, opponent, even, computer } = view.setup;
  if (!computer || !token) return null;
  if (hasWon && opponent.type === "bot" && opponent.level < t.levels.length && !even?.keep_up) {
    const wanted = { game, size, color, opponent: { ...opponent, level: opponent.level + 1 } };
    const start = () => requests.run(() => startGame(wanted, { coached: Boolean(coach) }));
    return button("next-level", t.recap.nextLevel, start);
  }
  const hasJustLearnt = coach && game === "go" && !storedGame(view.id).unit;
  return hasJustLearnt ? link("/tutorial", t.screens.tutorial[0]) : link(NEXT_LESSON, t.recap.learnOn);
}
