// Ranks, scores and handicaps in words, and the tables that show them.

/** @import { Odds, TournamentView } from "api-types" */
/** @import { Child } from "../dom.js" */
import { html } from "../dom.js";
import { describeClock } from "../game/words.js";
import { formatNumber, t } from "../i18n/index.js";
import { texts } from "../i18n/tournament/index.js";

const AMATEUR_RANKS = Array.from({ length: 39 }, (_, above) => (above < 30 ? `${30 - above}k` : `${above - 29}d`));

/** @param {string} rank Such as `5k`. */
export const rankName = (rank) => texts().rank(rank.slice(0, -1), rank.slice(-1));

/** @type {(chosen?: string | null) => [string, string][]} */
export const rankChoices = (chosen) =>
  [...new Set([...AMATEUR_RANKS, ...(chosen ? [chosen] : [])])].map((rank) => [rank, rankName(rank)]);

/** @param {number} points */
export const pointsText = (points) => (Number.isInteger(points) ? String(points) : `${Math.trunc(points) || ""}½`);

/** @param {Odds} odds */
const komiOf = ({ komi }) => `${t.options.komi.toLowerCase()}\u00a0${formatNumber(komi).replace("-", "−")}`;

/** @type {(view: TournamentView, odds: Odds) => string} Empty for an even game. */
export function describeOdds({ settings }, odds) {
  if (odds.steps === 0) return "";
  if (settings.game.game === "dango") return `${t.even.handicapOf(odds.steps)}, ${komiOf(odds)}`;
  return `${odds.stones > 0 ? `${t.even.stones(odds.stones)},` : `${t.options.handicap}:`} ${komiOf(odds)}`;
}

/** @param {TournamentView} view */
export function describeTournament({ settings: { system, game, handicap }, even, bar }) {
  const facts = [
    texts().systems[system],
    bar && texts().barAt(rankName(bar)),
    `${t.common[game.game]} ${even.size}×${even.size}`,
    komiOf(even),
    typeof handicap === "number" && texts().withHandicaps,
    game.clock && describeClock(game.clock),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** @type {(kind: string, headings: Child[], ...groups: HTMLElement[][]) => HTMLElement} Each group is rows that belong together. */
export function table(kind, headings, ...groups) {
  const head = headings.map((heading) =>
    heading === "" ? html("td") : heading && html("th", { scope: "col" }, heading),
  );
  return html(
    "table",
    { class: `chart ${kind}` },
    html("thead", {}, html("tr", {}, head)),
    groups.map((rows) => html("tbody", {}, rows)),
  );
}
