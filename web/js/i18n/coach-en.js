// The coach in English.

/** @import { Color, CountView } from "api-types" */
/** @import { Threatened } from "../coach/atari.js" */

/** @type {(group: Threatened) => string} */
const subject = ({ stones }) =>
  stones.length === 1 ? `stone at ${stones[0]} is` : `${stones.length} stones at ${stones[0]} are`;

export const coachEn = {
  coach: "Coach",
  lastLiberty: "last liberty",
  tips: [
    "Start near a corner, on the third line from the edge: territory is easiest to surround there.",
    "Keep your stones close enough to connect. A connected group shares its liberties.",
    "Before each move, count the liberties of the stones that touch. I will tell you about any atari.",
    "Build your walls right up to the edge of the board, so that nobody can walk in.",
    "Look for gaps in your borders, and don’t fill your own territory. I will say when it is time to pass.",
  ],
  /** @param {Threatened} group */
  inDanger: (group) =>
    `Careful: your ${subject(group)} in atari. The last liberty is ${group.liberty}; see if playing there gains more.`,
  /** @param {Threatened} group */
  trapped: (group) => `Your ${subject(group)} in atari, with nowhere to run.`,
  /** @param {Threatened} group */
  canCapture: (group) => `The computer’s ${subject(group)} in atari: play ${group.liberty} to capture.`,
  /** @param {Threatened} group */
  koFirst: (group) => `The computer’s ${subject(group)} in atari, but this is a ko: play elsewhere first.`,
  stillOpen: "The computer passed, but the borders are still open at the circles. Close them before you pass.",
  /** @param {string} point */
  oneMore: (point) => `The borders are closed, and the game is nearly over. I would still play ${point}.`,
  timeToPass: "The borders are closed and no move gains anything. It is time to pass.",
  /** @type {(sides: CountView["sides"], pupil: Color, hasDead: boolean) => string} */
  count: (sides, pupil, hasDead) =>
    [
      "Each empty point that one side alone surrounds scores one, and so does each prisoner.",
      hasDead && "Faded stones could not escape, so they are prisoners too.",
      `White adds ${sides.w.komi} komi for moving second.`,
      `That makes ${sides[pupil].total} for you and ${sides[pupil === "b" ? "w" : "b"].total} for the computer.`,
    ]
      .filter(Boolean)
      .join(" "),
  won: "Well played! You have won a real game of Go. Play another, or try it with cards.",
  lost: "You have played a whole game of Go. Everyone loses their first few: play another, or try it with cards.",
};
