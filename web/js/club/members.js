// A club's members, with their ratings and what they find hard.

/** @import { Member } from "api-types" */
/** @import { ClubContext } from "./context.js" */
import { ApiError } from "../api.js";
import { html } from "../dom.js";
import { words } from "../i18n/club/index.js";
import { t } from "../i18n/index.js";
import { askFirst } from "../player/forms.js";
import { button } from "../shell/widgets.js";
import { showAdding } from "./adding.js";
import { goToCards, unprintedCards } from "./cards.js";
import { describeWeakThemes, showMember } from "./member.js";

/** @type {(club: ClubContext, rest: string) => unknown} */
export function showMembers(club, rest) {
  if (rest === "add" && !club.teaches) throw new ApiError("teachers-only", rest);
  if (rest) return rest === "add" ? showAdding(club) : showMember(club, rest);
  const teachers = () => club.members.filter(({ role }) => role === "teacher");
  return club.frame(() => [club.teaches && teacherTools(club), table(club, [...teachers(), ...club.pupils])]);
}

/** @param {ClubContext} club */
function teacherTools(club) {
  const unused = club.pupils.filter(({ notes }) => !notes?.seen).map(({ id }) => id);
  const { reprint, aboutReprinting, newCardYes } = words.members;
  const askToReprint = () =>
    askFirst(reprint(unused.length), aboutReprinting, newCardYes, async () =>
      goToCards(club, await club.api.reissue(unused)),
    );
  const waiting = unprintedCards(club).length;
  return html(
    "div",
    { class: "actions" },
    club.link("members/add", words.members.add, "button primary"),
    waiting > 0 && club.link("cards", words.cards.waiting(waiting), "button"),
    waiting === 0 && unused.length > 0 && button("reprint", reprint(unused.length), askToReprint, { icon: "printer" }),
  );
}

/** @type {(club: ClubContext, members: Member[]) => HTMLElement} */
function table(club, members) {
  const { columns } = words.members;
  /** @param {Member} member */
  function row({ id, name, role, here, ratings, games, wins, notes }) {
    const label = html("bdi", {}, name);
    const remarks = [
      role === "teacher" && words.roles.teacher,
      here && words.members.here,
      notes && !notes.seen && words.members.neverCame,
      notes?.weak_themes.length && `${words.members.weak}: ${describeWeakThemes(notes.weak_themes, false)}`,
    ];
    return html(
      "tr",
      { class: here && "here" },
      html(
        "th",
        { scope: "row" },
        notes ? club.link(`members/${id}`, label) : label,
        html("small", {}, remarks.filter(Boolean).join(" · ")),
      ),
      [Math.round(ratings.dango.value), Math.round(ratings.go.value), `${wins}/${games}`].map((it) =>
        html("td", {}, it),
      ),
    );
  }
  const headings = [columns.name, t.common.dango, t.common.go, columns.wins];
  return html(
    "table",
    { class: "roster" },
    html(
      "thead",
      {},
      html(
        "tr",
        {},
        headings.map((heading) => html("th", { scope: "col" }, heading)),
      ),
    ),
    html("tbody", {}, members.map(row)),
  );
}
