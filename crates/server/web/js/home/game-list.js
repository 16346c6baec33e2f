// This browser's games.

/** @import { Summary } from "api-types" */
import * as api from "../api.js";
import { Board } from "../board/board.js";
import { classes, html, update } from "../dom.js";
import { describeOpponent, describeResult, gameTitle } from "../game/words.js";
import { explain, formatDate, t } from "../i18n/index.js";
import { myGameIds } from "../my-games.js";
import { button } from "../shell/widgets.js";

const PAGE = 12;

export class GameList {
  #unloaded = myGameIds();
  /** @type {Summary[]} */
  #games = [];
  /** @type {unknown} */
  #failure = null;

  element = html("section", { class: "my-games", hidden: true });

  async loadMore() {
    const ids = this.#unloaded.splice(0, PAGE);
    if (ids.length === 0) return;
    try {
      const page = await api.summaries(ids);
      this.#games.push(...page.filter((game) => !game.result), ...page.filter((game) => game.result));
      this.#failure = null;
    } catch (error) {
      this.#unloaded.unshift(...ids);
      this.#failure = error;
    }
    this.render();
  }

  render() {
    this.element.hidden = this.#games.length === 0 && this.#unloaded.length === 0;
    update(
      this.element,
      html("h2", {}, t.home.myGames),
      html("ul", {}, this.#games.map(gameLink)),
      this.#failure ? html("p", { class: "note bad" }, explain(this.#failure)) : null,
      this.#unloaded.length > 0 && button("more", t.home.more, () => this.loadMore()),
    );
  }
}

/** @param {Summary} game */
function gameLink(game) {
  const board = new Board(game.setup.size, { coordinates: false });
  board.show(game.board);
  return html(
    "li",
    {},
    html(
      "a",
      { href: `/game/${game.id}` },
      board.element,
      html(
        "div",
        {},
        html("strong", {}, gameTitle(game.setup)),
        html("span", { class: classes("standing", !game.result && "unfinished") }, standing(game)),
        html("small", {}, describeOpponent(game.setup)),
        html("small", {}, formatDate(game.created)),
      ),
    ),
  );
}

/** @param {Summary} game */
function standing({ result, over, moves }) {
  if (result) return describeResult(result);
  return over ? t.home.resumeCount : t.home.resumeAt(moves + 1);
}
