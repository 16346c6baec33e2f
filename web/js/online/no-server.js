// What the static site says in place of online play.

import { html } from "../dom.js";
import { t } from "../i18n/index.js";

export function noServerNote(what = t.refusals["needs-server"], instead = t.noServer.here) {
  return html(
    "div",
    { class: "no-server", role: "status" },
    html("p", {}, html("strong", {}, what)),
    html("p", {}, instead),
    html("p", {}, t.noServer.host, " ", html("code", {}, "dango --share")),
  );
}
