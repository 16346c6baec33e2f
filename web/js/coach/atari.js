// Sorts the stones that the server says are in atari into groups, to speak of them.

/** @import { Color } from "api-types" */
import { neighborsOf, stoneAt } from "../board/geometry.js";

/** @typedef {{ color: Color | null, stones: string[], liberty: string }} Threatened */

/**
 * @param {string[]} rows
 * @param {string[]} inAtari
 * @returns {Threatened[]} The largest first.
 */
export function groupsInAtari(rows, inAtari) {
  /** @type {Threatened[]} */
  const groups = [];
  for (const first of inAtari) {
    if (groups.some(({ stones }) => stones.includes(first))) continue;
    const color = stoneAt(rows, first);
    const stones = new Set([first]);
    let liberty = "";
    for (const stone of stones) {
      for (const next of neighborsOf(stone, rows.length)) {
        if (stoneAt(rows, next) === color) stones.add(next);
        else if (!stoneAt(rows, next)) liberty = next;
      }
    }
    groups.push({ color, stones: [...stones], liberty });
  }
  return groups.sort((a, b) => b.stones.length - a.stones.length);
}
