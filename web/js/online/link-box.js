// A link to hand to someone: as text to copy or share, and as a QR code.

import { html, svg, update } from "../dom.js";
import { t } from "../i18n/index.js";
import { button } from "../shell/widgets.js";
import * as online from "./api.js";

/** The light margin that a scanner needs, in modules. */
const QUIET_ZONE = 4;

/** The origin to put into a link for another device, and whether none can reach it. */
export async function reachableOrigin() {
  const { origin, local_only } = await online.address();
  // Behind a proxy, the server listens on loopback and is reachable all the same.
  return { origin: origin ?? location.origin, isLocalOnly: local_only && online.isThisComputer(location) };
}

export const localOnlyNote = () => [t.online.link.localOnly, html("code", {}, "dango --share")];

/**
 * @param {string} path
 * @param {string} label
 */
export function linkBox(path, label) {
  const text = html("input", { name: "link", readonly: true, "aria-label": label, onfocus: () => text.select() });
  const status = html("p", { class: "note good", role: "status" });
  const picture = html("div", { class: "qr-place" });
  const warning = html("p", { class: "local-only" });
  text.value = location.origin + path;

  const copy = async () => update(status, (await copyFrom(text)) ? t.online.link.copied : t.online.link.copyByHand);
  // It also fails when the player closes the share sheet, which needs no message.
  const share = () => navigator.share({ url: text.value }).catch(() => {});

  async function makeReachable() {
    const { origin, isLocalOnly } = await reachableOrigin();
    text.value = origin + path;
    if (isLocalOnly) update(warning, localOnlyNote());
    update(picture, qrPicture((await online.qrCode(text.value)).rows));
  }
  // Without the server's help, the address of this page is the best guess, and has no QR code.
  makeReachable().catch(() => {});

  return html(
    "div",
    { class: "link-box" },
    picture,
    html("div", { class: "field" }, text),
    html(
      "div",
      { class: "buttons" },
      button("copy", t.online.link.copy, copy, { look: "primary", icon: "link" }),
      "share" in navigator && button("share-link", t.online.link.share, share, { icon: "share" }),
    ),
    status,
    warning,
  );
}

/**
 * @param {HTMLInputElement} field
 * @returns {Promise<boolean>} If false, the text is left selected.
 */
async function copyFrom(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page on plain HTTP, as on a club's network, has no Clipboard API.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}

/** @param {string[]} rows */
export function qrPicture(rows) {
  const side = rows.length + 2 * QUIET_ZONE;
  const modules = rows.flatMap((row, y) => [...row].map((module, x) => (module === "X" ? `M${x} ${y}h1v1h-1z` : "")));
  return svg(
    "svg",
    {
      class: "qr",
      viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`,
      role: "img",
      "aria-label": t.online.link.qr,
    },
    svg("path", { d: modules.join("") }),
  );
}
