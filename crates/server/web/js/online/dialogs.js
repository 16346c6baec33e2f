// A game's links, and the proof of its deal.

/** @import { DealView, Seats } from "api-types" */
import { html } from "../dom.js";
import { button, openDialog } from "../shell/widgets.js";
import { linkBox } from "./link-box.js";
import { privatePath, tokensOf } from "./seats.js";
import { words } from "./words.js";

/**
 * @param {string} id
 * @param {Seats} seats
 */
export function showLinks(id, seats) {
  const { share } = words();
  const moveSeat = () => {
    dialog.close();
    showPrivateLink(id, seats);
  };
  const dialog = openDialog(
    share.title,
    html("p", {}, share.toWatch),
    linkBox(`/game/${id}`, share.title),
    tokensOf(seats).length > 0 && button("move-seat", share.moveSeat, moveSeat, { icon: "phone" }),
  );
}

/** @type {typeof showLinks} */
export function showPrivateLink(id, seats) {
  const { share } = words();
  openDialog(share.moveSeat, html("p", {}, share.keepPrivate), linkBox(privatePath(id, seats), share.privateLink));
}

/** @param {DealView} deal */
export function showDeal({ hash, seed }) {
  const { deal } = words();
  openDialog(
    deal.title,
    html("p", {}, deal.about),
    html(
      "dl",
      { class: "deal" },
      html("dt", {}, deal.hash),
      html("dd", {}, html("code", {}, hash)),
      html("dt", {}, deal.seed),
      html("dd", {}, seed ? html("code", {}, seed) : deal.seedIsSecret),
    ),
    html("p", {}, deal.howToCheck, " ", html("code", {}, "dango verify game.sgf")),
  );
}
