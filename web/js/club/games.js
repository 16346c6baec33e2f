// All of a club's games, and their export.

/** @import { ClubContext } from "./context.js" */
import { html } from "../dom.js";
import { words } from "../i18n/club/index.js";
import { language } from "../i18n/index.js";
import { problemLine } from "../player/forms.js";
import { download } from "../shell/download.js";
import { button } from "../shell/widgets.js";
import { gameList } from "./game-rows.js";

/** @param {ClubContext} club */
export async function showGames(club) {
  const list = await gameList(club);
  club.frame(() => [club.teaches && exportButtons(club), list]);
}

/** @param {ClubContext} club */
function exportButtons(club) {
  const problem = problemLine();
  const stem = club.view.name.replace(/[^\p{L}\p{N}]+/gu, "-");
  /** @type {(kind: "sgf" | "csv", route: string) => HTMLElement} */
  const saving = (kind, route) => {
    const save = async () => download(await club.api.file(route), `${stem}.${kind}`);
    return button(`save-${kind}`, words.games.save[kind], () => problem.attempt(save), { icon: "download" });
  };
  const results = `results?language=${language === "ru" ? "ru" : "en"}`;
  return html("div", { class: "actions" }, saving("sgf", "sgf"), saving("csv", results), problem.element);
}
