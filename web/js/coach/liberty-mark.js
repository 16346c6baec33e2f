// How the coach points at a group's last liberty: red where the learner may lose it, and green where they may win it.

/** @import { Color, GroupInAtari } from "api-types" */
/** @import { Mark } from "../board/marks.js" */
import { t } from "../i18n/index.js";

/** @type {(group: GroupInAtari, learner: Color) => Mark} */
export const libertyMark = ({ color, liberty }, learner) => ({
  kind: color === learner ? "open" : "better",
  at: liberty,
  spoken: t.coach.lastLiberty,
});
