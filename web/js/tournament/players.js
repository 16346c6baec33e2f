// Who has entered: adding members, guests or a wall list, and changing a player.

/** @import { Member } from "api-types" */
/** @import { Part } from "./screen.js" */
/** @import { Tournament } from "./tournament.js" */
import { html, update } from "../dom.js";
import { words } from "../i18n/club/index.js";
import { aboutLine, texts } from "../i18n/tournament/index.js";
import { formDialog, nameField, problemLine } from "../player/forms.js";
import { navigate } from "../shell/navigation.js";
import { button, dropdown, field, openDialog, toggle } from "../shell/widgets.js";
import { otherActions } from "./game-dialogs.js";
import { pairingControls } from "./pairing.js";
import { pairedIn } from "./tournament.js";
import { rankChoices, rankName, table } from "./words.js";

/** @type {Part} */
export function playersPart(tournament) {
  const { club } = tournament;
  const [list, problem] = [html("div", { class: "stack" }), problemLine()];
  const picker = html("input", { type: "file", name: "wall-list", hidden: true, onchange: picked });
  const pairing = pairingControls(tournament, () => navigate(club.at(`${tournament.path}/round`)));

  async function picked() {
    const [file] = picker.files ?? [];
    if (file) await problem.attempt(async () => showWarnings((await tournament.readWallList(file)).warnings));
    // The same file, once mended, must count as a change.
    picker.value = "";
  }

  /** @type {(player: number, index: number) => HTMLElement} */
  function row(player, index) {
    const [{ rank, member, withdrawn }, name] = [tournament.view.entrants[player], tournament.nameOf(player)];
    const { players } = texts();
    const remarks = [!member && players.guest, withdrawn && players.withdrawn].filter(Boolean).join(" · ");
    const edit = () => askToEdit(tournament, player);
    return html(
      "tr",
      { class: tournament.isYou(player) && "yours" },
      html("td", {}, index + 1),
      html("th", { scope: "row" }, html("bdi", {}, name), " ", html("small", {}, remarks)),
      html("td", {}, rankName(rank)),
      club.teaches &&
        html(
          "td",
          {},
          button(`edit-${player}`, players.edit(name), edit, { look: "quiet", icon: "pencil", iconOnly: true }),
        ),
    );
  }

  function render() {
    const [{ entrants, rounds }, { players, round, wallList }] = [tournament.view, texts()];
    const isEmpty = entrants.length === 0;
    const headings = [round.columns.board, words.members.columns.name, players.rank, club.teaches && ""];
    update(
      list,
      club.teaches &&
        html(
          "div",
          { class: "actions" },
          button("enter", players.add, () => problem.attempt(() => askToEnter(tournament)), {
            look: isEmpty ? "primary" : undefined,
            icon: "people",
          }),
          isEmpty && button("open-wall-list", wallList.open, () => picker.click(), { icon: "open" }),
        ),
      isEmpty ? html("p", { class: "note" }, players.none) : table("entrants", headings, tournament.players.map(row)),
    );
    pairing.render(rounds.length === 0 && entrants.length > 1);
  }

  return { element: html("div", { class: "stack" }, problem.element, list, pairing.element, picker), render };
}

/** @param {Record<string, any>[]} warnings */
function showWarnings(warnings) {
  const lines = warnings.map((warning) => html("p", {}, aboutLine(warning)));
  if (lines.length > 0) openDialog(texts().wallList.warnings, lines);
}

/** @param {Tournament} tournament */
async function askToEnter(tournament) {
  const [{ club, view }, { players }] = [tournament, texts()];
  await club.reload();
  const absent = club.members.filter(({ id }) => !view.entrants.some(({ member }) => member === id));
  const boxes = absent.map(({ id }) => html("input", { type: "checkbox", name: `enter-${id}` }));
  const chips = absent.map(({ name }, index) => html("li", {}, html("label", {}, boxes[index], html("bdi", {}, name))));
  /** @type {(name: string, label: string, isWanted: (member: Member) => boolean) => HTMLElement | false} */
  const shortcut = (name, label, isWanted) => {
    const wanted = absent.map((member) => member.role === "pupil" && isWanted(member));
    const tick = () => {
      for (const [index, box] of boxes.entries()) box.checked = wanted[index];
    };
    return wanted.includes(true) && button(name, label, tick);
  };
  const guests = html("textarea", { name: "guests", rows: 4, spellcheck: "false", placeholder: players.guestsExample });
  const fields = [
    html(
      "div",
      { class: "actions" },
      shortcut("all-pupils", players.allPupils, () => true),
      shortcut("those-here", players.thoseHere, ({ here }) => here),
    ),
    html("ul", { class: "chips" }, chips),
    field(players.guests, guests),
    view.rounds.length > 0 && html("p", { class: "note" }, players.aboutLate),
  ];
  formDialog(players.add, fields, players.addYes, () => {
    const members = absent.filter((_, index) => boxes[index].checked).map(({ id }) => id);
    return tournament.change({ type: "enter", members, guests: guests.value.split("\n") });
  });
}

/** @type {(tournament: Tournament, player: number) => void} */
function askToEdit(tournament, player) {
  const [{ players }, edit] = [texts(), tournament.editor()];
  let { name, rank, member, withdrawn } = tournament.view.entrants[player];
  const typed = nameField("name", words.members.columns.name, name);
  const hasPlayed = tournament.view.rounds.flatMap(pairedIn).includes(player);
  const fields = [
    !member && typed.element,
    dropdown("rank", players.rank, rankChoices(rank), rank, (chosen) => (rank = chosen)),
    html("p", { class: "note" }, players.aboutRank),
    toggle("plays", players.plays, !withdrawn, (plays) => (withdrawn = !plays)),
    otherActions([!hasPlayed && ["remove", players.remove, () => edit({ type: "remove", player })]]),
  ];
  formDialog(tournament.nameOf(player), fields, words.save, () => {
    const newName = member || typed.input.value === name ? null : typed.input.value;
    return edit({ type: "entrant", player, name: newName, rank, withdrawn });
  });
}
