// Printing, the real board and own decks, in English.

/** @import { DeckLimits } from "api-types" */
import { counted } from "./en.js";

/** @typedef {(side: string, card: string) => string} Told */
/** @typedef {(side: string) => string} Offered */

export const paperEn = {
  print: {
    about: "Cards for both players, the rules and a board: all that a club needs to play tonight.",
    language: "Language of the cards",
    paper: "Paper",
    backs: "With backs",
    /** @type {(cards: number, sheets: number) => string} */
    sheets: (cards, sheets) => `Two decks of ${counted(cards, "card")} on ${sheets} sheets, and a page of rules.`,
    actualSize: "Print at 100%, not “fit to page”.",
    duplex: "Print on both sides, flipped on the long edge.",
    noBacks: "Use thick paper or card sleeves.",
    /** @param {string} characters */
    unprintable: (characters) =>
      `The cards’ font lacks these characters, so each is printed as a question mark: ${characters}`,
    downloadCards: "Download the cards (PDF)",
    ready: "The PDF is downloaded.",
    extras: "More to print",
    items: {
      rules: ["The rules", "Go and Dango on one page."],
      "pack-table": ["Table for ordinary cards", "Play with two 36-card packs, six to ace. Nothing to cut out."],
      "board-9": ["9×9 board", "For ordinary stones, on one sheet."],
      "board-13": ["13×13 board", "For ordinary stones, on two sheets to tape together."],
      "small-board-13": ["Small 13×13 board", "For buttons or beans up to 15 mm, on one sheet."],
    },
    largerThanPack: "A pack has 36 cards, and this deck has more.",
  },

  table: {
    about: "Lay the phone beside your board. It deals for both players and remembers the cards; you place the stones.",
    /** @param {string} komi */
    reminder: (komi) => `Black starts. White gets ${komi} komi.`,
    replaces: "A new game replaces the one under way.",
    notOpened: "The game under way could not be opened. Try again, or start a new one.",
    notKept: "This browser can’t save the game, so don’t reload or close the page.",
    start: "Shuffle and start",
    backToGame: "Back to the game under way",
    firstDraw: "The cards are shuffled. Black starts.",
    /** @type {Record<"draw" | "play" | "free" | "block", Told>} */
    tapped: {
      draw: (side, card) => `${side} drew “${card}”.`,
      play: (side) => `${side} made an ordinary move.`,
      free: (side) => `${side} makes two moves in a row.`,
      block: (side) => `${side} cancels the opponent’s move.`,
    },
    /** @type {Record<"draw" | "play" | "free" | "block", Offered>} */
    taps: {
      draw: (side) => `${side}: draw a card`,
      play: (side) => `${side} has played a stone or passed`,
      free: (side) => `${side}: Free card`,
      block: (side) => `${side}: Free block`,
    },
    /** @type {Offered} */
    drawAgain: (side) => `${side}: draw the card to double`,
    doubledShape: "Double: put the shape down twice, as one move.",
    /** @param {number} stones */
    doubledStones: (stones) => `Double: ${stones} stones instead of ${stones / 2}, as one move.`,
    secondDouble: "Of two Doubles in a row, the first is lost.",
    takeBack: "Put the stones and prisoners back as they were. It cancels one move, which must have changed the board.",
    ordinaryGo: "The cards have run out: play ordinary Go until two passes in a row, then count.",
    /** @param {number} cards */
    cardsLeft: (cards) => (cards === 0 ? "No cards left" : counted(cards, "card")),
    held: "Held cards",
    left: "Cards left",
    aboutLeft: "A black or a white dot: that player has yet to draw the card in this round.",
    newGame: "New game",
    undone: "Taken back.",
    stone: "stone",
    gap: "gap",
    /** @param {string} rows */
    rows: (rows) => `Row by row: ${rows}.`,
  },

  list: {
    about:
      "The game’s original shapes are not on record, and clubs have their own. Draw yours, then play with them or print them.",
    missing: "No such deck here",
    chooseAnother: "Another deck",
    lost: "This browser has no deck at that address. To share a deck, save it as a file.",
    yours: "Your decks",
    startFrom: "Start a new deck from",
    actionsOnly: "Actions only (12)",
    myDeck: "My deck",
    fromFile: "Open a deck file",
    aboutFiles: "A deck that somebody saved here, or a TOML file written by hand.",
    open: "Choose a file",
  },

  editor: {
    title: "Deck editor",
    allDecks: "All decks",
    name: "Name of the deck",
    play: "Play",
    atBoard: "Real board",
    print: "Print",
    saveFile: "Save as a file",
    /** @type {(cards: number, most: number) => string} */
    total: (cards, most) => `${counted(cards, "card")}, of at most ${most}`,
    /** @param {number} count */
    shapes: (count) => `Shapes: ${count}`,
    /** @param {number} count */
    actions: (count) => `Actions: ${count}`,
    addShape: "Draw a shape",
    /** @param {string} card */
    edit: (card) => `Edit: ${card}`,
    /** @param {string} card */
    fewer: (card) => `One fewer: ${card}`,
    /** @param {string} card */
    more: (card) => `One more: ${card}`,
    /** @type {(card: string, count: number, total: number) => string} */
    counted: (card, count, total) => `${card}: ${count}. The deck has ${counted(total, "card")}.`,
    /** @param {number} total */
    undone: (total) => `Undone. The deck has ${counted(total, "card")}.`,
    /** @param {DeckLimits} most */
    limits: (most) =>
      `A deck has 1 to ${most.cards} cards. A shape has 1 to ${most.shape_stones} stones within ${most.shape_side}×${most.shape_side} points, and a name up to ${most.name_characters} characters.`,
    kept: "Every change is saved in this browser at once.",
    remove: "Delete the deck",
    /** @param {string} name */
    removeQuestion: (name) => `Delete “${name}”?`,
  },

  shape: {
    add: "A new shape",
    edit: "Edit the shape",
    pad: "The shape’s points. Arrow keys move, Space puts down a stone or takes it off.",
    /** @type {(stones: number, most: number) => string} */
    stones: (stones, most) =>
      stones === 0 ? "Tap the points to put down stones." : `${counted(stones, "stone")}, of at most ${most}`,
    /** @param {number} most */
    tooMany: (most) => `A shape has at most ${most} stones.`,
    english: "English name",
    russian: "Russian name",
    noStones: "Put down at least one stone.",
    noName: "Name the shape, in either language.",
    remove: "Remove",
    save: "Save",
  },

  troubles: {
    empty: "A deck needs at least one card.",
    full: "The deck is full.",
    "file-too-large": "The deck’s file would be too large. Shorten some names.",
    "not-kept": "This browser can’t keep the deck. Save it as a file before you leave.",
  },

  fileTooLarge: "A deck file has at most 64 KB.",
  /** @type {(line: number, code: string, value: string, english: string) => string} */
  deckFault: (_line, _code, _value, english) => english,
};
