// A card's example: the board before it is played, and after.

/** @import { CardExample } from "api-types" */
import { stoneAt } from "../board/geometry.js";
import { html } from "../dom.js";
import { galleryEn } from "../i18n/gallery-en.js";
import { galleryRu } from "../i18n/gallery-ru.js";
import { prefs } from "../prefs.js";
import { icon } from "../shell/icons.js";
import { boardPicture } from "./picture.js";

export const words = () => (prefs.language === "ru" ? galleryRu : galleryEn);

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
    board(words().before, before, previous),
    icon("next"),
    board(words().after, after, changed),
  );
}

/** @param {CardExample} example */
export function exampleCaption({ caption }) {
  return caption?.[prefs.language === "ru" ? "ru" : "en"] ?? words().shapeCaption;
}
