// One card in a dialog, with an example of what it does.

/** @import { CardView, Color } from "api-types" */
import { request } from "../api.js";
import { hrefOf } from "../backend/index.js";
import { html, update } from "../dom.js";
import { explain, t } from "../i18n/index.js";
import { currentPath } from "../shell/navigation.js";
import { loadStyles } from "../shell/styles.js";
import { openDialog } from "../shell/widgets.js";
import { cardFace, cardName, cardRule } from "./card.js";

/**
 * Shows a card large enough to read.
 * @param {CardView} card
 * @param {Color} owner
 */
export function showCard(card, owner) {
  const example = html("div", { class: "close-up-example" });
  openDialog(
    cardName(card),
    html(
      "div",
      { class: "card-close-up" },
      cardFace(card, owner),
      html("p", { class: "visually-hidden" }, cardRule(card)),
    ),
    example,
  );
  exampleOf(card).then(
    (parts) => update(example, parts),
    (error) => update(example, html("p", { class: "note" }, explain(error))),
  );
}

/** @param {CardView} card */
async function exampleOf({ id, picture }) {
  const [example, { exampleBoards, exampleCaption }] = await Promise.all([
    request("gallery/example", { body: picture ? { picture } : { id } }),
    import("../gallery/example.js"),
    loadStyles(["gallery"]),
  ]);
  const isElsewhere = !currentPath().startsWith("/gallery");
  return [
    exampleBoards(example),
    html("p", { class: "note" }, exampleCaption(example)),
    isElsewhere && html("a", { class: "button", href: hrefOf(`/gallery#${id}`) }, t.screens.gallery[0]),
  ];
}
