// The picture on a card: its shape on a piece of board, or an emblem for an action.

/** @import { CardView, Color } from "api-types" */
import { cellsOfPicture, opponent } from "../board/geometry.js";
import { svg } from "../dom.js";

/** @type {(color: Color, x: number, y: number) => SVGElement} */
const stone = (color, x, y) => svg("use", { href: `#stone-${color}`, x, y });

/** @type {(d: string, look?: string) => SVGElement} */
const path = (d, look = "line") => svg("path", { d, class: look });

/** @type {(words: string, size: number, x?: number, y?: number) => SVGElement} */
const text = (words, size, x = 0, y = 0) => svg("text", { x, y, "font-size": size }, words);

const SCATTERED = [
  [[0, 0]],
  [
    [-0.62, 0],
    [0.62, 0],
  ],
  [
    [0, -0.58],
    [-0.66, 0.52],
    [0.66, 0.52],
  ],
];

/**
 * @param {number} count
 * @param {Color} color
 * @param {"plus" | "cross"} sign
 */
function signedStones(count, color, sign) {
  return SCATTERED[count - 1].flatMap(([x, y]) => [
    stone(color, x, y),
    sign === "plus"
      ? path(`M${x - 0.2} ${y}h.4M${x} ${y - 0.2}v.4`, `sign on-${color}`)
      : path(`M${x - 0.2} ${y - 0.2}l.4.4m0-.4l-.4.4`, "sign removed"),
  ]);
}

/** @type {Record<string, ((own: Color, other: Color) => SVGElement[]) | undefined>} */
const EMBLEMS = {
  "place-3": (own) => signedStones(3, own, "plus"),
  "place-2": (own) => signedStones(2, own, "plus"),
  "any-move": (own) => signedStones(1, own, "plus"),
  "remove-own-3": (own) => signedStones(3, own, "cross"),
  "remove-opponent-3": (_, other) => signedStones(3, other, "cross"),
  "place-opponent-3": (_, other) => signedStones(3, other, "plus"),
  "miss-turn": () => [path("M0-1a1 1 0 1 0 .01 0M-.28-.4v.8m.56-.8v.8")],
  "free-card": () => [
    path("M-.55-1.05h-.4v1.6h.4M-.55-1.05h.75v.4"),
    path("M-.35-.6h1.3v1.7h-1.3z", "solid"),
    svg("g", { class: "reversed" }, text("+1", 0.85, 0.3, 0.27)),
  ],
  "free-block": () => [
    path("M0-1.1.9-.75V0C.9.55.5.9 0 1.15-.5.9-.9.55-.9 0v-.75z", "solid"),
    path("M-.42-.05h.84", "line reversed"),
  ],
  double: () => [text("×2", 1.9)],
  alternative: () => [
    stone("w", 0, 0),
    svg("path", { d: "M0-.475a.475.475 0 0 0 0 .95z", fill: "url(#slate)" }),
    path("M-.98-.2A1 1 0 0 1 .8-.6m.05-.45L.8-.6.35-.65M.98.2A1 1 0 0 1-.8.6m-.05.45L-.8.6l.45.05"),
  ],
  replace: (own, other) =>
    [-0.58, 0.58].flatMap((y) => [
      stone(other, -0.85, y),
      path(`M-.22 ${y}h.42m-.16-.17l.17.17-.17.17`, "line thin"),
      stone(own, 0.85, y),
    ]),
};

/**
 * @param {CardView} card
 * @param {Color} owner
 */
export function cardArt(card, owner) {
  if (card.picture) return shapeArt(card.picture, owner);
  return frame(3, EMBLEMS[card.id]?.(owner, opponent(owner)) ?? []);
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
  return frame(side, [svg("g", { class: "turnable" }, path(lines.join(""), "grid"), stones)]);
}

/** @type {(side: number, parts: SVGElement[]) => SVGElement} */
function frame(side, parts) {
  return svg(
    "svg",
    { class: "card-art", viewBox: `${-side / 2} ${-side / 2} ${side} ${side}`, "aria-hidden": "true" },
    parts,
  );
}
