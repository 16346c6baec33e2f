// What a club adds to the game screen: the member's seat, and the way back.

/** @import { View } from "api-types" */
import { hrefOf } from "../backend/index.js";
import { classes, html } from "../dom.js";
import { words } from "../i18n/club/index.js";
import { storeGame } from "../my-games.js";
import { icon } from "../shell/icons.js";
import { button } from "../shell/widgets.js";
import { ClubApi, placeInGame } from "./api.js";
import { askToShow } from "./showing.js";

/** @typedef {Awaited<ReturnType<typeof enterClubGame>>} ClubPart */

/** @type {(view: Pick<View, "id">, club: string) => Promise<{ hasChat: boolean, tools(isPlaying: boolean): (HTMLElement | false)[] }>} */
export async function enterClubGame({ id }, club) {
  const { seats, role, chat } = await placeInGame(id);
  if (seats.b || seats.w) storeGame(id, { seats, lostSeat: undefined });
  const show = () => askToShow(new ClubApi(club), { type: "game", id });
  return {
    hasChat: chat,
    tools: (isPlaying) => [
      // A player's own buttons leave no room for its name.
      html(
        "a",
        {
          class: classes("button quiet", isPlaying && "icon-only"),
          href: hrefOf(`/club/${club}`),
          "aria-label": words.games.toClub,
        },
        icon("school"),
        !isPlaying && words.games.toClub,
      ),
      role === "teacher" && button("show", words.show.title, show, { look: "quiet", icon: "projector" }),
    ],
  };
}
