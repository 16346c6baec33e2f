// After the game: the player's best moment, and one thing to learn.

/** @import { Color, Recap, Slip } from "api-types" */
/** @import { Child } from "../dom.js" */
/** @import { GameSession } from "./session.js" */
import { hrefOf } from "../backend/index.js";
import { opponent } from "../board/geometry.js";
import { marksAt } from "../board/marks.js";
import { html } from "../dom.js";
import { t } from "../i18n/index.js";
import { button } from "../shell/widgets.js";
import { ownColor } from "./words.js";

/** @type {Record<Slip, string>} Where each thing is practised. */
const EXERCISES = {
  "left-in-atari": "/learn/capture/run",
  "self-atari": "/learn/liberties/crowded",
  "missed-capture": "/learn/capture/spot-atari",
  "filled-eye": "/learn/life/two-eyes",
  edge: "/learn/liberties/edge",
  "dead-stones": "/learn/life/live",
  "unused-card": "/tutorial/tricks/free-card",
  solid: "/learn/groups/connect",
  corners: "/learn/board/fence",
};

/**
 * At one screen, the best moment is the winner's and the lesson the loser's.
 * @param {GameSession} session
 * @param {Recap} recap
 */
export function recapItems(session, recap) {
  const [own, winner] = [ownColor(session.seats), session.view.result?.winner ?? "b"];
  const [praised, taught] = own ? [own, own] : [winner, opponent(winner)];
  const [{ best }, { lesson }] = [recap[praised], recap[taught]];
  const words = t.recap;

  /** @type {(name: "best" | "lesson", color: Color, moment: Pick<typeof lesson, "number" | "points">, text: string, link?: Child) => HTMLElement} */
  function item(name, color, { number, points }, text, link) {
    const entry = session.view.log.find((entry) => number && entry.number === number);
    const marks = marksAt(name === "best" ? "better" : "concerned", points);
    const show =
      entry && button(`show-${name}`, words.show, () => session.replay(entry, { text, marks }), { icon: "play" });
    return html(
      "section",
      { class: name },
      html("h3", {}, words[name], !own && ` · ${t.common.colors[color]}`),
      html("p", {}, text),
      html("div", { class: "buttons" }, show, link),
    );
  }

  const practise = html("a", { class: "button", href: hrefOf(EXERCISES[lesson.kind]) }, words.practise);
  return [
    best && item("best", praised, best, words.feats[best.kind](best.number ?? 0, best.points.length)),
    item("lesson", taught, lesson, words.slips[lesson.kind](lesson.number ?? 0, lesson.points.length), practise),
  ];
}
