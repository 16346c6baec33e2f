// Tells the player what happened, as a friend at the board would: without coordinates, and with "you".

/** @import { Color, LogEntry, Seats, View } from "api-types" */
import { opponent } from "../board/geometry.js";
import { t } from "../i18n/index.js";
import { describe, latestEntries, ownColor } from "./words.js";

/** @typedef {{ view: View, seats: Seats }} Viewer */
/** @typedef {"you" | "computer" | "opponent" | Color} Role Two at one screen, and spectators, go by the colours. */

/** @type {(viewer: Viewer, color: Color) => Role} */
export function roleOf({ view, seats }, color) {
  const own = ownColor(seats);
  if (color === view.setup.computer) return "computer";
  return own ? (own === color ? "you" : "opponent") : color;
}

/** @param {Viewer} viewer */
export const tellLastTurn = (viewer) =>
  latestEntries(viewer.view)
    .map((entry) => tell(viewer, entry))
    .join(" ");

/** @type {(viewer: Viewer, entry: LogEntry) => string} */
export function tell(viewer, entry) {
  const { event, by } = entry;
  const [who, other] = [roleOf(viewer, by), roleOf(viewer, opponent(by))];
  const words = t.story;
  switch (event.type) {
    case "stones": {
      const { verb, color, points, captured, lost } = event;
      const [owner, rival] = color === by ? [who, other] : [other, who];
      const deeds = {
        place: color === by ? words.placed : words.placedFor,
        remove: color === by ? words.removedOwn : words.removed,
        recolor: color === by ? words.stole : words.gave,
      };
      const isPlainCapture = captured > 0 && verb === "place" && color === by;
      return [
        !isPlainCapture && deeds[verb](who, points.length, other),
        captured > 0 && words.captured(owner, captured, rival),
        lost > 0 && t.log.lost(lost),
      ]
        .filter(Boolean)
        .join(" ");
    }
    case "idle":
      return words.idle[event.why](who);
    case "block":
      return words.block(who, other);
    case "round":
      return words.round(who, event.round);
    case "resume":
      return describe(entry);
    default:
      return words[event.type](who);
  }
}
