// The lesson's and the tutorial's screens, in English. The exercises' own words are in their files.

/** @import { CountTerms } from "api-types" */
import { counted } from "./en.js";

/** @param {number} count */
const liberties = (count) => `${count} ${count === 1 ? "liberty" : "liberties"}`;

export const learnEn = {
  learn: {
    about: "Seven rules, and one thing more. You learn each by doing it on a board, and then you play your first game.",
    game: "Your first game",
    gameAbout: "On 9×9, against a gentle opponent. A coach points out atari, and says when to pass.",
    title: "You can play Go!",
    start: "Play your first game",
    adviceTitle: "Take these with you",
    advice: [
      ["Corners first", "A corner has two walls already. Begin on the third or fourth line from the edge."],
      ["Look for atari", "Before each move, check your groups, and then White’s."],
      ["Stay connected", "One big group needs two eyes. Three small ones need six."],
      ["Lose cheerfully", "Everyone loses their first games. Play them quickly, and try things."],
    ],
  },
  tutorial: {
    about: "Go, with a card for every move. Try a shape and all twelve actions, and meet the game’s two surprises.",
    game: "Advice, and a game",
    gameAbout: "On 9×9 with the short deck, against a gentle opponent.",
    title: "You can play Dango!",
    start: "Play Dango",
    adviceTitle: "Advice from the 1996 rules",
    advice: [
      [
        "“A good stone is a dead stone”",
        "Capture more than two stones as soon as you can. No group is safe until the end.",
      ],
      ["Play solidly", "Build an outpost rather than a wide framework. Shapes are better early, and actions late."],
      ["Remember the cards", "Know what both sides have left, and plan with the shapes that can still come."],
      ["Fear Replace", "It is strongest in a settled position, and after a Double it usually decides the game."],
      ["Keep a Free block for a disaster", "But a card that you hold into the second round is not dealt again."],
      ["Watch the piles run out", "From then on it is ordinary Go, and that moment often decides the game."],
      ["Play Go too", "Too much Dango makes your Go careless."],
    ],
  },

  begin: "Begin",
  resume: "Continue",
  toTheGame: "On to the game",
  startOver: "Start over",
  startOverQuestion: "Forget what you have solved?",
  /** @type {(solved: number, all: number) => string} */
  progress: (solved, all) => (solved > 0 ? `${solved} of ${all} solved` : counted(all, "exercise")),
  /** @param {number} count */
  unsolved: (count) => `${counted(count, "exercise")} still to solve`,
  contents: "All chapters",
  exercises: "Exercises of this chapter",
  /** @type {(number: number, isSolved: boolean) => string} */
  exercise: (number, isSolved) => `Exercise ${number}${isSolved ? ", solved" : ""}`,

  howTo: {
    stone: "Choose a point on the board.",
    stoneOrPass: "You may play a stone, or pass.",
    points: "Choose a point to mark it, and again to clear it.",
    stones: "Choose a stone to mark it, and again to clear it.",
  },
  /** @type {(terms: CountTerms, forBoth: boolean) => string} */
  terms: ({ prisoners, komi }, forBoth) =>
    forBoth
      ? `Prisoners: Black has ${prisoners.b}, White ${prisoners.w}. Komi is ${komi}.`
      : `Stones that Black captured in play: ${prisoners.b}.`,
  score: "Black’s points",
  check: "Check",
  right: "Yes!",
  wrong: "Not quite.",
  next: "Next",
  again: "Try again",
  hint: "Hint",
  showMe: "Show me",
  likeThis: "Like this.",
  yourTurn: "Now you try",
  skip: "Skip",
  marks: {
    chosen: "marked",
    cleared: "no longer marked",
    liberty: "liberty",
    wrong: "marked wrongly",
    forbidden: "forbidden",
  },

  mistakes: /** @satisfies {Record<string, (number: number) => string>} */ ({
    liberties: (count) => `That leaves ${liberties(count)}.`,
    apart: () => "The marked stones are not one group. Stones join only along the lines.",
    cut: () => "White gets there first, and cuts your stones apart.",
    "not-captured": () => "The marked stones can still breathe.",
    escaped: () => "That gives White time to help the marked stones.",
    lost: () => "The marked stones are captured.",
    "one-eye": () => "White takes the key point, and there is no room for two eyes.",
    lives: () => "White has two eyes, and lives.",
    territory: (count) =>
      count === 0 ? "The fence is still open, and White walks in." : `That fences in only ${counted(count, "point")}.`,
    allowed: () => "That move is allowed: see, the stone can breathe.",
    "no-gain": () =>
      "That stone gains nothing. In your territory it fills a point of your own, and in White’s it dies.",
    "no-liberty": () => "A cross is no liberty. A liberty is an empty point, one step away along a line.",
    "still-breathes": (count) =>
      `White has filled all your marks, and ${liberties(count)} ${count === 1 ? "is" : "are"} still left.`,
    "other-group": () => "A stone with a cross is not in this group. No line of its own colour leads to it.",
    "no-atari": (count) => `That group is not in atari: it has ${liberties(count)}.`,
    occupied: () => "There is a stone there. Mark only empty points.",
    "no-territory": () => "A cross is not Black’s territory: only empty points inside the black fence count.",
    alive: () => "That group is alive: it has two eyes, or room to make them.",
    missed: (count) => `Right so far, but there ${count === 1 ? "is" : "are"} ${count} more to find.`,
    miscounted: () => "Let us count together.",
  }),

  /** @type {Record<string, string | undefined>} */
  refusals: {
    "too-large": "A lesson file has at most 64 KB.",
    "too-hard": "This position has too many moves to try.",
  },

  teacher: {
    title: "For teachers",
    about:
      "Each chapter is a text file. Download one, change its words and positions in any editor, and open it here. You name the goal, and the rules find the right answers.",
    files: "Chapter files",
    open: "Open a lesson file",
    /** @type {(line: number, cause: string) => string} */
    atLine: (line, cause) => `Line ${line}: ${cause}.`,
  },

  /** @type {Record<string, ((subject: string) => string) | undefined>} The server words these in English itself. */
  faults: {},
};
