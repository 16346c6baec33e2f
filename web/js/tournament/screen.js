// A tournament's screen: its heading, one of its three parts, and the teacher's tools.

/** @import { Tournament } from "./tournament.js" */
import { hrefOf } from "../backend/index.js";
import { html, update } from "../dom.js";
import { words } from "../i18n/club/index.js";
import { texts } from "../i18n/tournament/index.js";
import { askFirst, problemLine } from "../player/forms.js";
import { download } from "../shell/download.js";
import { navigate } from "../shell/navigation.js";
import { button } from "../shell/widgets.js";
import { playersPart } from "./players.js";
import { roundPart } from "./round.js";
import { askForSettings } from "./settings.js";
import { standingsPart } from "./standings.js";
import { describeTournament } from "./words.js";

const REFRESH_MS = 2000;
const PARTS = { round: roundPart, standings: standingsPart, players: playersPart };

/** @typedef {(tournament: Tournament) => { element: HTMLElement, render: () => void }} Part */

/** @type {(tournament: Tournament, wanted?: string) => void} */
export function showTournament(tournament, wanted) {
  const { club, view } = tournament;
  const names = /** @type {(keyof typeof PARTS)[]} */ (Object.keys(PARTS));
  const usual = view.rounds.length === 0 ? "players" : view.finished ? "standings" : "round";
  const shown = names.find((name) => name === wanted) ?? usual;
  const part = PARTS[shown](tournament);
  const [head, tools, toolProblem] = [
    html("div", { class: "stack" }),
    html("div", { class: "actions" }),
    problemLine(),
  ];

  function render() {
    const link = (/** @type {keyof typeof PARTS} */ name) => {
      const href = hrefOf(club.at(`${tournament.path}/${name}`));
      return html("a", { href, "aria-current": name === shown && "page" }, texts().parts[name]);
    };
    update(
      head,
      html(
        "div",
        {},
        html("h2", {}, html("bdi", {}, tournament.view.settings.name)),
        html("p", { class: "note" }, describeTournament(tournament.view)),
      ),
      html("nav", { class: "parts", "aria-label": words.tabs.tournaments }, names.map(link)),
    );
    part.render();
    update(
      tools,
      button("print", texts().print, () => print(), { icon: "printer" }),
      club.teaches && teachersTools(tournament, toolProblem.attempt),
    );
  }

  tournament.changed = render;
  const { problem } = club.keepFresh(() => tournament.reload(), render, REFRESH_MS);
  const screen = html("div", { class: "tournament" }, head, problem, part.element, tools, toolProblem.element);
  render();
  club.frame(() => [screen]);
}

/** @type {(tournament: Tournament, attempt: (action: () => unknown) => unknown) => HTMLElement[]} */
function teachersTools(tournament, attempt) {
  const [{ club, path }, { settings, wallList }] = [tournament, texts()];
  const save = async () => download(await club.api.file(`${path}/wall-list`), `${tournament.view.settings.name}.h9`);
  const erase = async () => {
    await club.api.post(`${path}/erase`);
    navigate(club.at("tournaments"), { replace: true });
  };
  const askToErase = () => askFirst(settings.eraseTitle, settings.aboutErasing, settings.eraseYes, erase);
  return [
    button("save-wall-list", wallList.save, () => attempt(save), { icon: "download" }),
    button("tournament-settings", words.tabs.settings, () => askForSettings(tournament), { icon: "settings" }),
    button("erase-tournament", settings.erase, askToErase, { icon: "bin" }),
  ];
}
