// One round's pairs and results. A teacher enters a result by tapping the winner.

/** @import { Color, TournamentGame } from "api-types" */
/** @import { Part } from "./screen.js" */
/** @import { Tournament } from "./tournament.js" */
import { hrefOf } from "../backend/index.js";
import { stoneIcon } from "../board/stone-icon.js";
import { classes, html, update } from "../dom.js";
import { texts } from "../i18n/tournament/index.js";
import { askFirst, problemLine } from "../player/forms.js";
import { Requests } from "../shell/requests.js";
import { button, dropdown } from "../shell/widgets.js";
import { askAboutGame, askForPair, canStart } from "./game-dialogs.js";
import { pairingControls } from "./pairing.js";
import { pairedIn } from "./tournament.js";
import { describeOdds, rankName, table } from "./words.js";

const SCORES = { b: "1:0", w: "0:1", jigo: "½:½", both: "1:1", neither: "0:0" };

/** @type {Part} */
export function roundPart(tournament) {
  const { teaches } = tournament.club;
  const [content, problem] = [html("div", { class: "stack" }), problemLine()];
  /** Results that are tapped in quick succession go one after another, and none is dropped. */
  const results = new Requests(() => {});
  /** @type {number | null} Null follows the last round. */
  let chosen = null;
  const choose = (/** @type {number | null} */ round) => {
    chosen = round;
    render();
  };
  const pairing = pairingControls(tournament, () => choose(null));

  /** @type {(round: number, game: TournamentGame, board: number) => HTMLElement[]} */
  function rows(round, game, board) {
    const { black, white, result, online } = game;
    const ask = () => askAboutGame(tournament, round, game, board);
    /** @type {(color: Color, player: number) => HTMLElement} */
    const side = (color, player) => {
      const name = tournament.nameOf(player);
      const label = [html("bdi", {}, name), " ", html("small", {}, rankName(tournament.view.entrants[player].rank))];
      const record = () => tournament.change({ type: "result", round, black, white, result: color });
      // Only the dialog changes a result that is there, or one that the server is to bring.
      const isOpen = !result && !online;
      const onclick = isOpen ? () => results.enqueue(() => problem.attempt(record)) : ask;
      const title = isOpen && texts().round.won(name);
      return html(
        "td",
        { class: (result === color || result === "both") && "winner" },
        teaches ? html("button", { type: "button", name: `${color}-${board}`, title, onclick }, label) : label,
      );
    };
    const score = result && (game.by_default ? SCORES[result].replace(/1/g, "+").replace(/0/g, "−") : SCORES[result]);
    const link = online && html("a", { href: hrefOf(`/game/${online}`) }, score ?? texts().round.live);
    const tool = { look: /** @type {const} */ ("quiet"), icon: /** @type {const} */ ("pencil"), iconOnly: true };
    const odds = describeOdds(tournament.view, game.odds);
    const yours = [black, white].some((player) => tournament.isYou(player)) && "yours";
    const pair = html(
      "tr",
      { class: classes(yours, odds && "has-odds") },
      html("th", { scope: "row" }, board),
      side("b", black),
      html("td", { class: classes("score", !result && "open") }, link || score),
      side("w", white),
      teaches && html("td", {}, button(`board-${board}`, texts().game.title(board), ask, tool)),
    );
    const below = [html("td"), html("td", { colspan: 3 }, odds), teaches && html("td")];
    return odds ? [pair, html("tr", { class: classes(yours, "odds") }, below)] : [pair];
  }

  /** @param {number} index */
  function roundAt(index) {
    const [{ settings, rounds, entrants }, { round: labels, roundOf }] = [tournament.view, texts()];
    const [{ games, byes }, paired] = [rounds[index], new Set(pairedIn(rounds[index]))];
    const isLast = index === rounds.length - 1;
    const idle = tournament.players.filter((player) => isLast && !paired.has(player) && !entrants[player].withdrawn);
    const named = (/** @type {string} */ label, /** @type {number[]} */ players) =>
      players.length > 0 &&
      html("p", {}, `${label}: `, html("bdi", {}, players.map((it) => tournament.nameOf(it)).join(", ")));
    const heading = (/** @type {Color} */ color) =>
      html("span", { class: "side" }, html("span", { "aria-hidden": "true" }, stoneIcon(color)), labels.columns[color]);
    const headings = [labels.columns.board, heading("b"), labels.columns.result, heading("w"), teaches && ""];
    const open = games.filter(({ result }) => !result);
    const canTap = open.some(({ online }) => !online);
    /** @type {[number, string][]} */
    const all = rounds.map((_, round) => [round, roundOf(round + 1)]);
    return [
      html(
        "div",
        { class: "section-head" },
        html("h3", {}, roundOf(index + 1, settings.rounds)),
        all.length > 1 &&
          dropdown("round", labels.which, all, index, (it) => choose(it === all.length - 1 ? null : it)),
      ),
      teaches &&
        html(
          "p",
          { class: "note hint" },
          open.length > 0 && labels.missing(open.length),
          canTap && ` ${labels.tapWinner}`,
        ),
      table("pairs", headings, ...games.map((game, at) => rows(index, game, at + 1))),
      named(labels.bye, byes),
      named(labels.idle, idle),
      teaches && roundTools(tournament, index, problem.attempt),
    ];
  }

  function render() {
    const { rounds } = tournament.view;
    const index = Math.min(chosen ?? Infinity, rounds.length - 1);
    update(content, index < 0 ? html("p", { class: "note" }, texts().round.none) : roundAt(index));
    pairing.render(true);
  }

  return { element: html("div", { class: "stack" }, content, problem.element, pairing.element), render };
}

/** @type {(tournament: Tournament, round: number, attempt: (action: () => unknown) => unknown) => HTMLElement} */
function roundTools(tournament, round, attempt) {
  const [{ rounds, finished }, labels] = [tournament.view, texts().round];
  const [{ games }, isLast] = [rounds[round], round === rounds.length - 1];
  const blacks = games.filter((game) => canStart(tournament, game)).map(({ black }) => black);
  const start = () => tournament.editor()({ type: "venue", round, blacks, online: true });
  const askToTakeBack = () => {
    const edit = tournament.editor();
    askFirst(labels.takeBack, labels.aboutTakingBack, labels.takeBack, () => edit({ type: "unpair-round" }));
  };
  return html(
    "div",
    { class: "actions" },
    blacks.length > 0 && button("start-online", labels.startAll, () => attempt(start), { icon: "play" }),
    isLast && !finished && button("by-hand", labels.byHand, () => askForPair(tournament), { icon: "people" }),
    isLast &&
      games.every(({ result }) => !result) &&
      button("take-back", labels.takeBack, askToTakeBack, { icon: "undo" }),
  );
}
