// Lets a teacher's club follow the review.

/** @import { Exhibit } from "api-types" */
/** @import { ReviewScreen } from "./screen.js" */
/** @import { Study } from "./study.js" */
import { moveMarks } from "../board/marks.js";
import { presenter } from "../club/showing.js";
import { loadStyles } from "../shell/styles.js";

/**
 * Gives the function to call when the study has changed, if the player teaches.
 * @type {(study: Study, screen: ReviewScreen, signal: AbortSignal) => Promise<(() => void) | undefined>}
 */
export async function offerToPresent(study, screen, signal) {
  /** @returns {Exhibit} */
  function position() {
    const [board, { log, comment }] = [study.tree.rowsAt(study.node), study.tree.node(study.node)];
    const marked = log.flatMap((entry) => moveMarks(entry, board)).filter(({ kind }) => kind === "last");
    // The server cuts the caption shorter still, and takes no long request.
    const caption = [...(comment ?? "")].slice(0, 1000).join("");
    return { type: "position", board, marked: marked.map(({ at }) => at), caption };
  }
  await loadStyles(["club"]);
  const switches = presenter(position, signal);
  if (switches) screen.element.querySelector(".extras")?.prepend(switches.element);
  return switches?.changed;
}
