// This browser's games. Those against other people are kept up to date while the list shows.

/** @import { Summary } from "api-types" */
import * as api from "../api.js";
import { html, update } from "../dom.js";
import { followRating } from "../even/game-rating.js";
import { explain, t } from "../i18n/index.js";
import { forgetGame, myGameIds, storedGame } from "../my-games.js";
import { adoptRematch, tokensOf } from "../online/seats.js";
import { button, confirmDialog } from "../shell/widgets.js";
import { gameLink } from "./game-link.js";

const PAGE = 12;
const REFRESH_MS = 4000;

export class GameList {
  /** @type {Map<string, Summary | "damaged" | "gone">} */
  #games = new Map();
  /** @type {unknown} */
  #failure = null;
  #rated;

  #title = html("h2");
  #list = html("ul");
  #footer = html("div", { class: "list-footer" });
  element = html("section", { class: "game-list", hidden: true }, this.#title, this.#list, this.#footer);

  /**
   * @param {AbortSignal} signal
   * @param {() => void} rated Called when games that ended unseen have been rated.
   */
  constructor(signal, rated) {
    this.#rated = rated;
    const timer = setInterval(() => document.hidden || this.#refresh(), REFRESH_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  loadMore() {
    return this.#load(this.#unloaded().slice(0, PAGE));
  }

  render() {
    const games = myGameIds().flatMap((id) => {
      const game = this.#games.get(id);
      const isShown = game && game !== "gone" && (game === "damaged" || game.result?.reason !== "cancelled");
      return isShown ? { id, game, isOver: game === "damaged" || Boolean(game.result) } : [];
    });
    games.sort((one, other) => Number(one.isOver) - Number(other.isOver));
    const hasMore = this.#unloaded().length > 0;
    this.element.hidden = games.length === 0 && !hasMore;
    const items = games.map(({ id, game }) =>
      html(
        "li",
        { "data-game": id },
        game === "damaged" ? html("p", { class: "note damaged" }, t.refusals["game-damaged"]) : gameLink(game),
        button("remove-game", t.home.remove, () => this.#askToRemove(id), {
          look: "quiet",
          icon: "bin",
          iconOnly: true,
        }),
      ),
    );
    update(this.#title, t.home.myGames);
    update(this.#list, items);
    update(
      this.#footer,
      this.#failure ? html("p", { class: "note bad" }, explain(this.#failure)) : null,
      hasMore && button("more", t.home.more, () => this.loadMore()),
    );
  }

  #unloaded() {
    return myGameIds().filter((id) => !this.#games.has(id));
  }

  #refresh() {
    const isRemote = (/** @type {string} */ id) => {
      const game = this.#games.get(id);
      return typeof game === "object" && game.setup.opponent.type === "person" && !game.rematch.game;
    };
    return this.#load(myGameIds().filter(isRemote).slice(0, PAGE));
  }

  /** @param {string[]} ids */
  async #load(ids) {
    if (ids.length === 0) return;
    try {
      const found = await api.summaries(ids);
      // The list leaves out missing and damaged games, and only the game's own route tells which it is.
      for (const id of ids) this.#games.set(id, found.find((game) => game.id === id) ?? (await whyMissing(id)));
      this.#failure = null;
      const ended = found.filter((game) => game.result && storedGame(game.id).awaitsRating).reverse();
      if (ended.length > 0) Promise.all(ended.map(followRating)).then(this.#rated);
      const rematched = found.filter((game) => game.rematch.game && !storedGame(game.id).hasRematchListed);
      await Promise.all(rematched.map(adoptRematch));
      await this.#load(this.#unloaded().filter((id) => rematched.some((game) => game.rematch.game === id)));
    } catch (error) {
      this.#failure = error;
    }
    this.render();
  }

  /** @param {string} id */
  #askToRemove(id) {
    const game = this.#games.get(id);
    const isOpen = typeof game === "object" && !game.result;
    const questions = t.home.removeQuestion;
    const question = !isOpen ? questions.finished : game.waiting ? questions.invitation : questions.unfinished;
    confirmDialog(question, t.home.removeYes, () => this.#remove(id, isOpen && Boolean(game.waiting)));
  }

  /** @type {(id: string, isInvitation: boolean) => Promise<void>} */
  async #remove(id, isInvitation) {
    try {
      if (isInvitation) await api.act({ id, seq: 0 }, tokensOf(storedGame(id).seats)[0], { type: "cancel" });
      forgetGame(id);
    } catch (error) {
      // Somebody has accepted meanwhile, which the list is about to show.
      if (!api.isRefusal(error, "stale-seq")) this.#failure = error;
    }
    this.render();
  }
}

/** @param {string} id */
async function whyMissing(id) {
  const error = await api.view(id).catch((error) => error);
  return api.isRefusal(error, "game-damaged", "database-damaged") ? "damaged" : "gone";
}
