// This browser's games.

/** @import { Summary } from "api-types" */
import * as api from "../api.js";
import { html, update } from "../dom.js";
import { explain, t } from "../i18n/index.js";
import { myGameIds } from "../my-games.js";
import { button } from "../shell/widgets.js";
import { gameLink } from "./game-link.js";

const PAGE = 12;

export class GameList {
  #unloaded = myGameIds();
  /** @type {Summary[]} */
  #games = [];
  /** @type {unknown} */
  #failure = null;

  element = html("section", { class: "game-list", hidden: true });

  async loadMore() {
    const ids = this.#unloaded.splice(0, PAGE);
    if (ids.length === 0) return;
    try {
      const page = (await api.summaries(ids)).filter((game) => game.result?.reason !== "cancelled");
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
