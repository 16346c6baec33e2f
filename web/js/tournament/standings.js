// The standings, with each player's rounds as on a wall list.

/** @import { TournamentRound, TournamentView } from "api-types" */
/** @import { Part } from "./screen.js" */
import { classes, html, update } from "../dom.js";
import { words } from "../i18n/club/index.js";
import { texts } from "../i18n/tournament/index.js";
import { pointsText, rankName, table } from "./words.js";

/** For Black and for White. */
const SIGNS = { b: "+−", w: "−+", jigo: "==", both: "++", neither: "−−" };
/** More rounds than this fit a sheet only in small type. */
const MANY_ROUNDS = 9;

/** @type {Part} */
export function standingsPart(tournament) {
  // The scroller stays, so that a new result doesn't move it.
  const [title, legend] = [html("h3", { id: "standings" }), html("p", { class: "note legend" })];
  const scroller = html("div", { class: "scroller", role: "region", tabindex: 0, "aria-labelledby": "standings" });

  function render() {
    const [{ view }, { standings: labels }] = [tournament, texts()];
    const numbers = new Map(view.standings.map(({ player }, index) => [player, index + 1]));
    const rounds = view.rounds.map(turnsIn);
    const [hasWins, hasRounds] = [view.settings.system === "mcmahon", rounds.length > 0];

    const rows = view.standings.map(({ player, place, score, wins, sos, sosos }) => {
      const { rank, withdrawn } = view.entrants[player];
      const remarks = [rankName(rank), withdrawn && texts().players.withdrawn].filter(Boolean).join(" · ");
      const cells = rounds.map((turns) => {
        const { opponent, sign } = turns.get(player) ?? { sign: "−" };
        const title = opponent !== undefined && tournament.nameOf(opponent);
        return html("td", { title, class: sign === "+" && "winner" }, `${numbers.get(opponent ?? -1) ?? 0}${sign}`);
      });
      return html(
        "tr",
        { class: tournament.isYou(player) && "yours" },
        html("td", {}, place),
        html("th", { scope: "row" }, html("bdi", {}, tournament.nameOf(player)), " ", html("small", {}, remarks)),
        html("td", { class: "winner" }, pointsText(score)),
        [sos, sosos, ...(hasWins ? [wins] : [])].map((points) => html("td", {}, pointsText(points))),
        hasRounds && html("td", { class: "number" }, numbers.get(player)),
        cells,
      );
    });
    const { columns } = labels;
    const headings = [
      columns.place,
      words.members.columns.name,
      columns.score,
      "SOS",
      "SOSOS",
      hasWins && columns.wins,
    ];
    const ofRounds = rounds.map((_, index) => labels.roundColumn(index + 1));
    const kind = classes("standings", rounds.length > MANY_ROUNDS && "long");
    update(title, stageOf(view));
    update(scroller, table(kind, [...headings, hasRounds && columns.number, ...ofRounds], rows));
    update(legend, hasRounds && labels.legend);
  }

  return { element: html("div", { class: "stack" }, title, scroller, legend), render };
}

/** @param {TournamentView} view */
function stageOf({ finished, rounds }) {
  const { final, after, during } = texts().standings;
  const isOver = rounds.every(({ games }) => games.every(({ result }) => result));
  return finished ? final : (isOver ? after : during)(rounds.length);
}

/** @param {TournamentRound} round */
function turnsIn({ games, byes, excused }) {
  /** @type {Map<number, { opponent?: number, sign: string }>} */
  const turns = new Map();
  for (const { black, white, result } of games) {
    const signs = result ? SIGNS[result] : "??";
    turns.set(black, { opponent: white, sign: signs[0] }).set(white, { opponent: black, sign: signs[1] });
  }
  for (const player of byes) turns.set(player, { sign: "+" });
  for (const player of excused) turns.set(player, { sign: "=" });
  return turns;
}
