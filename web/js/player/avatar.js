// A player's initials in a circle, so that a child sees at a glance whose screen it is.

import { html } from "../dom.js";
import { icon } from "../shell/icons.js";

const COLOURS = 6;

/** @param {{ id: string, name: string } | null | ""} player */
export function avatar(player) {
  if (!player) return html("span", { class: "avatar" }, icon("person"));
  const initials = player.name.split(" ", 2).map((word) => [...word][0]?.toUpperCase());
  const colour = Number.parseInt(player.id.slice(0, 4), 16) % COLOURS;
  return html("span", { class: "avatar", "data-colour": colour, "aria-hidden": "true" }, initials.join(""));
}
