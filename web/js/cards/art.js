// The picture on a card: its shape on a piece of board, or an emblem for an action.

/** @import { CardView, Color } from "api-types" */
/** @import { Mark } from "./faces.js" */
import { cellsOfPicture, opponent } from "../board/geometry.js";
import { svg } from "../dom.js";
import { FACES } from "./faces.js";

/** @type {(color: Color, x: number, y: number) => SVGElement} */
const stone = (color, x, y) => svg("use", { href: `#stone-${color}`, x, y });

/**
 * @param {CardView} card
 * @param {Color} owner
 */
export function cardArt(card, owner) {
  if (card.picture) return shapeArt(card.picture, owner);
  return frame(
    3,
    FACES[card.id].emblem.flatMap((mark) => emblemPart(mark, owner)),
  );
}

/**
 * @param {Mark} mark
 * @param {Color} own
 */
function emblemPart(mark, own) {
  const other = opponent(own);
  if ("stones" in mark) {
    const color = { own, other, white: /** @type {const} */ ("w") }[mark.stones];
    return mark.at.map(([x, y]) => stone(color, x, y));
  }
  if ("text" in mark) {
    const [x, y] = mark.at;
    return [svg("text", { x, y, "font-size": mark.size, class: mark.look }, mark.text)];
  }
  const look = mark.look.replace("on-own", `on-${own}`).replace("on-other", `on-${other}`);
  return [svg("path", { d: mark.path, class: look, fill: look === "slate" && "url(#slate)" })];
}

/**
 * @param {string[]} picture
 * @param {Color} color
 */
function shapeArt(picture, color) {
  const [width, height] = [picture[0].length, picture.length];
  const [left, top] = [(1 - width) / 2, (1 - height) / 2];
  const side = Math.max(width, height, 3) + 0.5;
  const lines = [];
  for (let i = -4; i < 9; i++) lines.push(`M${left + i} -9V9M-9 ${top + i}H9`);
  const stones = cellsOfPicture(picture).map(({ x, y }) => stone(color, left + x, top + y));
  return frame(side, [svg("g", { class: "turnable" }, svg("path", { d: lines.join(""), class: "grid" }), stones)]);
}

/** @type {(side: number, parts: SVGElement[]) => SVGElement} */
function frame(side, parts) {
  return svg(
    "svg",
    { class: "card-art", viewBox: `${-side / 2} ${-side / 2} ${side} ${side}`, "aria-hidden": "true" },
    parts,
  );
}
