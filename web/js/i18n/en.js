// English.

/** @import { Color } from "api-types" */

const side = { b: "Black", w: "White" };
const shade = { b: "black", w: "white" };

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string[]} points */
const list = (points) => points.join(", ");

export const en = {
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
  },

  placeGroups: { play: "Play", learn: "Learn", paper: "At a real board" },

  places: {
    home: ["Play", "Start a game, or go back to one."],
    lobby: ["Lobby", "Find an opponent, or watch a game."],
    review: ["Review a game", "Where a game was won, and how much was luck."],
    learn: ["Learn Go", "From the first stone, in 15 minutes."],
    tutorial: ["Learn Dango", "Try every card, in 5 minutes."],
    rules: ["Rules", "Go and Dango, in full."],
    gallery: ["All the cards", "What each one does, with an example."],
    print: ["Print cards", "Decks, boards and a rules sheet."],
    table: ["Deal from a phone", "No printer needed: the phone is the deck."],
    decks: ["Your own deck", "Draw shapes, then play with them or print them."],
  },

  settings: {
    title: "Settings",
    otherLanguage: "Русский",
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
    offers: {
      dango: { title: "Dango", text: "36 cards each, on a 13×13\u00a0board.", play: "Play Dango with the computer" },
      go: { title: "Go", text: "The classic game, on a small 9×9 board.", play: "Play Go with the computer" },
    },
    newHere: "New to the game?",
    invite: "Invite a friend",
    withFriend: "Two at one screen",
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
      variation: "variation",
      circle: "circle",
      square: "square",
      triangle: "triangle",
      cross: "cross",
      selected: "selected",
      label: "label",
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
    /** @type {(color: Color, card: string) => string} */
    drew: (color, card) => `${side[color]} drew “${card}”.`,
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
    /** @type {Record<import("api-types").Idle, (by: Color) => string>} */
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
    "engine-hung": "The engine did not answer in time. Your game is kept.",
    "engine-died": "The engine is not running. Your game is kept.",
    "engine-illegal": "The engine chose an illegal move. Your game is kept.",
    "engine-confused": "The engine can’t follow this game. Your game is kept.",
    "no-such-engine": "This server no longer offers that engine.",
    "engine-refuses-size": "This engine does not play on a board of that size.",
    "engine-refuses-komi": "This engine does not accept that komi.",
    "no-such-game": "There is no game at this address.",
    "game-damaged": "This game is damaged in the server’s database. Tell whoever runs the server.",
    "wrong-token": "This browser has no seat in this game.",
    "database-away": "The server can’t save right now. Nothing was changed; try again.",
    "disk-full": "The server’s disk is full, so nothing can be saved. Tell whoever runs the server.",
    "disk-error": "The server’s disk is failing. Tell whoever runs the server.",
    "database-read-only": "The server can’t write to its database. Tell whoever runs the server.",
    "database-damaged": "The server’s database is damaged. Tell whoever runs the server.",
    "needs-server": "Playing on two devices needs a server, and this site has none. To host one, run “dango --share”.",
    "engine-not-loaded": "The game could not be loaded. Check the connection, and try again.",
    "browser-too-old": "This browser is too old to run the game. Update it, or try another.",
    "browser-storage-full":
      "There is no room left on this device, so nothing was saved. Free some space, and try again.",
    "browser-storage-failed": "This browser won’t let the site save games. A private window may be the cause.",
    "screen-not-loaded": "This screen could not be loaded. Check the connection.",
    offline: "The server is not answering. Is Dango still running?",
    internal: "That didn’t work, and nothing was changed. Try again.",
  },
};
