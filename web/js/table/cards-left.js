// The cards that each side has yet to draw in this round.

/** @import { RealView } from "api-types" */
import { html } from "../dom.js";
import { namesOfMissed } from "../even/handicap.js";
import { trackerItems } from "../game/tracker.js";
import { t } from "../i18n/index.js";
import { openDialog } from "../shell/widgets.js";

/** @param {RealView} view */
export function showWhatIsLeft({ deck, pile }) {
  openDialog(
    t.game.tracker,
    html("p", { class: "note" }, t.paper.table.aboutLeft),
    html("p", { class: "note" }, namesOfMissed(deck)),
    html("div", { class: "tracker table-left" }, html("ul", {}, trackerItems({ deck, state: { pile } }, "b"))),
  );
}
