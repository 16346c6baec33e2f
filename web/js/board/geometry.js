// Between vertices such as "C3", the rows of a board, and places on the screen.

/** @import { Color } from "api-types" */

/** @typedef {{ x: number, y: number }} Cell A point counted from the top left. */

export const COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

/** @type {(cell: Cell, size: number) => string} */
export const vertexOf = ({ x, y }, size) => `${COLUMNS[x]}${size - y}`;

/** @type {(vertex: string, size: number) => Cell} */
export const cellOf = (vertex, size) => ({ x: COLUMNS.indexOf(vertex[0]), y: size - Number(vertex.slice(1)) });

/** @type {(color: Color) => Color} */
export const opponent = (color) => (color === "b" ? "w" : "b");

/**
 * @param {string[]} rows
 * @param {string} vertex
 * @returns {Color | null}
 */
export function stoneAt(rows, vertex) {
  const { x, y } = cellOf(vertex, rows.length);
  return rows[y][x] === "X" ? "b" : rows[y][x] === "O" ? "w" : null;
}

/** @param {number} size */
export function allVertices(size) {
  return Array.from({ length: size * size }, (_, i) => vertexOf({ x: i % size, y: Math.floor(i / size) }, size));
}

/**
 * The stones of a card's picture.
 * @param {string[]} picture
 * @returns {Cell[]}
 */
export function cellsOfPicture(picture) {
  return picture.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "X" ? [{ x, y }] : [])));
}

/**
 * @param {number} size
 * @returns {Cell[]}
 */
export function starPoints(size) {
  const near = size < 13 ? 2 : 3;
  const middle = (size - 1) / 2;
  const hasMiddle = Number.isInteger(middle);
  const lines = size < 7 ? [] : [near, size - 1 - near, ...(hasMiddle && size >= 15 ? [middle] : [])];
  const crossings = lines.flatMap((x) => lines.map((y) => ({ x, y })));
  return hasMiddle && size < 15 ? [...crossings, { x: middle, y: middle }] : crossings;
}
