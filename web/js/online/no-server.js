// What the static site says in place of online play.

import { html } from "../dom.js";
import { t } from "../i18n/index.js";

export function noServerNote() {
  return html(
    "div",
    { class: "no-server", role: "status" },
    html("p", {}, html("strong", {}, t.refusals["needs-server"])),
    html("p", {}, t.noServer.here),
    html("p", {}, t.noServer.host, " ", html("code", {}, "dango --share")),
  );
}
