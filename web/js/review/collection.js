// The games of a file that has several: stepping among them, and their list.

/** @import { GameHeading } from "api-types" */
/** @import { Source } from "./loading.js" */
import { html, update } from "../dom.js";
import { t } from "../i18n/index.js";
import { button, openDialog } from "../shell/widgets.js";
import * as records from "./records-api.js";
import { rowButton, SearchList } from "./search-list.js";
import { analysedGames } from "./stored-analyses.js";
import { describeGame, explainInReview, joined, nameAndRank } from "./words.js";

const PAGE_SIZE = 50;

/** @param {Source} source */
export function collectionBar(source) {
  const { games, game, choose } = source;
  /** @type {(name: "back" | "next", other: number) => HTMLElement} */
  const step = (name, other) =>
    button(`${name}-game`, t.review.otherGame[name], () => choose(other), {
      icon: name,
      iconOnly: true,
      look: "quiet",
      disabled: other < 0 || other >= games,
    });
  return html(
    "div",
    { class: "collection-bar" },
    step("back", game - 1),
    button("games", t.review.gameOf(game + 1, games), () => showGames(source), { icon: "find", look: "quiet" }),
    step("next", game + 1),
  );
}

/** @param {Source} source */
async function showGames({ record, game: shown, choose }) {
  const place = html("div", {}, html("progress", { "aria-label": t.review.gamesOfFile }));
  const dialog = openDialog(t.review.gamesOfFile, place);
  dialog.classList.add("games");
  const { games, edited } = record.contents;
  const analysed = (await analysedGames())(record.key);

  /** @type {(heading: GameHeading | null, game: number) => import("./search-list.js").Item} */
  function item(heading, game) {
    const names = heading ? `${nameAndRank(heading, "b")} – ${nameAndRank(heading, "w")}` : t.review.unreadable;
    const work = [edited.includes(game) && t.review.hasEdits, analysed.includes(game) && t.review.analysed];
    const words = { title: `${game + 1}. ${names}`, details: joined([heading && describeGame(heading), ...work]) };
    const onclick = () => {
      dialog.close();
      if (game !== shown) choose(game);
    };
    const props = { name: `game-${game}`, disabled: !heading, "aria-current": game === shown && "true", onclick };
    return {
      words: `${words.title} ${words.details} ${heading?.result ?? ""}`,
      row: () => html("li", {}, rowButton(words, props)),
    };
  }

  try {
    const list = new SearchList(PAGE_SIZE);
    list.show((await records.list(games)).map(item));
    update(place, list.element);
    // On a phone the keyboard would cover the list.
    if (matchMedia("(hover: hover)").matches) list.focus();
  } catch (error) {
    update(place, html("p", { class: "note bad", role: "alert" }, explainInReview(error)));
  }
}
