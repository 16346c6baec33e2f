// One member, for the teachers and for themselves.

/** @import { Member, MemberSettings, WeakTheme } from "api-types" */
/** @import { ClubContext } from "./context.js" */
import { html } from "../dom.js";
import { strengthChoices } from "../even/fields.js";
import { words } from "../i18n/club/index.js";
import { formatDate, t, themeName } from "../i18n/index.js";
import { askFirst, formDialog, nameField, sheet } from "../player/forms.js";
import { navigate, reloadScreen } from "../shell/navigation.js";
import { button, dropdown, toggle } from "../shell/widgets.js";
import { goToCards } from "./cards.js";
import { gameList, practiceRows } from "./game-rows.js";

/** @type {(themes: WeakTheme[], withCounts: boolean) => string} */
export const describeWeakThemes = (themes, withCounts) =>
  themes
    .map(({ theme, solved, tried }) => themeName(theme) + (withCounts ? ` (${words.outOf(solved, tried)})` : ""))
    .join(", ");

/** @type {(club: ClubContext, id: string) => Promise<void>} */
export async function showMember(club, id) {
  const [{ member, practice }, games] = await Promise.all([
    club.api.member(encodeURIComponent(id)),
    gameList(club, id),
  ]);
  club.frame(() => [
    sheet(member.name, words.roles[member.role], facts(member), club.teaches && teacherTools(club, member)),
    html("section", { class: "stack" }, html("h2", {}, words.members.clubGames), games),
    practice.length > 0 &&
      html("section", { class: "stack" }, html("h2", {}, words.members.practice), practiceRows(practice, member.name)),
  ]);
}

/** @param {Member} member */
function facts({ ratings, games, wins, notes }) {
  const { members } = words;
  /** @param {{ dango?: { value: number } | null, go?: { value: number } | null } | undefined} both */
  const rated = (both) =>
    /** @type {const} */ (["dango", "go"])
      .flatMap((game) => (both?.[game] ? `${t.common[game]}\u00a0${Math.round(both[game].value)}` : []))
      .join(" · ");
  const rows = [
    [members.clubRating, rated(ratings)],
    [members.ownRating, rated(notes?.own_ratings)],
    [members.columns.wins, words.outOf(wins, games)],
    [members.weak, describeWeakThemes(notes?.weak_themes ?? [], true) || members.noWeakThemes],
    [members.lastSeen, notes?.seen ? formatDate(notes.seen) : members.neverCame],
  ];
  return html(
    "dl",
    { class: "facts" },
    rows.flatMap(([name, value]) => (value ? [html("dt", {}, name), html("dd", {}, value)] : [])),
  );
}

/** @type {(club: ClubContext, member: Member) => HTMLElement} */
function teacherTools(club, member) {
  const { members } = words;
  const reissue = async () => goToCards(club, await club.api.reissue([member.id]));
  const remove = async () => {
    await club.api.changeMember(member.id, { role: "former" });
    navigate(club.at("members"), { replace: true });
  };
  return html(
    "div",
    { class: "actions" },
    button("edit-member", members.edit, () => askForChanges(club, member), { icon: "pencil" }),
    member.id !== club.view.you && [
      button(
        "new-card",
        members.newCard,
        () => askFirst(members.newCard, members.aboutNewCard, members.newCardYes, reissue),
        { icon: "printer" },
      ),
      button(
        "remove-member",
        members.remove,
        () => askFirst(members.remove, members.aboutRemoving, members.removeYes, remove),
        { icon: "bin" },
      ),
    ],
  );
}

/** @type {(club: ClubContext, member: Member) => void} */
function askForChanges(club, member) {
  const { members } = words;
  const name = nameField("name", members.columns.name, member.name);
  /** @type {MemberSettings} */
  const changes = {};
  /** @type {[string, string][]} */
  const strengths = [["", members.sameStrength], ...strengthChoices(club.catalog)];
  const fields = [
    name.element,
    dropdown("strength", members.strength, strengths, "", (strength) =>
      Object.assign(changes, { strength: strength || null }),
    ),
    toggle("teacher", members.isTeacher, member.role === "teacher", (is) =>
      Object.assign(changes, { role: is ? "teacher" : "pupil" }),
    ),
  ];
  formDialog(members.edit, fields, words.save, async () => {
    await club.api.changeMember(member.id, { ...changes, name: name.input.value });
    reloadScreen();
  });
}
