// All live boards at a glance. Each keeps its element, so that only the stones that change are drawn.

/** @import { Color, LiveBoard, Summary, View } from "api-types" */
/** @import { Child } from "../dom.js" */
import { hrefOf } from "../backend/index.js";
import { Board } from "../board/board.js";
import { stoneIcon } from "../board/stone-icon.js";
import { classes, html, update } from "../dom.js";
import { playerName } from "../game/words.js";
import { words } from "../i18n/club/index.js";

/**
 * @param {Summary | View} game
 * @param {Color | null} turn
 * @param {string} [pupil] Stands in where the game has no name for a person.
 */
export function sideNames(game, turn, pupil) {
  return /** @type {const} */ (["b", "w"]).map((color) => {
    const name = (color !== game.setup.computer && pupil) || playerName(game, color, {});
    return html(
      "span",
      { class: classes("side", turn === color && "on-turn") },
      stoneIcon(color),
      html("bdi", {}, name),
    );
  });
}

/** One game in the list. It gets its board only when it comes into view, since a hundred have thousands of stones. */
class Tile {
  #place = html("div", { class: "board" });
  #names = html("div");
  #foot = html("div", { class: "foot" });
  /** @type {Board | null} */
  #board = null;
  isInView = false;

  /**
   * @param {LiveBoard} live
   * @param {(board: LiveBoard) => Child[]} tools
   */
  constructor(live, tools) {
    const { id } = live.game;
    this.live = live;
    this.tools = tools;
    const link = html("a", { href: hrefOf(`/game/${id}`) }, this.#place, this.#names);
    this.element = html("li", { "data-game": id }, link, this.#foot);
  }

  draw() {
    const { game, kind, pupil } = this.live;
    // Out of view it keeps the names that it has, for whoever searches or tabs through the list.
    if (!this.isInView && this.#names.hasChildNodes()) return;
    update(this.#names, sideNames(game, game.over ? null : game.turn, pupil ?? undefined));
    if (!this.isInView) return;
    const state = game.over ? words.today.counting : words.today.move(game.moves + 1);
    const note = html("small", {}, state, kind === "homework" && ` · ${words.today.forHomework}`);
    update(this.#foot, note, this.tools(this.live));
    if (!this.#board) {
      this.#board = new Board(game.setup.size, { coordinates: false });
      this.#place.replaceWith(this.#board.element);
    }
    if (this.#board.rows.join() !== game.board.join()) this.#board.show(game.board);
  }
}

export class LiveBoards {
  element = html("ul", { class: "live-boards" });
  /** @type {Map<string, Tile>} */
  #tiles = new Map();
  #tools;
  #watcher = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        const tile = this.#tiles.get(target.getAttribute("data-game") ?? "");
        if (tile) Object.assign(tile, { isInView: isIntersecting }).draw();
      }
    },
    { rootMargin: "25%" },
  );

  /** @param {(board: LiveBoard) => Child[]} tools */
  constructor(tools) {
    this.#tools = tools;
  }

  /** @param {LiveBoard[]} boards */
  show(boards) {
    const earlier = this.#tiles;
    this.#tiles = new Map();
    for (const live of boards) {
      const tile = earlier.get(live.game.id) ?? new Tile(live, this.#tools);
      this.#tiles.set(live.game.id, tile);
      this.#watcher.observe(tile.element);
      Object.assign(tile, { live }).draw();
    }
    for (const [id, { element }] of earlier) if (!this.#tiles.has(id)) this.#watcher.unobserve(element);
    const items = [...this.#tiles.values()].map(({ element }) => element);
    // Comparing whole boards, as `update` would, takes too long.
    const isSame = items.length === earlier.size && items.every((item, index) => this.element.children[index] === item);
    if (!isSame) this.element.replaceChildren(...items);
  }
}
