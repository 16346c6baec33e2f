// Reads a record of Go into the form that KataGo takes.

import { execFileSync } from "node:child_process";

/** @typedef {{ file: string, size: number, komi: number, rules: string, stones: string[][], moves: string[][] }} Game */

/** @type {(dango: string, file: string) => Game} */
export function readGame(dango, file) {
  const run = (/** @type {string[]} */ ...command) =>
    execFileSync(dango, [...command, file], { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] });
  const { size, komi } = JSON.parse(run("replay", "--json"));
  const { rules } = JSON.parse(run("score", "--json"));
  const vertex = (/** @type {string} */ point) =>
    point ? `${"ABCDEFGHJKLMNOPQRST"[point.charCodeAt(0) - 97]}${size - (point.charCodeAt(1) - 97)}` : "pass";

  /** @type {Game} */
  const game = { file, size, komi, rules, stones: [], moves: [] };
  let property = "";
  // In clean SGF the main line comes first, and ends at the first closing bracket.
  for (const [token, name, value] of run("convert").matchAll(/([A-Z]*)\[((?:\\.|[^\]\\])*)\]|\)/gs)) {
    if (token === ")") break;
    property = name || property;
    if (/^[BW]$/.test(property)) game.moves.push([property, vertex(value)]);
    if (!/^A[BWE]$/.test(property)) continue;
    if (property === "AE" || value.length !== 2 || game.moves.length > 0) {
      throw new Error(`${file}: only single set-up stones before the first move can be measured`);
    }
    game.stones.push([property[1], vertex(value)]);
  }
  return game;
}
