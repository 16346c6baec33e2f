// English. Every other language has the same shape; `languages.js` lists them.

/** @import { Color, CountTerms, CountView, DeckLimits, Feat, GameResult, Idle, Slip } from "api-types" */
/** @import { Role } from "../game/story.js" */

const side = { b: "Black", w: "White" };
const shade = { b: "black", w: "white" };

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string[]} points */
const list = (points) => points.join(", ");

/** @type {Record<Role, string>} */
const doer = { you: "You", computer: "The computer", opponent: "Your opponent", ...side };
/** @type {Record<Role, string>} */
const whose = { you: "your", computer: "the computer’s", opponent: "your opponent’s", b: "Black’s", w: "White’s" };

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/** @param {number} count */
const spelled = (count) => NUMBERS[count] ?? String(count);

/** @param {number} count */
const someStones = (count) => (count === 1 ? "a stone" : `${spelled(count)} stones`);

/** @type {(count: number, owner: Role) => string} */
const stonesOf = (count, owner) => `${spelled(count)} of ${whose[owner]} stones`;

/** @param {number} count */
const yoursInAtari = (count) => `${count === 1 ? "Your stone is" : `Your ${spelled(count)} stones are`} in atari`;

/** @typedef {(who: Role, count: number, other: Role) => string} Deed */
/** @typedef {(move: number, count: number) => string} Moment */

/** @param {number} count */
const liberties = (count) => `${count} ${count === 1 ? "liberty" : "liberties"}`;

/** @typedef {(side: string, card: string) => string} TapDescription */
/** @typedef {(side: string) => string} TapLabel */

export const strings = {
  locale: "en-GB",

  common: {
    dango: "Dango",
    go: "Go",
    colors: side,
    close: "Close",
    cancel: "Cancel",
    retry: "Try again",
    home: "Home",
    menu: "Menu",
    sections: "Main sections",
    skip: "Skip to the content",
    whoPlays: "Who is playing?",
  },

  screenGroups: { play: "Play", learn: "Learn", paper: "At a real board" },

  screens: {
    home: ["Play", "Start a game, or go back to one."],
    lobby: ["Lobby", "Find an opponent, or watch a game."],
    review: ["Review a game", "Where a game was won, and how much was luck."],
    learn: ["Learn Go", "From the first stone, in 15 minutes."],
    tutorial: ["Learn Dango", "Try every card, in 5 minutes."],
    path: ["The path", "From the first capture to a club player."],
    puzzles: ["Puzzles", "Over two thousand, at your level."],
    sets: ["Problem sets", "Open SGF problems, solve them and print them."],
    editor: ["Board editor", "Set up a position, or make a puzzle."],
    rules: ["Rules", "Go and Dango, in full."],
    gallery: ["All the cards", "What each one does, with an example."],
    print: ["Print cards", "Decks, boards and a rules sheet."],
    table: ["Deal from a phone", "No printer needed: the phone is the deck."],
    decks: ["Your own deck", "Draw shapes, then play with them or print them."],
    data: ["Your data", "Save it as a file, or move it to another device."],
    player: ["Your name", "Keep your games and progress on any device."],
    club: ["Club", "Your club’s games and homework, and the teacher’s page."],
  },

  settings: {
    title: "Settings",
    language: "Language",
    languageNotLoaded: "The language could not be loaded. Check the connection, and reload the page.",
    mute: "Mute",
    unmute: "Turn sound on",
    theme: "Theme",
    themes: { system: "Automatic", light: "Light", dark: "Dark" },
    atari: "Mark stones in atari (one liberty left)",
    tracker: "Show the cards that are left",
    autoDraw: "Draw for me, unless I can use a held card",
    keysTitle: "Playing by keyboard",
    keys: [
      ["Tab", "go to the board, or to a button"],
      ["← ↑ → ↓", "walk the board, or the cards"],
      ["Space", "choose the point"],
      ["Enter", "confirm the move"],
      ["D", "draw a card"],
      ["R, F", "turn or flip the shape"],
      ["Esc", "start the move again"],
    ],
  },

  home: {
    title: "Go, with cards",
    tagline:
      "Each turn, a card tells you which shape to put down or which trick to play. Luck gives the weaker player a chance.",
    /** @type {(game: "dango" | "go", size: number) => string} */
    play: (game, size) => `Play ${game === "go" ? "Go" : "Dango"} ${size}×${size}`,
    withComputer: "With the computer",
    loading: "Loading the game…",
    ways: {
      begin: ["Start learning", "From the very first stone."],
      learn: ["Continue learning", "Your next step is waiting."],
      invite: ["Invite a friend", "Send a link, and play together."],
    },
    /** @param {Color} color */
    youPlayed: (color) => `You played ${side[color]}`,
    options: "Options",
    explore: "More to do",
    myGames: "Your games",
    more: "Show earlier games",
    opponents: { "same-screen": "Two at one screen", person: "Online game" },
    /** @param {number} move */
    resumeAt: (move) => `Continue from move ${move}`,
    /** @param {number} move */
    watchAt: (move) => `Watch, at move ${move}`,
    /** @param {Color} color */
    joinAs: (color) => `Play as ${side[color]}`,
    waiting: "Waiting for an opponent",
    resumeCount: "Finish the count",
    countAccepted: "Waiting for your opponent to accept the count",
    takebackAsked: "Your opponent asks to take a move back",
    comeBack: "Your turn. Come back, or your opponent may claim the win",
    rematchOffered: "Your opponent offers a rematch",
    rematchWaits: "You offered a rematch",
    rematchDeclined: "The rematch was declined",
    remove: "Remove from the list",
    removeYes: "Remove",
    removeQuestion: {
      finished: "Remove this game from your list?",
      unfinished: "This game is not over. Remove it, and lose your seat?",
      invitation: "Withdraw this invitation and remove it?",
    },
    primerTitle: "The game in a minute",
    fullRules: "Read the full rules",
    primer: [
      [
        "Surround more",
        "Black and White take turns to put stones where the lines cross. Each empty point that your stones alone enclose scores one.",
      ],
      [
        "Capture",
        "The empty points next to a group of stones are its liberties. Fill the last one and you capture the group: a point for each stone.",
      ],
      [
        "Do what the card says",
        "In Dango you draw a card each turn and must carry it out. When your cards run out, you play one stone at a time.",
      ],
      [
        "Pass, and count",
        "When there is nothing left to gain, pass. Two passes in a row end the game. White adds komi for moving second.",
      ],
    ],
  },

  options: {
    title: "New game",
    game: "Game",
    opponent: "Opponent",
    opponents: { bot: "Computer", person: "Online", "same-screen": "One screen" },
    nickname: "Your nickname (optional)",
    public: "Show the game in the lobby",
    byHand: "Real cards, entered by hand",
    level: "The computer plays like",
    color: "Your colour",
    nigiri: "By nigiri",
    size: "Board",
    anySize: "Any board",
    coach: "A coach helps me",
    handicap: "Handicap",
    none: "None",
    komi: "Komi",
    /** @type {(article: string, fair: string) => string} */
    fairKomi: (article, fair) => `The rules give ${article}. In computer play, ${fair} evens the chances.`,
    /** @param {string} komi */
    useKomi: (komi) => `Use ${komi}`,
    rules: "Rules",
    ruleSets: {
      simple: "Simple",
      japanese: "Japanese",
      chinese: "Chinese",
      aga: "American (AGA)",
      "new-zealand": "New Zealand",
      "tromp-taylor": "Tromp–Taylor",
    },
    deck: "Deck",
    decks: { standard: "Standard", gataulin: "Gataulin’s", short: "Short", light: "Light" },
    ownDeck: "Home-made",
    rounds: "Rounds",
    mirror: "Shapes may be flipped",
    passing: "Helpful cards may be passed",
    start: "Start the game",
    makeLink: "Make the invitation",
  },

  even: {
    title: "Even game",
    isEven: "The handicap is meant to give you both even chances.",
    fallsShort: "This is the largest handicap that the game carries, and White is still the favourite.",
    automatic: "You (it keeps up)",
    keepsUp: "The computer keeps up with you. How well do you play?",
    you: "Your strength",
    friend: "Your friend’s strength",
    hasRating: "Has a rating",
    friendsRating: "Your friend’s rating",
    strengths: { never: "Never played", rules: "Know the rules" },
    /** @type {(rank: number, isDan: boolean) => string} */
    goRank: (rank, isDan) => `${rank} ${isDan ? "dan" : "kyu"} in Go`,
    fromBots: "A first guess, based on games between computers. Ratings then follow real results.",
    /** @param {number} rating */
    yourRating: (rating) => `Your rating is ${rating}.`,
    stepsLabel: "Handicap steps",
    /** @param {number} count */
    handicapOf: (count) => `Handicap: ${counted(count, "step")}`,
    /** @param {number} count */
    stones: (count) => `Handicap: ${counted(count, "stone")}`,
    stonesLabel: "Stones",
    rule: "For every three steps of the handicap, one of White’s strongest cards becomes Miss a turn. Each step left over takes 3 points off komi.",
    /** @param {number} count */
    missed: (count) => `Handicap: White has ${counted(count, "extra Miss card")}`,
    /** @type {(names: string[], more: number) => string} */
    missedByName: (names, more) =>
      `White has Miss a turn in place of: ${list(names)}${more > 0 ? ` and ${counted(more, "more card")}` : ""}.`,
    /** @param {number} most */
    tooManySteps: (most) =>
      `This deck carries a handicap of at most ${counted(most, "step")}. A handicap takes only shapes and strong actions, and fewer than half of the cards.`,
    /** @type {(rating: number, change: number) => string} */
    newRating: (rating, change) => `Your rating: ${rating} (${change < 0 ? "−" : "+"}${Math.abs(change)}).`,
    unrated: {
      unusual: "A game with unusual settings is not rated.",
      undo: "Not rated, because a move was taken back.",
      hint: "Not rated, because you took a hint or an estimate.",
    },
    progress: "Your progress",
    /** @type {(wins: number, games: number) => string} */
    won: (wins, games) => `${wins} won of ${counted(games, "rated game")}`,
    /** @type {(first: number, last: number) => string} */
    graph: (first, last) => `Your rating has gone from ${first} to ${last}`,
    forget: "Start the rating afresh",
    /** @param {string} game */
    forgetQuestion: (game) => `Forget your rating in ${game}?`,
  },

  clock: {
    title: "Clock",
    kinds: { none: "None", fischer: "Fischer", byoyomi: "Byo-yomi", days: "Days per move" },
    parts: { main: "Main time", increment: "Each move", periods: "Periods", period: "Each", days: "Days" },
    /** @param {number} seconds */
    span: (seconds) => (seconds >= 60 && seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`),
    /** @param {number} days */
    perMove: (days) => `${counted(days, "day")} per move`,
    /** @type {(days: number, hours: number) => string} */
    daysAndHours: (days, hours) => `${days}d ${hours}h`,
  },

  levels: [
    "A first-day player",
    "A beginner",
    "A keen beginner",
    "A casual player",
    "A regular player",
    "A club player",
    "A strong club player",
    "Its very best",
  ],

  board: {
    /** @param {number} size */
    label: (size) =>
      `Board, ${size} by ${size}. Arrows move, Space chooses a point, B and W list the black and the white stones.`,
    holds: { b: "black stone", w: "white stone", empty: "empty" },
    /** @type {(color: Color, points: string[]) => string} */
    stones: (color, points) =>
      points.length > 0 ? `${side[color]} stones: ${list(points)}.` : `No ${shade[color]} stones.`,
    /** @param {string[]} points */
    staged: (points) => `Chosen: ${list(points)}.`,
    /** @param {string[]} points */
    covers: (points) => `The shape would cover ${list(points)}.`,
    /** @param {string[]} points */
    refused: (points) => `Not allowed: ${list(points)}.`,
    /** @param {Color} color */
    territory: (color) => `${side[color]}’s territory`,
    /** @param {Color} color */
    owner: (color) => `probably ${side[color]}’s`,
    marks: {
      last: "last move",
      vacated: "just emptied",
      atari: "in atari",
      staged: "chosen",
      picked: "chosen",
      doomed: "would be captured",
      refused: "not allowed",
      barred: "forbidden",
      room: "the shape can go here",
      open: "open border",
      dead: "dead",
      better: "a better move",
      concerned: "in the explanation",
      foreseen: "expected move",
      variation: "variation",
      circle: "circle",
      square: "square",
      triangle: "triangle",
      cross: "cross",
      selected: "selected",
      label: "label",
      arrow: "start of an arrow",
    },
  },

  task: {
    /** @type {(copies: number) => string} */
    shape: (copies) =>
      copies === 1
        ? "Put this shape on empty points; you may turn it."
        : "Put two copies of this shape on empty points.",
    /** @type {(count: number, color: Color, isMine: boolean) => string} */
    place: (count, color, isMine) =>
      `Put ${counted(count, `${shade[color]} stone`)}${isMine ? "" : ", your opponent’s,"} on any empty point${count === 1 ? "" : "s"}.`,
    /** @type {(count: number, color: Color, isMine: boolean) => string} */
    remove: (count, color, isMine) =>
      `Choose ${counted(count, `${shade[color]} stone`)}${isMine ? ", your own," : ""} to take off the board.`,
    /** @type {(count: number, color: Color, isMine: boolean) => string} */
    recolor: (count, color) =>
      `Choose ${counted(count, `${shade[color === "b" ? "w" : "b"]} stone`)} to turn ${shade[color]}.`,
    fitsNowhere: "This shape fits nowhere, so the card is discarded.",
    impossible: "This card can’t be carried out, so it is discarded.",
    onlyTogether: "No single stone is legal. Unless several capture together, discard the card.",
    /** @param {number} count */
    missing: (count) => `${count} more to go.`,
    /** @param {number} count */
    suicideSoFar: (count) => `No liberty so far. ${count} more to go, and all land at once.`,
    /** @param {number} count */
    captures: (count) => `This takes ${counted(count, "stone")} off the board.`,
  },

  game: {
    you: "You",
    computer: "Computer",
    prisoners: "Prisoners",
    cardsLeft: "Cards",
    /** @type {(round: number, rounds: number) => string} */
    round: (round, rounds) => `round ${round} of ${rounds}`,
    /** @type {(color: Color, cards: number) => string} */
    pile: (color, cards) => `${side[color]}’s pile, ${counted(cards, "card")}`,
    /** @param {string} card */
    use: (card) => `Use: ${card}`,
    watching: "Both seats are taken. You are watching this game.",
    yourTurn: "Your turn",
    /** @param {Color} color */
    toMove: (color) => `${side[color]}’s turn`,
    opponentsTurn: "Your opponent’s turn",
    computerThinks: "The computer’s turn",
    firstDraw: "Draw a card: it tells you what your move is.",
    firstStone: "Put a stone where two lines cross.",
    ordinaryGo: "No cards left: play one stone, or pass.",
    allCardsOut: "The cards have run out. From here it is ordinary Go.",
    passEnds: "If you pass too, the game is counted.",
    /** @param {number} move */
    freeMove: (move) => `Free card: move ${move} of 2.`,
    noMirror: "Shapes may not be flipped",
    draw: "Draw a card",
    enterCard: "Enter the card",
    firstByHand: "Draw a card from your real pile, and enter it here.",
    /** @param {Color} color */
    whichCard: (color) => `Which card did ${side[color]} draw?`,
    twoMoves: "Two moves",
    turn: "Turn",
    flip: "Flip",
    findPlace: "Find a place where it fits",
    clear: "Clear",
    confirm: "Confirm",
    pass: "Pass",
    discard: "Discard",
    undo: "Undo",
    hint: "Hint",
    resign: "Resign",
    resignQuestion: "Resign this game?",
    /** @param {Color} color */
    resignAs: (color) => `Does ${side[color]} resign?`,
    rematch: "Rematch",
    review: "Review",
    computerStopped: "The computer could not move",
    download: "Download the record",
    block: {
      offer: "Block",
      title: "Free block",
      /** @param {string} move */
      cancels: (move) => `This cancels: ${move}`,
      cost: "It is your whole turn.",
      first: "First move",
      second: "Second move",
      confirm: "Block",
    },
    openBorders: {
      title: "The borders are still open",
      text: "Points are at stake around the circles. Territory counts only once it is closed.",
      pass: "Pass anyway",
      playOn: "Play on",
    },
    thinkingOfHint: "Looking for a good move…",
    advice: {
      play: "The computer would play this.",
      pass: "The computer would pass.",
      draw: "The computer would draw a card.",
      free: "The computer would use the Free card.",
      block: "The computer would block.",
    },
    reconnecting: "No connection. Your game is safe; reconnecting…",
    tracker: "Cards left",
    /** @type {(card: string, black: number, white: number) => string} */
    tracked: (card, black, white) => `${card}: Black has ${black}, White ${white}`,
    takenBack: "A move was taken back.",
    log: "Moves",
  },

  story: {
    /** @param {Role} who */
    card: (who) => `${who === "you" ? "Your" : `${doer[who]}’s`} card`,
    /** @type {(who: Role, card: string) => string} */
    drew: (who, card) => `${doer[who]} drew “${card}”.`,
    /** @type {Deed} */
    placed: (who, count) => `${doer[who]} put down ${someStones(count)}.`,
    /** @type {Deed} */
    placedFor: (who, count, other) => `${doer[who]} had to put down ${stonesOf(count, other)}.`,
    /** @type {Deed} */
    removed: (who, count, other) => `${doer[who]} took away ${stonesOf(count, other)}.`,
    /** @type {Deed} */
    removedOwn: (who, count) => `${doer[who]} had to give up ${someStones(count)}.`,
    /** @type {Deed} */
    stole: (who, count, other) => `${doer[who]} stole ${stonesOf(count, other)}.`,
    /** @type {Deed} */
    gave: (who, count, other) => `The card made ${stonesOf(count, who)} ${other === "you" ? "yours" : whose[other]}.`,
    /** @type {Deed} */
    captured: (who, count, other) => `${doer[who]} captured ${stonesOf(count, other)}.`,
    /** @type {Record<Idle, (who: Role) => string>} */
    idle: {
      passed: (who) => `${doer[who]} passed.`,
      declined: (who) => `${doer[who]} chose not to play the card.`,
      impossible: (who) => `${doer[who]} could not play the card.`,
      "missed-turn": (who) => `${doer[who]} missed a turn.`,
      kept: (who) => `${doer[who]} kept the card for later.`,
      "double-expired": () => "It was the last card, so there was nothing to double.",
      "nothing-put-down": () => "There were no new stones to turn over.",
      "no-liberty": () => "Nothing turned over: the stones would have had no liberty.",
    },
    /** @type {(who: Role, other: Role) => string} */
    block: (who, other) => `${doer[who]} cancelled ${whose[other]} move.`,
    /** @type {(who: Role, round: number) => string} */
    round: (who, round) => `${doer[who]} shuffled the cards for round ${round}.`,
    /** @param {Role} who */
    free: (who) => `${doer[who]} used the Free card: two moves in a row.`,
    /** @param {Role} who */
    "cards-out": (who) => `${doer[who]} ran out of cards, and will play ordinary Go.`,
  },

  scene: {
    /** @param {string} rule */
    rule: (rule) => `“${rule}”`,
    isNew: "New!",
    gotIt: "Got it",
    recent: "The latest cards",
    /** @type {(whose: string, card: string) => string} */
    showAgain: (whose, card) => `${whose}: ${card}. Show the move again`,
    /** @param {number} move */
    replayOf: (move) => `Move ${move} again`,
    back: "Back to the game",
    pace: "Pace",
    paceOfCards: "How fast the cards are shown",
    paces: { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" },
    aboutPace:
      "A tap on the card or the board goes on at once. At the instant pace, and with a running clock, no card waits, not even a new one.",
  },

  estimate: {
    score: "Score",
    title: "Estimate the score",
    question: "With an estimate, this game will not be rated. Show it?",
    show: "Show",
    working: "Estimating the score…",
    level: "The game is about level.",
    /** @type {(who: Role, margin: number) => string} */
    leads: (who, margin) => `${doer[who]} ${who === "you" ? "are" : "is"} about ${counted(margin, "point")} ahead.`,
    squares: "The squares show whose each point may become.",
    rough: "Without the neural network, that is a rough guess.",
  },

  recap: {
    best: "Best moment",
    lesson: "One thing to learn",
    show: "Show",
    practise: "Practise",
    nextLevel: "Next level",
    learnOn: "Learn more",
    /** @type {Record<Feat, Moment>} */
    feats: {
      capture: (move, count) => `Move ${move} captured ${someStones(count)}.`,
      steal: (move, count) => `Move ${move} stole ${someStones(count)}.`,
      block: (move, count) => `The block at move ${move} brought back ${someStones(count)}.`,
      rescue: (move, count) => `Move ${move} saved ${someStones(count)} from atari.`,
      removal: (move, count) => `Move ${move} cleared ${someStones(count)} out of the way.`,
      atari: (move, count) => `Move ${move} put ${someStones(count)} in atari.`,
      ground: (move) => `Move ${move} staked out the most ground.`,
    },
    /** @type {Record<Slip, Moment>} */
    slips: {
      "left-in-atari": (move, count) =>
        `Move ${move} left ${someStones(count)} in atari, and the capture followed. With one liberty left, try to run.`,
      "self-atari": (move, count) =>
        `Move ${move} put ${someStones(count)} of its own in atari, and the capture followed. Count the liberties first.`,
      "missed-capture": (move, count) =>
        `Move ${move} could have captured ${someStones(count)}. Look for atari before every move.`,
      "filled-eye": (move) => `Move ${move} filled its own eye. A group needs two eyes to live.`,
      edge: (move) => `Move ${move} was on the very edge. A stone there has few liberties, and surrounds nothing.`,
      "dead-stones": (_move, count) =>
        `The count found ${someStones(count)} dead. A surrounded group lives only with two eyes.`,
      "unused-card": () => "A held card was never used. It is worth nothing once the game is over.",
      solid: () => "In Dango a card can hit any group. Keep your stones connected, with plenty of liberties.",
      corners: () => "Corners first, then sides: the edge is a fence that costs no stones.",
    },
  },

  log: {
    /** @type {Record<"place" | "remove" | "recolor", (by: Color, color: Color, points: string[]) => string>} */
    stones: {
      place: (by, color, points) =>
        by === color
          ? `${side[by]} played ${list(points)}.`
          : `${side[by]} had to play ${list(points)} for ${side[color]}.`,
      remove: (by, color, points) =>
        `${side[by]} removed ${counted(points.length, `${shade[color]} stone`)}: ${list(points)}.`,
      recolor: (_by, color, points) => `${list(points)} turned ${shade[color]}.`,
    },
    /** @type {(color: Color, count: number) => string} */
    captured: (color, count) => `${side[color]} captured ${counted(count, "stone")}.`,
    /** @param {number} count */
    lost: (count) => `It was a suicide of ${counted(count, "stone")}.`,
    /** @param {string[]} points */
    spared: (points) => `${list(points)} would have had no liberty, and stayed.`,
    short: "No more could be played.",
    doubling: {
      used: "Double made the card count twice.",
      lost: "The Double before it was lost: this card can’t be doubled.",
    },
    /** @type {Record<Idle, (by: Color) => string>} */
    idle: {
      passed: (by) => `${side[by]} passed.`,
      declined: (by) => `${side[by]} chose not to play the card.`,
      impossible: (by) => `${side[by]} had no legal way to play the card, so it was discarded.`,
      "missed-turn": (by) => `${side[by]} missed a move.`,
      kept: (by) => `${side[by]} keeps the card for later; that was the move.`,
      "double-expired": (by) => `It was ${side[by]}’s last card of the round, so there was nothing to double.`,
      "nothing-put-down": () => "Nothing changed colour: no stones of the opponent’s last move were there to turn.",
      "no-liberty": () => "Nothing changed colour: the stones would have had no liberty.",
    },
    /** @type {(by: Color, first: boolean) => string} */
    block: (by, first) =>
      `${side[by]} cancelled the ${first ? "first of the opponent’s two moves" : "opponent’s last move"}.`,
    /** @type {(by: Color, round: number) => string} */
    round: (by, round) => `${side[by]} shuffles the cards for round ${round}.`,
    /** @param {Color} by */
    free: (by) => `${side[by]} uses the Free card: two moves in a row.`,
    /** @param {Color} _by */
    resume: (_by) => "Play goes on.",
    /** @param {Color} by */
    "cards-out": (by) => `${side[by]} has no cards left, and plays ordinary Go from here.`,
  },

  count: {
    begins: "Two passes in a row: time to count.",
    howToMark: "Faded stones are dead. Tap a group to change that.",
    nothingIsDead: "Under these rules every stone on the board counts.",
    territory: "Territory",
    prisoners: "Prisoners",
    stones: "Stones",
    compensation: "For the handicap",
    komi: "Komi",
    total: "Total",
    level: "The count: even",
    /** @type {(color: Color, margin: number) => string} */
    leads: (color, margin) => `The count: ${side[color]} leads by ${margin}`,
    accept: "Accept",
    resume: "Resume play",
  },

  result: {
    /** @type {(winner: Color, margin: number) => string} */
    points: (winner, margin) => `${side[winner]} wins by ${counted(margin, "point")}`,
    /** @param {Color} winner */
    resignation: (winner) => `${side[winner]} wins by resignation`,
    /** @param {Color} winner */
    time: (winner) => `${side[winner]} wins on time`,
    /** @param {Color} winner */
    abandonment: (winner) => `${side[winner]} wins: the opponent left`,
    cancelled: "This invitation is no longer open",
    annulled: "The game was annulled",
    tie: "A tie",
    you: { won: "You won!", lost: "You lost" },
    /** @type {(hasWon: boolean, margin: number | null, reason: GameResult["reason"]) => string} */
    yours: (hasWon, margin, reason) =>
      `You ${hasWon ? "won" : "lost"}${margin ? ` by ${counted(margin, "point")}` : reason === "time" ? " on time" : reason === "resignation" ? " by resignation" : ""}`,
  },

  refusals: {
    occupied: "There is already a stone there.",
    "needs-b": "Choose a black stone.",
    "needs-w": "Choose a white stone.",
    "repeated-point": "Two stones can’t share a point.",
    "off-board": "That is off the board.",
    suicide: "Suicide: the group would have no liberty.",
    ko: "Ko: this would bring back the board before the last move.",
    superko: "Superko: this would repeat an earlier position.",
    "not-this-shape": "That is not the shape on the card.",
    unfinished: "The card must be carried out in full.",
    "not-your-turn": "It is not your turn.",
    "game-over": "The game is over.",
    "no-such-move": "That move has been taken back.",
    "cannot-undo": "There is no move to undo.",
    "game-too-long": "This game is too long to go on.",
    "bad-komi": "Komi must be a number, such as 6.5.",
    "bad-name": "A nickname is one line of up to 24 characters.",
    "bad-deck": "This deck has a fault. Open it in the deck editor to see where.",
    "bad-seat-link": "This private link has no seat in the game. It was switched off, or not copied whole.",
    "not-in-pile": "That card is not in the pile.",
    "too-many-new-games": "Too many new games at once. Wait a minute and try again.",
    "too-much-work": "Too many requests at once. Wait a moment and try again.",
    "server-busy": "The server is busy. Try again in a moment.",
    "bot-busy": "The computer has too many games right now. Try again in a minute.",
    "wrong-origin": "The server does not accept this address. Open it by its own link.",
    "bad-level": "Choose the computer’s level in the options.",
    "needs-network": "This needs the neural network.",
    "no-download": "Only whoever runs the server can add the neural network.",
    "no-reliable-hint": "On a board this large the computer’s hints would often be wrong, so it gives none.",
    "engine-hung": "The engine did not answer in time. Your game is kept.",
    "engine-died": "The engine is not running. Your game is kept.",
    "engine-illegal": "The engine chose an illegal move. Your game is kept.",
    "engine-confused": "The engine can’t follow this game. Your game is kept.",
    "no-such-engine": "This server no longer offers that engine.",
    "engine-refuses-size": "This engine does not play on a board of that size.",
    "engine-refuses-komi": "This engine does not accept that komi.",
    "no-such-game": "There is no game at this address. A club’s game opens only for its members.",
    "no-own-chapter":
      "This link is to somebody’s own chapter, which only they have. Ask them to set it as homework in a club, or to send you its file.",
    "game-damaged": "This game is damaged in the server’s database. Tell whoever runs the server.",
    "wrong-token": "This browser has no seat in this game.",
    "database-away": "The server can’t save right now. Nothing was changed; try again.",
    "disk-full": "The server’s disk is full, so nothing can be saved. Tell whoever runs the server.",
    "disk-error": "The server’s disk is failing. Tell whoever runs the server.",
    "database-read-only": "The server can’t write to its database. Tell whoever runs the server.",
    "database-damaged": "The server’s database is damaged. Tell whoever runs the server.",
    "needs-server": "Online play needs a server, and this site has none: your games stay in this browser.",
    "engine-not-loaded": "The game could not be loaded. Check the connection, and try again.",
    "browser-too-old": "This browser is too old to run the game. Update it, or try another.",
    "browser-storage-full":
      "There is no room left on this device, so nothing was saved. Free some space, and try again.",
    "browser-storage-failed": "This browser won’t let the site save games. A private window may be the cause.",
    "screen-not-loaded": "This screen could not be loaded. Check the connection.",
    offline: "The server is not answering. Is Dango still running?",
    internal: "That didn’t work, and nothing was changed. Try again.",
  },

  online: {
    invitation: {
      send: "Send this link to a friend",
      link: "The invitation’s link",
      waits: "Waiting: the game starts when someone accepts.",
      waitsInLobby: "Waiting: the challenge is also in the lobby while this page is open.",
      withdraw: "Withdraw",
      invitesYou: " invites you to play",
      youAreInvited: "You are invited to play",
      /** @param {Color} color */
      youPlay: (color) => `You play ${side[color]}`,
      accept: "Accept and play",
      orWatch: "Only here to watch? Stay on this page: the game shows as soon as it starts.",
    },

    link: {
      copy: "Copy the link",
      copied: "Copied.",
      copyByHand: "The link is selected: copy it from there.",
      share: "Share",
      qr: "The link as a QR code",
      localOnly: "The link opens only on this computer. To play over your network, start Dango like this:",
    },

    share: {
      title: "Link to this game",
      toWatch: "Anyone who has this link can watch, but not play.",
      moveSeat: "Play on another device",
      privateLink: "Your private link",
      keepPrivate: "Open this link on your other device. Keep it to yourself: whoever has it can play as you.",
      takeBack: "Take the seat back",
      takenBack: "Done. The old link no longer works, and only this browser has your seat.",
      notYours: "Only the device that made the link can switch it off.",
    },

    deal: {
      title: "Fair deal",
      about:
        "A secret seed fixed the order of both piles before the first move. Its hash shows from the start and the seed at the end, so nobody can change the cards on the way.",
      hash: "The seed’s hash (SHA-256)",
      seed: "The seed",
      seedIsSecret: "Secret until the game ends.",
      howToCheck: "To check every card, download the finished game’s SGF and run",
    },

    lobby: {
      challenge: "Make a challenge",
      challenges: ["Open challenges", "Nobody is waiting right now. Make a challenge, and it shows here."],
      games: ["Games to watch", "No public game is being played right now."],
    },

    clock: "Time left",
    /** @param {string} time */
    lowTime: (time) => `Only ${time} left.`,
    presence: { here: "connected", away: "not connected" },
    opponentAway: "Your opponent is not connected.",
    /** @param {string} time */
    absenceRule: (time) => `If you are away for ${time} on your turn, your opponent may claim the win.`,
    reconnecting: "No connection. Reconnecting…",
    /** @param {string} time */
    reconnectWithin: (time) => `Unless it is back in ${time}, your opponent may claim the win.`,
    /** @type {Record<import("api-types").AbsenceOutcome, { soon: (time: string) => string, label: string }>} */
    claim: {
      forfeit: { soon: (time) => `With no move, you can claim the win in ${time}.`, label: "Claim the win" },
      annulment: { soon: (time) => `With no move, you can annul the game in ${time}.`, label: "Annul the game" },
      count: { soon: (time) => `With no move, you can have the game counted in ${time}.`, label: "Count the game" },
    },
    callOff: { label: "Call off", question: "Call this game off? Nobody wins.", yes: "Call it off" },
    annulled: "It was left or called off at the very start, so nobody wins.",
    lostSeat: {
      "too-late": "Someone else accepted the invitation first. You are watching this game.",
      "taken-back": "The seat was taken back on another device. You are watching this game.",
    },
    willResend: "No connection. Your move will be sent as soon as it is back.",
    dontSend: "Don’t send it",

    takeback: {
      /** @param {number | null | undefined} move */
      ask: (move) => (move ? `Take back move ${move}` : "Take back"),
      withdraw: "Withdraw request",
      /** @param {number} move */
      asked: (move) => `You asked to take back move ${move}.`,
      /** @param {number} move */
      asks: (move) => `Your opponent asks to take back move ${move}`,
      /** @param {number} moves */
      withLater: (moves) => `That also undoes the ${moves === 1 ? "move" : counted(moves, "move")} after it.`,
      grant: "Allow",
      decline: "Decline",
      stays: "The move stays.",
      declined: "Your opponent declined. You can ask again after the next move.",
      withdrawn: "You can ask for a takeback again after the next move.",
    },

    count: {
      youAccepted: "You have accepted. Waiting for your opponent.",
      opponentAccepted: "Your opponent accepts this count.",
      changed: "Your opponent changed the dead stones.",
      /** @param {Color} color */
      acceptedBy: (color) => `${side[color]} accepts this count.`,
      /** @param {string} time */
      settlesIn: (time) => `Unless both accept, the computer counts in ${time}.`,
      /** @param {string} time */
      resumed: (time) => `Play was resumed. Unless a stone is played, the computer counts in ${time}.`,
      automatic: "The players did not agree in time, so the computer counted.",
    },

    rematch: {
      offered: "You offered a rematch. Waiting for your opponent.",
      opponentOffers: "Your opponent offers a rematch, with the colours swapped.",
      opponentOffersShifted:
        "Your opponent offers a rematch, in which the handicap moves a step towards the loser, if it can.",
      opponentOffersSame: "Your opponent offers a rematch, with the same handicap.",
      declined: "Your opponent declined the rematch.",
      inviteAgain: "Invite again",
      toInvitation: "To the new invitation",
      accept: "Play again",
      decline: "Decline",
      withdraw: "Withdraw the offer",
      goThere: "To the rematch",
    },

    chat: {
      title: "Chat",
      write: "Write to your opponent",
      send: "Send",
      mute: "Mute the chat",
      unmute: "Show the chat",
      muted: "The chat is muted",
      erase: "Erase my messages",
      eraseQuestion: "Erase all your messages in this game, for both players?",
      eraseYes: "Erase",
    },

    refusals: {
      "not-started": "The game has not started yet.",
      "already-started": "The game has already started.",
      "cannot-take-back": "That move can’t be taken back now.",
      "no-request": "That request no longer stands.",
      "cannot-claim": "The win can’t be claimed now.",
      "no-rematch": "No further rematch can be offered in this game.",
      "no-marks-left": "You can’t change the dead stones any more. Accept, resume play, or let the computer count.",
      "no-resumes-left": "You can’t resume play again in this game.",
      "already-accepted": "You have already accepted.",
      "bad-chat": "A message is one line of up to 300 characters.",
      "chat-full": "This game’s chat is full.",
      "chat-off": "The teacher has switched the chat off.",
      "too-much-chat": "Too many messages. Wait a little.",
    },
  },

  data: {
    about:
      "Your games, decks, lessons and reviews belong to this browser, at this address. One file backs them up, or takes them to another device or address.",
    save: {
      title: "Save",
      about: "Keep the file to yourself: whoever has it can play your games as you.",
      button: "Save my data",
      working: "Saving…",
      done: "Saved in the file",
      failed: "Not saved",
      empty: "This browser holds nothing yet, so the file is empty.",
      nothingDone: "No file was saved.",
    },
    load: {
      title: "Load",
      about:
        "What the file holds is added to what is here. Nothing here is lost, and the settings that you chose here stay.",
      button: "Choose a file",
      working: "Loading… Stay on this screen.",
      done: "Loaded",
      failed: "Not loaded",
      empty: "The file holds no data.",
      nothingDone: "Nothing was loaded.",
    },
    alreadyHere: "Already here",
    aboutSeats:
      "A seat without its game works only on the server that has the game. A game between two people stays there until it ends.",
    kinds: {
      puzzles: "Puzzle rating and misses",
      sets: "Problem sets and positions",
      games: "Games",
      seats: "Seats without their games",
      decks: "Decks",
      chapters: "Your own chapters",
      progress: "Solved exercises",
      records: "Reviewed records",
      analyses: "Analyses",
      ratings: "Ratings",
      realGame: "The game at a real board",
      settings: "Settings",
      other: "Other items",
    },
    reasons: {
      "wrong-file": "This is not a file that “Your data” saved.",
      "damaged-file": "The file is damaged or incomplete.",
      "unreadable-file": "The browser could not read the file.",
      "newer-file": "A newer version of Dango saved this file. Update Dango to load it.",
      "file-too-large": "The file is too large: the limit is 64 MB and 100,000 items.",
      damaged: "The data is damaged, or this version of Dango can’t read it.",
      "storage-full":
        "This browser’s storage is full or switched off. Remove some records in the review, and load the file again.",
      "no-room-in-file": "The file has reached its limit of 64 MB.",
      "no-such-game": "Erased, or on another server. Only your seat is in the file.",
      "wrong-token": "Your seat was taken back on another device.",
      "other-real-game": "Another game is under way here. To replace it, start a new one and load the file again.",
      "differs-here": "This browser has its own version, which stays.",
    },
  },

  noServer: {
    title: "This needs a server",
    here: "Here you can play the computer, or a friend at one screen.",
    host: "To play on two devices, one of you installs Dango and starts it like this:",
    noLink:
      "This game is only in this browser, so no link can open it elsewhere. To send it to someone, download its SGF. To go on with it on another device, use “Your data”.",
  },

  network: {
    title: "The neural network",
    what: "A neural network gives much better reviews and hints, and plays at ranks up to dan level.",
    /** @param {number} megabytes */
    download: (megabytes) => `Download it (${megabytes} MB)`,
    notNow: "Not now",
    /** @param {number} megabytes */
    loading: (megabytes) => `Loading the neural network (${megabytes} MB). This is needed only once.`,
    askOperator: "This server has none. Whoever runs it can add one with the command “dango network”.",
    notOnSite: "This site was made without one.",
    failures: {
      unreachable: "The neural network could not be loaded. Check the internet connection.",
      "wrong-file": "The neural network arrived damaged, and was not kept.",
      "not-saved": "The neural network could not be saved. Check that there is room on the disk.",
    },
    forHints: "On this board, a hint without the neural network would often be wrong.",
    standIn: "Without the neural network, the computer plays at its nearest ordinary level.",
  },

  ranks: {
    /** @param {number} kyu */
    kyu: (kyu) => `About ${kyu} kyu`,
    /** @param {number} dan */
    dan: (dan) => `About ${dan} dan`,
    top: "The neural network at its best",
  },

  sharePanel: {
    title: "Join from a phone",
    how: "Connect to the same Wi-Fi. Then point the camera at the code, or type this address.",
    address: "The address for phones",
  },

  coach: {
    coach: "Coach",
    lastLiberty: "last liberty",
    tips: [
      "Start near a corner, on the third line from the edge: territory is easiest to surround there.",
      "Keep your stones close enough to connect. A connected group shares its liberties.",
      "Before each move, count the liberties of the stones that touch. I will tell you about any atari.",
      "Build your walls right up to the edge of the board, so that nobody can walk in.",
      "Look for gaps in your borders, and don’t fill your own territory. I will say when it is time to pass.",
    ],
    /** @param {number} count */
    inDanger: (count) => `${yoursInAtari(count)}: try to run at the red circle.`,
    /** @param {number} count */
    trapped: (count) => `${yoursInAtari(count)}, with nowhere to run.`,
    /** @param {number} count */
    canCapture: (count) => `Play on the green circle to capture ${someStones(count)}.`,
    koFirst: "The computer’s stone is in atari, but this is a ko: play elsewhere first.",
    cards: {
      tips: [
        "Fence off more empty points than the computer. Corners are the easiest.",
        "Keep your stones connected: then one bad card can’t ruin them.",
        "Capture as soon as you can. In Dango, no group is safe until the end.",
        "Tap a small card under the board to see its move again.",
        "When the cards run out, you play one stone at a time and close your borders.",
      ],
      shape: "Tap the board to try the shape. Near your own stones, a little way from the edge, is a good place.",
      stones: "You may go anywhere: join up your groups, or close a gap in your fence.",
      placeTheirs: "Put them where they are no use: deep inside your own area, or in the computer’s eyes.",
      removeOwn: "Give up stones that you need least: lone ones, or those that would be captured anyway.",
      removeTheirs: "Take stones that hold the computer’s wall together, or that are squeezing yours.",
      replace: "Steal stones that join two of the computer’s groups, or that keep yours apart.",
      block: "That hurt! Your Free block can cancel it: press Block before you draw.",
      twoMoves: "The computer is in atari at the green circle. Two moves would give you two tries to capture.",
      /** @param {number} count */
      inDanger: (count) => `${yoursInAtari(count)}. The red circle is the last liberty; your card may help.`,
      cover: {
        /** @param {number} count */
        own: (count) => `${yoursInAtari(count)}. Try to cover the red circle, and gain liberties.`,
        /** @param {number} count */
        theirs: (count) => `If you can cover the green circle, you capture ${someStones(count)}!`,
      },
    },
    stillOpen: "The computer passed, but the borders are still open at the circles. Close them before you pass.",
    oneMore: "The borders are closed, and the game is nearly over. I would still play on the green circle.",
    mayPass: "The borders are closed. If you see no move that gains anything, pass.",
    timeToPass: "The borders are closed and no move gains anything. It is time to pass.",
    /** @type {(sides: CountView["sides"], learner: Color, hasDead: boolean) => string} */
    count: (sides, learner, hasDead) =>
      [
        "Each empty point that one side alone surrounds scores one, and so does each prisoner.",
        hasDead && "Faded stones could not escape, so they are prisoners too.",
        sides.w.komi < 0
          ? `As part of the handicap, White gives up ${counted(-sides.w.komi, "point")}.`
          : `White adds ${sides.w.komi} komi, which makes up for Black’s head start.`,
        `That makes ${sides[learner].total} for you and ${sides[learner === "b" ? "w" : "b"].total} for the computer.`,
      ]
        .filter(Boolean)
        .join(" "),
  },

  review: {
    title: "Review",
    drop: "Drop an SGF, GIB, NGF or UGF file here.",
    chooseFile: "Choose a file",
    paste: "Or paste a record",
    open: "Open",
    backToRecord: "Back to the last record",
    library: "Your library",
    search: "Search by name, date or result",
    /** @type {(found: number, all: number) => string} */
    found: (found, all) => (found === 0 ? "Nothing found." : `Found: ${found} of ${all}.`),
    showMore: "Show more",
    playedHere: "A game played here",
    /** @param {number} games */
    games: (games) => counted(games, "game"),
    /** @param {string} date */
    lastOpened: (date) => `opened ${date}`,
    analysed: "analysed",
    untitled: "Untitled record",
    hasEdits: "with your edits",
    remove: "Remove",
    removeQuestion: "Remove this record with your edits and its analysis?",
    /** @param {number} games */
    lostGames: (games) => `Games that can't be read, and that Save SGF leaves out: ${games}. Keep the original file.`,
    /** @type {(game: number, games: number) => string} */
    gameOf: (game, games) => `Game ${game} of ${games}`,
    otherGame: { back: "Previous game", next: "Next game" },
    gamesOfFile: "The games of this file",
    unreadable: "This game can’t be read",
    warnings: "Warnings about the record",
    /** @type {(detail: Record<string, any>, english: string) => string} An error or warning about a file. */
    problem: (_detail, english) => english[0].toUpperCase() + english.slice(1),

    steps: { first: "To the start", back: "Back", next: "Forward", last: "To the end" },
    slider: "Move",
    tree: "The tree of moves. The arrow keys walk it",
    start: "The start",
    position: "Position",
    /** @param {number} number */
    move: (number) => `Move ${number}`,
    tryByClicking: "Step through the game, or play on the board to try a move of your own.",
    tryMove: "Try a next move",
    chooseCard: "Choose the card to draw.",
    blockFirst: "Block the first move",
    returnToGame: "Back to the game",
    showsNumbers: "Move numbers",
    showsOwners: "Who owns what",

    comment: "Comment",
    commentLabel: "On this position",
    marks: "Marks",
    markTools: {
      triangle: "Triangle",
      square: "Square",
      circle: "Circle",
      cross: "Cross",
      letter: "Letters",
      number: "Numbers",
      text: "Your own label",
      arrow: "Arrow",
      erase: "Eraser",
    },
    markHints: {
      put: "Choose a point to mark or unmark.",
      arrow: "Choose where the arrow starts.",
      arrowEnd: "Choose where the arrow ends.",
      erase: "Choose a point to clear of marks.",
    },
    done: "Done",
    /** @param {string} point */
    labelAt: (point) => `The label at ${point}`,
    labelText: "A few letters",
    promote: "Make main",
    aboutPromote: "Make this variation the main line",
    delete: "Delete",
    aboutDelete: "Delete this move and all that follow it",
    /** @type {(later: number, isInGame: boolean) => string} */
    deleteQuestion: (later, isInGame) =>
      `Delete this move${isInGame ? " of the main line" : ""}${later > 0 ? ` and the ${counted(later, "move")} after it` : ""}?`,
    info: {
      name: "Game details",
      /** @param {Color} color */
      rank: (color) => `${side[color]}’s rank`,
      title: "Title",
      date: "Date",
      result: "Result",
      noResult: "Not known",
      /** @param {Color} color */
      byPoints: (color) => `${side[color]} wins on points`,
      margin: "By how many",
    },
    save: "Save",
    playOn: "Play on",
    playOnTitle: "Play on from here",
    undo: "Undo",
    discard: "Discard edits",
    discardQuestion: "Discard all your edits in this game?",
    notStored: "This browser has no room to keep this record. To keep your edits, save the SGF.",
    saveRecord: "Save SGF",
    saveAnalysis: "SGF with analysis",
    saveDiagram: "Diagram",
    openAnother: "Library",

    analysis: "Analysis",
    analyse: "Analyse the game",
    /** @param {number} mistakes */
    analysisFinished: (mistakes) => `The analysis is finished. Mistakes found: ${mistakes}.`,
    analysisNotStored: "This browser can’t keep the analysis. To keep it, save the SGF with analysis.",
    awaitsNetwork: "This analysis was made with the neural network, and needs it to judge more moves.",
    goOn: "Go on",
    stop: "Pause",
    aboutGo: "See who led, who owned what, and which moves cost the most.",
    aboutDango: "See who led, which moves cost the most, and how much was luck.",
    graph: "The lead through the game",
    /** @type {(color: Color, points: string) => string} */
    lead: (color, points) => `${side[color]} leads by about ${points} here.`,
    even: "The game is even here.",
    luck: "Luck of the draw",
    skill: "Skill of the play",
    luckCaption:
      "In points, as the computer estimates them. Skill is measured against its own best play, which scores 0.",
    /** @type {(luck: string, skill: string) => string} */
    split: (luck, skill) => `Luck ${luck}, skill ${skill}.`,
    costliest: "The costliest moves",
    noMistakes: "The computer found no clear mistake.",
    rough: "Without the neural network these are only rough guesses, so no move is graded or advised.",
    roughEnding: "Without the neural network the moves after the last card get no grades, and their leads are rough.",
    grades: {
      best: "Best move",
      good: "Good move",
      doubtful: "Doubtful move",
      mistake: "Mistake",
      blunder: "Big mistake",
    },
    bestMoves: "The best next moves",
    showLine: "Show the better line",
    playBetter: "Play the better move",
    retry: {
      start: "Try another move",
      again: "Try once more",
      answer: "Show the answer",
      /** @type {(color: Color, move: string) => string} */
      task: (color, move) => `Find a better move for ${side[color]} than ${move}.`,
      judging: "Judging your move…",
      notJudged: "The computer can't judge this move.",
      solved: "Well done!",
      /** @param {string} points */
      loses: (points) => `It loses about ${points} points.`,
    },
    /** @type {(move: string, points: string) => string} */
    betterBy: (move, points) => `Better by about ${points} points: ${move}.`,
    pass: "pass",
    block: "a block",
    freeCard: "the Free card",

    refusals: {
      "too-large": "The browser opens files of up to 4 MB. The command “dango convert” reads larger ones.",
      "record-too-long": "This record has too many games, moves, variations or marks for the browser.",
      "too-long-to-analyse": "This game has too many moves to analyse.",
      "opening-too-long": "This game is too long to play on from here. Choose an earlier move.",
      "no-such-node": "This variation has been removed in another tab.",
      "broken-main-line": "The main line would then have a move that can’t be made, so nothing was changed.",
      "unreadable-game": "That game of the file can't be read.",
      "no-such-record": "The file has no game of that number.",
    },
  },

  lessons: {
    learn: {
      about:
        "Seven rules, and one thing more. You learn each by doing it on a board, and then you play your first game.",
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
    /** @type {(terms: CountTerms, color: Color | null) => string} For one colour, or for both. */
    terms: ({ prisoners, komi }, color) =>
      color
        ? `Stones that ${side[color]} captured in play: ${prisoners[color]}.`
        : `Prisoners: Black has ${prisoners.b}, White ${prisoners.w}. Komi is ${komi}.`,
    /** @param {Color} color */
    score: (color) => `${side[color]}’s points`,
    /** @param {Record<Color, number>} prisoners */
    captures: ({ b, w }) => `Captured so far: ${b} by Black, ${w} by White.`,
    /** @type {(number: number, all: number) => string} */
    number: (number, all) => `${number} of ${all}`,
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
      hinted: "the answer is near here",
    },

    mistakes: /** @satisfies {Record<string, (number: number, foe: Color) => string>} */ ({
      liberties: (count) => `That leaves ${liberties(count)}.`,
      apart: () => "The marked stones are not one group. Stones join only along the lines.",
      cut: (_, foe) => `${side[foe]} gets there first, and cuts your stones apart.`,
      "not-captured": () => "The stones can still breathe.",
      escaped: (_, foe) => `That gives ${side[foe]} time to help the stones.`,
      lost: () => "The marked stones are lost.",
      "one-eye": () => "Now there is no room for two eyes.",
      lives: (_, foe) => `${side[foe]} gets two eyes, and lives.`,
      territory: (count, foe) =>
        count === 0
          ? `The fence is still open, and ${side[foe]} walks in.`
          : `That fences in only ${counted(count, "point")}.`,
      allowed: () => "That move is allowed: see, the stone can breathe.",
      "no-gain": (_, foe) =>
        `That stone gains nothing. In your territory it fills a point of your own, and in ${side[foe]}’s it dies.`,
      "no-liberty": () => "A cross is no liberty. A liberty is an empty point, one step away along a line.",
      "still-breathes": (count) =>
        `All your marks are filled, and ${liberties(count)} ${count === 1 ? "is" : "are"} still left.`,
      "other-group": () => "A stone with a cross is not in this group. No line of its own colour leads to it.",
      "no-atari": (count) => `That group is not in atari: it has ${liberties(count)}.`,
      occupied: () => "There is a stone there. Mark only empty points.",
      "no-territory": () => "A cross is not your territory: only empty points inside your fence count.",
      alive: () => "That group is alive: it has two eyes, or room to make them.",
      missed: (count) => `Right so far, but there ${count === 1 ? "is" : "are"} ${count} more to find.`,
      miscounted: () => "Let us count together.",
      joined: (_, foe) => `${side[foe]} can still connect.`,
      "only-ko": () => "That leads to a ko, and you can do better.",
      "only-seki": () => "That leads to a seki, and you can do better.",
      smaller: (_, foe) => `${side[foe]} takes the bigger point.`,
      elsewhere: () => "There is a better place for this stone.",
      refuted: () => "This is how that move fails.",
      "not-in-file": () => "The problem’s author had another move in mind.",
      unsafe: () => "This card captures that group.",
      beaten: (_, foe) => `${side[foe]} was quicker this time. Play again?`,
    }),

    /** @type {Record<string, string | undefined>} */
    refusals: {
      "too-large": "A lesson file has at most 64 KB.",
      "too-hard": "This position has too many moves to try.",
      "no-goal": "This problem names no answer, and the solver finds nothing to win in it.",
      "no-such-puzzle": "There is no such puzzle.",
      "no-such-set": "This set is kept in another browser. Open its file here, or set it as homework in a club.",
      "no-room-for-set": "The browser has no room for this set. Delete another one first.",
      "problem-file-too-large": "A file of problems has at most 2 MB.",
      "too-many-problems": "That is too many: open up to 1,000 files, or 2,500 problems in one file.",
      "worksheet-size": "A worksheet holds 1 to 200 problems.",
      "bad-record": "This is not a file of Go problems, or it is damaged.",
    },

    teacher: {
      title: "For teachers",
      sharing: "Your chapter’s address works only for you. To give it to pupils, set it as homework:",
      about:
        "Each chapter is a text file. Download one, change its words and positions in any editor, and open it here. You name the goal, and the rules find the right answers.",
      files: "Chapter files",
      others: "Your other chapters",
      open: "Open a lesson file",
      /** @type {(line: number, cause: string) => string} */
      atLine: (line, cause) => `Line ${line}: ${cause}.`,
    },

    /** @type {Record<string, ((subject: string) => string) | undefined>} The server words these in English itself. */
    faults: {},
  },

  path: {
    /** @param {number} units */
    about: (units) => `${units} units, each with a short lesson, some puzzles and a game.`,
    parts: { lesson: "Lesson", puzzles: "Puzzles", game: "Game" },
    /** @param {number} kyu */
    kyu: (kyu) => `About ${kyu} kyu`,
    captureGo: "Capture Go",
    allUnits: "All units",
    allDone: "You have finished the path. The puzzles go on!",
  },

  themes: {
    atari: "Atari",
    escape: "Escape",
    "double-atari": "Double atari",
    ladder: "Ladder",
    net: "Net",
    snapback: "Snapback",
    "connect-and-cut": "Connect and cut",
    "capturing-race": "Capturing race",
    eyes: "Eyes and false eyes",
    "life-and-death": "Life and death",
    ko: "Ko",
    seki: "Seki",
    "closing-borders": "Closing borders",
    endgame: "Endgame",
    "dango-card": "Kill or live with a card",
    "dango-replace": "The best Replace",
    "dango-double": "A Double",
    "dango-block": "Block or not?",
    "dango-safe-group": "Which group is safe?",
  },

  puzzles: {
    about: "Every move gets an answer. The puzzles follow your rating, and those that you miss come back.",
    solve: "Solve",
    /** @param {number} value */
    rating: (value) => `Rating ${value}`,
    /** @param {number} count */
    due: (count) => `${counted(count, "puzzle")} to try again`,
    /** @type {(solved: number, all: number) => string} */
    solved: (solved, all) => (solved > 0 ? `${solved} of ${all} solved` : counted(all, "puzzle")),
    ownMistake: "From your game",
    /** @param {number} count */
    queued: (count) => `${counted(count, "mistake")} ${count === 1 ? "has" : "have"} joined your puzzles`,
    noneClear: "None of these mistakes makes a clear puzzle.",
    /** @param {Color} color */
    practise: (color) => `Find puzzles in ${side[color]}’s moves`,
    worksheet: "Worksheet",
    aboutWorksheet: "Six puzzles to a page. The answers follow on pages of their own.",
    theme: "Theme",
    level: "Difficulty",
    levels: { easy: "Easy", middle: "Middle", hard: "Hard" },
    count: "Puzzles",
    savePdf: "Save the PDF",
  },

  problems: {
    about: "Open SGF problems from a book or a site. If you try a move that the file lacks, the solver answers it.",
    open: "Open files",
    reading: "Reading…",
    /** @param {number} number */
    numbered: (number) => `problem ${number}`,
    /** @param {number} count */
    leftOut: (count) => `Left out: ${count}`,
    more: "Show more",
    save: "Save as SGF",
    addOne: "Add a problem",
    remove: "Delete the set",
    removeSetQuestion: "Delete this set, and what you have solved in it?",
    removeProblem: "Remove the problem",
    removeQuestion: "Remove this problem from the set?",
    /** @type {Record<string, ((subject: string) => string) | undefined>} */
    faults: {
      "no-position": () => "No stones are set up before the first move, so this is a game and not a problem.",
      "no-liberty": (at) => `The group at ${at} has no liberty.`,
      "no-stone": (at) => `The marked stone at ${at} is of the wrong colour for this goal.`,
      needs: (key) =>
        key === "cards" ? "This goal needs cards." : "Put a triangle on the stones that the goal is about.",
      "not-two-chains": () => "Put a triangle on each of the two groups, and on no other.",
      settled: () => "There is nothing to do: the goal is reached even after a pass.",
      unsolvable: () => "The solver finds no way to do this.",
      "too-hard": () => "This is too hard for the solver. Close the group in, or give it less room.",
      "too-many-moves": () => "It has over 2,000 moves in its variations.",
      "too-large": () => "A problem has at most 64 KB.",
      record: (detail) => `It can’t be read (${detail}).`,
    },
  },

  editor: {
    tool: "What a tap puts down",
    tools: {
      b: "Black stone",
      w: "White stone",
      triangle: "Triangle",
      circle: "Circle",
      square: "Square",
      cross: "Cross",
      label: "Letter",
    },
    turn: "To play",
    addCard: "Add a card",
    /** @param {string} card */
    removeCard: (card) => `Remove the card ${card}`,
    undo: "Undo",
    clear: "Clear the board",
    comment: "Your words (optional)",
    show: "Show",
    play: "Play from here",
    playsGo: "A game of Go starts from this position.",
    playsDango: "A game of Dango starts from this position. Each side has these cards left.",
    makePuzzle: "Make a puzzle",
    goal: "Goal",
    goals: {
      "best-move": "Let the solver find it",
      capture: "Capture with the card",
      kill: "Kill",
      live: "Live",
      trap: "Capture in the end",
      escape: "Escape",
      link: "Connect",
      cut: "Cut",
      endgame: "The biggest endgame move",
      "mark-safe": "Which groups are safe from the cards?",
    },
    findsGoal: "The solver looks for the fight that the side to play must answer.",
    needsTriangles: "The goal is about the stones with a triangle.",
    allAlive: "All stones count as alive, and only the open borders are read.",
    prove: "Check and add",
    ownSet: "My problems",
  },

  gallery: {
    about:
      "Each player has these 36 cards. In every example Black plays the card: a ring marks a stone that is new, and a dotted ring the place of one that has gone.",
    before: "Before",
    after: "After",
    shapeCaption: "All the stones of the shape land at once, on empty points.",
    sections: {
      actions: ["Twelve actions", "These are the actions of the 1996 rules."],
      attested: [
        "Shapes on record",
        "Put all the stones of a shape on empty points, turned or flipped as you like. Published accounts name only these three of the original 24.",
      ],
      forerunner: ["Shapes from Joker Go", "These three are known from the game that Dango grew out of."],
      ours: ["Shapes of our choice", "The rest are not on record, so we chose eighteen of Go’s named shapes."],
    },
  },

  paper: {
    print: {
      about: "Cards for both players, the rules and a board: all that a club needs to play tonight.",
      language: "Language of the cards",
      paper: "Paper",
      backs: "With backs",
      size: "Size of the cards",
      sizes: { full: "Full size", small: "Small, low ink" },
      sets: "Sets",
      /** @param {number} sets */
      setsFor: (sets) => `${sets} (${2 * sets} players)`,
      firstSet: "Number from",
      /** @type {(decks: number, cards: number, sheets: number) => string} */
      sheets: (decks, cards, sheets) =>
        `${decks === 2 ? "Two" : decks} decks of ${counted(cards, "card")} on ${counted(sheets, "sheet")}, and the rules.`,
      aboutSmall: "Each card is 24×28 mm, with its name and picture. The rules explain the actions.",
      /** @param {number} sheets */
      smallSaves: (sheets) => `Small cards would take ${counted(sheets, "sheet")}.`,
      /** @type {(first: number, last: number) => string} */
      numbered: (first, last) =>
        `Each card shows its set’s number, ${first === last ? first : `${first}–${last}`}, so mixed decks are easy to sort.`,
      /** @param {number} sets */
      tooMany: (sets) => `One PDF holds ${sets} sets of this deck. Print them in parts, numbering on from the last.`,
      code: {
        leadsTo: "The printed rules have a QR code that opens the lessons at",
        notShared:
          "The printed rules get no QR code to the lessons, because phones can’t reach this computer. To add it, start Dango like this:",
        thisComputer:
          "The printed rules get no QR code to the lessons, because this page’s address opens only on this computer.",
        tooLong: "The printed rules get no QR code to the lessons, because this page’s address is too long for one.",
      },
      actualSize: "Print at 100%, not “fit to page”.",
      duplex: "Print on both sides, flipped on the long edge.",
      noBacks: "Use thick paper, so that the cards don’t show through.",
      /** @param {string} characters */
      unprintable: (characters) =>
        `The cards’ font lacks these characters, so each is printed as a question mark: ${characters}`,
      downloadCards: "Download the cards (PDF)",
      ready: "The PDF is downloaded.",
      extras: "More to print",
      items: {
        rules: ["The rules in pictures", "Go, Dango and the action cards, a page for each."],
        "rules-summary": ["The rules on one page", "The same words without the pictures."],
        "pack-table": ["Table for ordinary cards", "Play with two 36-card packs, six to ace. Nothing to cut out."],
        "board-9": ["9×9 board", "For ordinary stones, on one sheet."],
        "board-13": ["13×13 board", "For ordinary stones, on two sheets to tape together."],
        stones: ["Paper stones", "54 of each colour. Print one sheet for 9×9, and two for 13×13."],
        "small-board-13": ["Small 13×13 board", "For buttons or beans up to 15 mm, on one sheet."],
        "small-stones": ["Small paper stones", "117 of each colour on one sheet, for the small board."],
      },
      largerThanPack: "A pack has 36 cards, and this deck has more.",
    },

    table: {
      about:
        "Lay the phone beside your board. It deals for both players and remembers the cards; you place the stones.",
      /** @param {string} komi */
      reminder: (komi) => `Black starts. White gets ${komi} komi.`,
      replaces: "A new game replaces the one under way.",
      notOpened: "The game under way could not be opened. Try again, or start a new one.",
      notStored: "This browser can’t save the game, so don’t reload or close the page.",
      start: "Shuffle and start",
      backToGame: "Back to the game under way",
      firstDraw: "The cards are shuffled. Black starts.",
      /** @type {Record<"draw" | "play" | "free" | "block", TapDescription>} */
      tapped: {
        draw: (side, card) => `${side} drew “${card}”.`,
        play: (side) => `${side} made an ordinary move.`,
        free: (side) => `${side} makes two moves in a row.`,
        block: (side) => `${side} cancels the opponent’s move.`,
      },
      /** @type {Record<"draw" | "play" | "free" | "block", TapLabel>} */
      taps: {
        draw: (side) => `${side}: draw a card`,
        play: (side) => `${side} has played a stone or passed`,
        free: (side) => `${side}: Free card`,
        block: (side) => `${side}: Free block`,
      },
      /** @type {TapLabel} */
      drawAgain: (side) => `${side}: draw the card to double`,
      doubledShape: "Double: put the shape down twice, as one move.",
      /** @param {number} stones */
      doubledStones: (stones) => `Double: ${stones} stones instead of ${stones / 2}, as one move.`,
      secondDouble: "Of two Doubles in a row, the first is lost.",
      takeBack:
        "Put the stones and prisoners back as they were. It cancels one move, which must have changed the board.",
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

    problems: {
      empty: "A deck needs at least one card.",
      full: "The deck is full.",
      "file-too-large": "The deck’s file would be too large. Shorten some names.",
      "not-stored": "This browser can’t keep the deck. Save it as a file before you leave.",
    },

    fileTooLarge: "A deck file has at most 64 KB.",
    /** @type {(line: number, code: string, value: string, english: string) => string} */
    deckFault: (_line, _code, _value, english) => english,
  },

  rules: {
    /** The rules in `web/text`. A language without a translation names the English file. */
    file: "rules.md",
    showRulings: "Show our rulings",
    contents: "Contents",
  },
};
