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

export class LiveBoards {
  element = html("ul", { class: "live-boards" });
  /** @type {Map<string, { item: HTMLElement, board: Board, names: HTMLElement, foot: HTMLElement }>} */
  #shown = new Map();
  #tools;

  /** @param {(board: LiveBoard) => Child[]} tools */
  constructor(tools) {
    this.#tools = tools;
  }

  /** @param {LiveBoard[]} boards */
  show(boards) {
    const earlier = this.#shown;
    this.#shown = new Map();
    for (const live of boards) {
      const { game, kind, pupil } = live;
      const parts = earlier.get(game.id) ?? emptyBoard(game);
      this.#shown.set(game.id, parts);
      if (parts.board.rows.join() !== game.board.join()) parts.board.show(game.board);
      update(parts.names, sideNames(game, game.over ? null : game.turn, pupil ?? undefined));
      const state = game.over ? words.today.counting : words.today.move(game.moves + 1);
      update(
        parts.foot,
        html("small", {}, state, kind === "homework" && ` · ${words.today.forHomework}`),
        this.#tools(live),
      );
    }
    const items = [...this.#shown.values()].map(({ item }) => item);
    // Comparing whole boards, as `update` would, takes too long for a hundred of them.
    const isSame = items.length === earlier.size && items.every((item, index) => this.element.children[index] === item);
    if (!isSame) this.element.replaceChildren(...items);
  }
}

/** @param {Summary} game */
function emptyBoard({ id, setup }) {
  const [board, names, foot] = [
    new Board(setup.size, { coordinates: false }),
    html("div"),
    html("div", { class: "foot" }),
  ];
  const item = html("li", { "data-game": id }, html("a", { href: hrefOf(`/game/${id}`) }, board.element, names), foot);
  return { item, board, names, foot };
}
