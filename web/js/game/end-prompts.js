// The prompt during the count, and after the result.

/** @import { CountView, GameResult } from "api-types" */
/** @import { Prompt } from "./prompt-type.js" */
/** @import { GameSession } from "./session.js" */
import { hrefOf } from "../backend/index.js";
import { html } from "../dom.js";
import { describeRating } from "../even/game-rating.js";
import { t } from "../i18n/index.js";
import { agreementNote, rematchOffer, watchingNote } from "../online/prompts.js";
import { button } from "../shell/widgets.js";
import { markingOf } from "./sending.js";
import { describeResult } from "./words.js";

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
  return {
    title: describeResult(result),
    text: [result.reason === "automatic-count" && t.online.count.automatic, describeRating(session.view)]
      .filter(Boolean)
      .join(" "),
    note,
    buttons: [
      html("a", { class: "button", href: hrefOf(`/review/${session.view.id}`) }, t.game.review),
      session.coach && html("a", { class: "button", href: hrefOf("/tutorial") }, t.screens.tutorial[0]),
      ...buttons,
    ],
  };
}
