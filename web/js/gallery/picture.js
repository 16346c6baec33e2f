// A small board that takes no input.

/** @import { Mark } from "../board/marks.js" */
import { Board } from "../board/board.js";
import { describeStones } from "../board/words.js";

/**
 * @param {string[]} rows
 * @param {Mark[]} [marks]
 */
export function boardPicture(rows, marks) {
  const board = new Board(rows.length, { coordinates: false });
  board.show(rows, marks);
  board.element.role = "img";
  board.element.ariaLabel = describeStones(rows);
  return board.element;
}
