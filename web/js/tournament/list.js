// The screens at /club/ID/tournaments: a club's tournaments, and one of them.

/** @import { ListedTournament } from "api-types" */
/** @import { ClubContext } from "../club/context.js" */
import { hrefOf } from "../backend/index.js";
import { html } from "../dom.js";
import { texts } from "../i18n/tournament/index.js";
import { icon } from "../shell/icons.js";
import { loadStyles } from "../shell/styles.js";
import { button } from "../shell/widgets.js";
import { showTournament } from "./screen.js";
import { askForTournament } from "./settings.js";
import { Tournament } from "./tournament.js";

/** @type {(club: ClubContext, rest: string) => Promise<unknown>} */
export async function showTournaments(club, rest) {
  const [id, part] = rest.split("/");
  await loadStyles(["tournament"]);
  if (id) return showTournament(await Tournament.load(club, id), part);

  /** @type {ListedTournament[]} */
  const all = await club.api.get("tournaments");
  return club.frame(() => [
    club.teaches &&
      html(
        "div",
        { class: "actions" },
        button("new-tournament", texts().make, () => askForTournament(club), { look: "primary" }),
      ),
    all.length === 0 && html("p", { class: "note" }, texts().none),
    html(
      "div",
      { class: "homework-links" },
      all.map((listed) => link(club, listed)),
    ),
  ]);
}

/** @type {(club: ClubContext, listed: ListedTournament) => HTMLElement} */
function link(club, { id, outline: { name, system, entrants, paired, rounds } }) {
  const state = paired > 0 ? texts().roundOf(paired, rounds) : texts().notStarted;
  const facts = [state, texts().systems[system], texts().entrants(entrants)].join(" · ");
  return html(
    "a",
    { class: "place", href: hrefOf(club.at(`tournaments/${id}`)) },
    icon("cup"),
    html("span", {}, html("strong", {}, html("bdi", {}, name)), html("small", {}, facts)),
  );
}
