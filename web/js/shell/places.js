// The map of the app, for the home page and the menu.

import { hrefOf } from "../backend/index.js";
import { html } from "../dom.js";
import { t } from "../i18n/index.js";
import { icon } from "./icons.js";
/** @import { IconName } from "./icons.js" */
import { currentPath } from "./navigation.js";

/** @satisfies {Record<keyof typeof t.places, IconName>} */
const ICONS = {
  home: "play",
  lobby: "people",
  review: "graph",
  learn: "stones",
  tutorial: "cards",
  rules: "book",
  gallery: "gallery",
  print: "printer",
  table: "phone",
  decks: "pencil",
  data: "download",
};

/** @typedef {keyof typeof ICONS} Place A screen's folder, and the first part of its path. */

/** @type {Record<keyof typeof t.placeGroups, Place[]>} */
export const GROUPS = {
  play: ["home", "lobby", "review", "data"],
  learn: ["learn", "tutorial", "rules", "gallery"],
  paper: ["print", "table", "decks"],
};

/**
 * @param {Place} place
 * @param {string} [className]
 */
export function placeLink(place, className) {
  const isHere = (currentPath().split("/")[1] || "home") === place;
  const href = hrefOf(place === "home" ? "/" : `/${place}`);
  return html("a", { class: className, href, "aria-current": isHere && "page" }, t.places[place][0]);
}

/**
 * A link with its icon and, if wanted, a line about it.
 * @param {Place} place
 * @param {{ brief?: boolean }} [options]
 */
export function placeTile(place, { brief = false } = {}) {
  const [name, about] = t.places[place];
  const tile = placeLink(place, "place");
  tile.replaceChildren(
    icon(ICONS[place]),
    html("span", {}, html("strong", {}, name), !brief && html("small", {}, about)),
  );
  return tile;
}
