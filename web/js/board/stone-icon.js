// A stone in a line of text.

/** @import { Color } from "api-types" */
import { svg } from "../dom.js";
import { t } from "../i18n/index.js";

/** @param {Color} color */
export function stoneIcon(color) {
  return svg(
    "svg",
    { class: "stone-icon", viewBox: "-.55 -.55 1.2 1.2", role: "img", "aria-label": t.common.colors[color] },
    svg("use", { href: `#stone-${color}` }),
  );
}
