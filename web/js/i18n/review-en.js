// The review in English.

/** @import { Color } from "api-types" */
import { en } from "./en.js";

export const reviewEn = {
  title: "Review",
  drop: "Drop an SGF, GIB, NGF or UGF file here.",
  chooseFile: "Choose a file",
  paste: "Or paste a record",
  open: "Open",
  backToRecord: "Back to the last record",
  keptRecords: "Records in this browser",
  untitled: "Untitled record",
  hasEdits: "with your edits",
  remove: "Remove",
  removeQuestion: "Remove this record with your variations and comments?",
  /** @param {number} games */
  lostGames: (games) => `Games that can't be read, and that Save SGF leaves out: ${games}. Keep the original file.`,
  /** @param {number} games */
  whichGame: (games) => `This file has ${games} games. Show number`,
  warnings: "Warnings about the record",

  steps: { first: "To the start", back: "Back", next: "Forward", last: "To the end" },
  slider: "Move",
  start: "The start",
  position: "Position",
  /** @param {number} number */
  move: (number) => `Move ${number}`,
  tryByClicking: "Step through the game, or play on the board to try a move of your own.",
  tryMove: "Try another move",
  chooseCard: "Choose the card to draw.",
  blockFirst: "Block the first move",
  returnToGame: "Back to the game",
  showsNumbers: "Move numbers",
  showsOwners: "Who owns what",

  comment: "Comment",
  commentLabel: "On this position",
  save: "Save",
  playOn: "Play on",
  playOnTitle: "Play on from here",
  undo: "Undo edit",
  discard: "Discard edits",
  discardQuestion: "Discard your variations and comments in this game?",
  notKept: "This browser has no room to keep this record. To keep your edits, save the SGF.",
  saveRecord: "Save SGF",
  saveDiagram: "Diagram",
  openAnother: "Open another",

  analysis: "Analysis",
  analyse: "Analyse the game",
  goOn: "Go on",
  stop: "Pause",
  aboutGo: "See who led, who owned what, and which moves cost the most.",
  aboutDango: "See who led, which moves cost the most, and how much was luck.",
  graph: "The lead through the game",
  /** @type {(color: Color, points: string) => string} */
  lead: (color, points) => `${en.common.colors[color]} leads by about ${points} here.`,
  luck: "Luck of the draw",
  skill: "Skill of the play",
  luckCaption:
    "In points, as the computer estimates them. Skill is measured against its own best play, which scores 0.",
  /** @type {(luck: string, skill: string) => string} */
  split: (luck, skill) => `Luck ${luck}, skill ${skill}.`,
  costliest: "The costliest moves",
  noMistakes: "The computer found no costly move.",
  /** @param {string} move */
  better: (move) => `Better: ${move}`,
  /** @type {(move: string, points: string) => string} */
  betterBy: (move, points) => `Better by about ${points}: ${move}.`,
  pass: "pass",
  block: "a block",
  freeCard: "the Free card",

  refusals: {
    "too-large": "The browser opens files of up to 4 MB. The command “dango convert” reads larger ones.",
    "record-too-long": "This record has too many games, moves, variations or marks for the browser.",
    "opening-too-long": "This game is too long to play on from here. Choose an earlier move.",
    "no-such-node": "This variation has been removed in another tab.",
    "unreadable-game": "That game of the file can't be read.",
    "no-such-record": "The file has no game of that number.",
  },
};
