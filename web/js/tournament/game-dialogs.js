// The teacher's dialogs for one game: its result, where it is played, and who plays it.

/** @import { TournamentGame, TournamentResult } from "api-types" */
/** @import { Tournament } from "./tournament.js" */
import { html } from "../dom.js";
import { words } from "../i18n/club/index.js";
import { t } from "../i18n/index.js";
import { texts } from "../i18n/tournament/index.js";
import { formDialog, problemLine } from "../player/forms.js";
import { button, dropdown, toggle } from "../shell/widgets.js";
import { pairedIn } from "./tournament.js";

/** Stands for the bye among the players, and for the usual handicap among the steps. */
const SPECIAL = -1;

/** @type {(tournament: Tournament, game: TournamentGame) => boolean} Whether it could start on the server. */
export const canStart = (tournament, { black, white, result, online }) =>
  !result && !online && tournament.areMembers(black, white);

/**
 * Buttons for a dialog, each of which does something else than its form and then closes it.
 * @param {(false | [name: string, label: string, action: () => unknown])[]} actions
 */
export function otherActions(actions) {
  const problem = problemLine();
  const run = async (/** @type {() => unknown} */ action) => {
    if (await problem.attempt(action)) problem.element.closest("dialog")?.close();
  };
  const buttons = actions.flatMap((it) => (it ? button(it[0], it[1], () => run(it[2])) : []));
  return buttons.length > 0 && html("div", { class: "actions other-actions" }, buttons, problem.element);
}

/** @type {(tournament: Tournament, round: number, game: TournamentGame, board: number) => void} */
export function askAboutGame(tournament, round, game, board) {
  const [{ game: labels, round: about }, edit] = [texts(), tournament.editor()];
  const { black, white } = game;
  /** @type {[TournamentResult | "none", string][]} */
  const results = [
    ["b", about.won(tournament.nameOf(black))],
    ["w", about.won(tournament.nameOf(white))],
    ["jigo", labels.results.jigo],
    ["neither", labels.results.neither],
    ["both", labels.results.both],
    ["none", labels.results.none],
  ];
  let [result, byDefault] = [game.result ?? null, game.by_default];
  const choice = (/** @type {(typeof results)[number]} */ [value, label]) => {
    const onchange = () => (result = value === "none" ? null : value);
    const input = html("input", {
      type: "radio",
      name: "result",
      value,
      checked: value === (result ?? "none"),
      onchange,
    });
    return html("label", {}, input, html("bdi", {}, label));
  };
  const isLive = Boolean(game.online) && !game.result;
  const canUndo = !game.result && round === tournament.view.rounds.length - 1;
  const moveTo = (/** @type {boolean} */ online) => () => edit({ type: "venue", round, blacks: [black], online });
  const fields = [
    isLive && html("p", { class: "note" }, labels.aboutLive),
    html(
      "div",
      { class: "chips results", role: "radiogroup", "aria-label": about.columns.result },
      results.map(choice),
    ),
    toggle("by-default", labels.byDefault, byDefault, (isOn) => (byDefault = isOn)),
    otherActions([
      canStart(tournament, game) && ["to-server", labels.toServer, moveTo(true)],
      isLive && ["to-board", labels.toBoard, moveTo(false)],
      canUndo && ["swap", labels.swap, () => askForPair(tournament, [black, white])],
      canUndo && ["unpair", labels.undo, () => edit({ type: "unpair", player: black })],
    ]),
  ];
  formDialog(labels.title(board), fields, words.save, () => {
    // The game may have ended on the server meanwhile, and saving "no result" would throw that away.
    const isSame = result === (game.result ?? null) && (byDefault === game.by_default || !result);
    return isSame || tournament.change({ type: "result", round, black, white, result, by_default: byDefault });
  });
}

/**
 * Makes a game, or gives the bye, in the last round.
 * @param {Tournament} tournament
 * @param {number[]} [suggested] Black and White; by default, those who have no game.
 */
export function askForPair(tournament, suggested) {
  const [{ entrants, rounds, settings, most_steps }, labels, edit] = [
    tournament.view,
    texts().round,
    tournament.editor(),
  ];
  const paired = new Set(pairedIn(rounds[rounds.length - 1]));
  const playing = tournament.players.filter((player) => paired.has(player) || !entrants[player].withdrawn);
  let [black, white = SPECIAL] = suggested ?? new Set([...playing.filter((player) => !paired.has(player)), ...playing]);
  let handicap = SPECIAL;
  /** @type {[number, string][]} */
  const players = playing.map((player) => [player, tournament.nameOf(player)]);
  /** @type {[number, string][]} */
  const bye = settings.system === "round-robin" ? [] : [[SPECIAL, labels.bye]];
  /** @type {[number, string][]} */
  const steps = Array.from({ length: most_steps + 1 }, (_, steps) => [steps, steps ? String(steps) : t.options.none]);
  const fields = [
    dropdown("black", labels.columns.b, players, black, (player) => (black = player)),
    dropdown("white", labels.columns.w, [...players, ...bye], white, (player) => (white = player)),
    dropdown(
      "steps",
      t.even.stepsLabel,
      [[SPECIAL, labels.usualHandicap], ...steps],
      handicap,
      (it) => (handicap = it),
    ),
    html("p", { class: "note" }, labels.aboutByHand),
  ];
  formDialog(labels.byHand, fields, words.save, () =>
    edit(
      white === SPECIAL
        ? { type: "bye", player: black }
        : { type: "game", black, white, handicap: handicap === SPECIAL ? null : handicap },
    ),
  );
}
