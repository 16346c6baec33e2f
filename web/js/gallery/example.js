// A card's example: the board before it is played, and after.

/** @import { CardExample } from "api-types" */
import { stoneAt } from "../board/geometry.js";
import { html } from "../dom.js";
import { inLanguage, t } from "../i18n/index.js";
import { icon } from "../shell/icons.js";
import { boardPicture } from "./picture.js";

/** @param {CardExample} example */
export function exampleBoards({ before, after, previous, changed }) {
  /** @type {(name: string, rows: string[], points: string[]) => HTMLElement} */
  const board = (name, rows, points) =>
    html(
      "figure",
      {},
      html("figcaption", {}, name),
      boardPicture(
        rows,
        points.map((at) => ({ kind: stoneAt(rows, at) ? "last" : "vacated", at })),
      ),
    );
  return html(
    "div",
    { class: "example" },
    board(t.gallery.before, before, previous),
    icon("next"),
    board(t.gallery.after, after, changed),
  );
}

/** @param {CardExample} example */
export function exampleCaption({ caption }) {
  return inLanguage(caption) || t.gallery.shapeCaption;
}
