// A game's links, and the proof of its deal.

/** @import { DealView, Seats } from "api-types" */
import { hrefOf } from "../backend/index.js";
import { html, update } from "../dom.js";
import { t } from "../i18n/index.js";
import { button, openDialog } from "../shell/widgets.js";
import * as online from "./api.js";
import { explainOnline } from "./errors.js";
import { linkBox } from "./link-box.js";
import { takeSeatsBack, tokensOf } from "./seats.js";

/**
 * @param {string} id
 * @param {Seats} seats
 */
export function showLinks(id, seats) {
  const { share } = t.online;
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

/** Takes the place of the links where there is no server. */
export function showNoLinks() {
  const toData = html("a", { class: "button", href: hrefOf("/data") }, t.screens.data[0]);
  openDialog(t.noServer.title, html("p", {}, t.noServer.noLink), html("div", { class: "buttons" }, toData));
}

/**
 * The link that plays from another device and, for the seat's owner, the button that switches it off.
 * @type {(id: string, seats: Seats) => Promise<void>}
 */
export async function showPrivateLink(id, seats) {
  const { share } = t.online;
  const content = html("div", { class: "private-link" });
  const problem = html("p", { class: "note bad", role: "alert" });
  openDialog(share.moveSeat, content, problem);

  const takeBack = async () => {
    takeBackButton.disabled = true;
    try {
      await takeSeatsBack(id, seats);
      update(content, html("p", { class: "note good", role: "status" }, share.takenBack));
      update(problem);
    } catch (error) {
      update(problem, explainOnline(error));
      takeBackButton.disabled = false;
    }
  };
  const takeBackButton = button("take-seat-back", share.takeBack, takeBack);

  try {
    const links = await Promise.all(tokensOf(seats).map((token) => online.seatLink(id, token)));
    const fragment = new URLSearchParams(links.map(({ token }) => ["seat", token]));
    update(
      content,
      html("p", {}, share.keepPrivate),
      linkBox(`/game/${id}#${fragment}`, share.privateLink),
      links.every((link) => link.can_take_back) ? takeBackButton : html("p", { class: "note" }, share.notYours),
    );
  } catch (error) {
    update(problem, explainOnline(error));
  }
}

/** @param {DealView} deal */
export function showDeal({ hash, seed }) {
  const { deal } = t.online;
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
