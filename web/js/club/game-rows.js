// A club's games as a list of results.

/** @import { ClubGame, Color, Summary } from "api-types" */
/** @import { ClubContext } from "./context.js" */
import { hrefOf } from "../backend/index.js";
import { stoneIcon } from "../board/stone-icon.js";
import { classes, html, update } from "../dom.js";
import { describeOpponent } from "../game/words.js";
import { words } from "../i18n/club/index.js";
import { formatDate, onLanguageChange, t } from "../i18n/index.js";
import { askFirst, problemLine } from "../player/forms.js";
import { describeRecordResult } from "../review/words.js";
import { reloadScreen } from "../shell/navigation.js";
import { button } from "../shell/widgets.js";

/** The server's. */
const PAGE = 50;

/** @type {(club: ClubContext, id: string, annulled: () => unknown) => void} */
export function askToAnnul(club, id, annulled) {
  const { annul, aboutAnnulling, annulYes } = words.games;
  askFirst(annul, aboutAnnulling, annulYes, () => club.api.annul(id).then(annulled));
}

/** @param {string} result As in SGF. */
function describeOutcome(result) {
  const { annulled, tie, abandonment } = t.result;
  const rare = { Void: annulled, 0: tie, "B+F": abandonment("b"), "W+F": abandonment("w") };
  return Reflect.get(rare, result) ?? describeRecordResult(result);
}

/** @type {(game: ClubGame, tool?: HTMLElement | false) => HTMLElement} */
function gameRow({ id, created, terms, sides, result }, tool) {
  /** @param {Color} color */
  const side = (color) => {
    const { member, name, change } = sides[color];
    return html(
      "span",
      { class: classes("side", result?.startsWith(color.toUpperCase()) && "winner") },
      stoneIcon(color),
      html("bdi", {}, name ?? (member ? words.games.erased : t.game.computer)),
      typeof change === "number" && html("small", {}, `${change < 0 ? "−" : "+"}${Math.abs(change)}`),
    );
  };
  const facts = [
    `${terms.game === "go" ? t.common.go : t.common.dango} ${terms.size}×${terms.size}`,
    terms.handicap > 0 && t.even.stones(terms.handicap),
    terms.cards?.steps && t.even.handicapOf(terms.cards.steps),
    formatDate(created),
  ];
  const outcome = html("span", {}, result ? describeOutcome(result) : words.games.unfinished);
  const about = html("div", {}, outcome, html("small", {}, facts.filter(Boolean).join(" · ")));
  return html("li", {}, html("a", { href: hrefOf(`/game/${id}`) }, html("div", {}, side("b"), side("w")), about), tool);
}

/** @type {(games: Summary[], name: string) => HTMLElement} A pupil's games against the computer. */
export function practiceRows(games, name) {
  const row = (/** @type {Summary} */ game) => {
    const side = (/** @type {Color} */ color) => ({
      name: color === game.setup.computer ? describeOpponent(game, {}) : name,
    });
    const terms = /** @type {ClubGame["terms"]} */ (game.setup);
    return gameRow({ ...game, terms, sides: { b: side("b"), w: side("w") }, result: game.result?.text });
  };
  return html("ul", { class: "game-rows" }, games.map(row));
}

/**
 * Loads the newest games, and gives an element that loads more on request.
 * @type {(club: ClubContext, member?: string) => Promise<HTMLElement>}
 */
export async function gameList(club, member) {
  const [list, foot, problem] = [html("ul", { class: "game-rows" }), html("div"), problemLine()];
  /** @type {Map<string, ClubGame>} By id, since new games shift the pages. */
  const games = new Map();
  let [skip, hasMore] = [0, true];

  async function loadMore() {
    const page = await club.api.games(skip, member);
    [skip, hasMore] = [skip + page.length, page.length === PAGE];
    for (const game of page) games.set(game.id, game);
    render();
  }

  function render() {
    const annul = (/** @type {ClubGame} */ { id, result }) =>
      club.teaches &&
      !result &&
      button(`annul-${id}`, words.games.annul, () => askToAnnul(club, id, reloadScreen), {
        look: "quiet",
        icon: "close",
        iconOnly: true,
      });
    update(
      list,
      [...games.values()].map((game) => gameRow(game, annul(game))),
    );
    update(
      foot,
      games.size === 0 && html("p", { class: "note" }, words.games.none),
      hasMore && button("more", t.home.more, () => problem.attempt(loadMore)),
    );
  }

  await loadMore();
  onLanguageChange(render, club.signal);
  return html("div", { class: "stack" }, list, problem.element, foot);
}
