// Links to the screens, for the home page and the menu.

/** @import { IconName } from "./icons.js" */
import { hrefOf } from "../backend/index.js";
import { html } from "../dom.js";
import { t } from "../i18n/index.js";
import { icon } from "./icons.js";
import { currentPath } from "./navigation.js";

/** Where a learner goes on. */
export const NEXT_LESSON = "/path/next";

/** @satisfies {Record<keyof typeof t.screens, IconName>} */
const ICONS = {
  home: "play",
  lobby: "people",
  review: "graph",
  learn: "stones",
  path: "path",
  puzzles: "puzzle",
  sets: "open",
  editor: "picture",
  tutorial: "cards",
  rules: "book",
  gallery: "gallery",
  print: "printer",
  table: "phone",
  decks: "pencil",
  data: "download",
  player: "person",
  club: "school",
};

/** @typedef {keyof typeof ICONS} ScreenName A screen's folder, and the first part of its path. */

/** @type {Record<keyof typeof t.screenGroups, ScreenName[]>} */
export const GROUPS = {
  play: ["home", "lobby", "review", "data", "player", "club"],
  learn: ["path", "puzzles", "learn", "tutorial", "rules", "gallery"],
  paper: ["print", "table", "decks", "sets", "editor"],
};

/**
 * @param {ScreenName} screen
 * @param {string} [className]
 */
export function screenLink(screen, className) {
  const isHere = (currentPath().split("/")[1] || "home") === screen;
  const href = hrefOf(screen === "home" ? "/" : `/${screen}`);
  return html("a", { class: className, href, "aria-current": isHere && "page" }, t.screens[screen][0]);
}

/**
 * A link with its icon and, if wanted, a line about it.
 * @param {ScreenName} screen
 * @param {{ brief?: boolean }} [options]
 */
export function screenTile(screen, { brief = false } = {}) {
  const [name, about] = t.screens[screen];
  const tile = screenLink(screen, "place");
  tile.replaceChildren(
    icon(ICONS[screen]),
    html("span", {}, html("strong", {}, name), !brief && html("small", {}, about)),
  );
  return tile;
}
