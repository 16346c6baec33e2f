// Tournaments, in English.

/** @typedef {(values: Record<string, any>) => string} Remark */

export const strings = {
  none: "No tournaments yet.",
  make: "New tournament",
  makeYes: "Make it",
  systems: { swiss: "Swiss", mcmahon: "McMahon", "round-robin": "Round robin" },
  parts: { round: "Pairings", standings: "Standings", players: "Players" },
  /** @param {number} count */
  entrants: (count) => `${count} ${count === 1 ? "player" : "players"}`,
  /** @type {(round: number, planned?: number | null) => string} */
  roundOf: (round, planned) => `Round ${round}${planned ? ` of ${planned}` : ""}`,
  notStarted: "Not started",
  /** @type {(number: string, kind: string) => string} The kind is k, d or p. */
  rank: (number, kind) => number + kind,
  /** @param {string} rank */
  barAt: (rank) => `bar ${rank}`,
  withHandicaps: "with handicaps",
  print: "Print",

  settings: {
    name: "The tournament’s name",
    system: "System",
    aboutSystems: {
      swiss: "Players with equal scores meet. Good for a field of similar strength.",
      mcmahon: "Each starts with a score for their rank, so that the games are close from the first round.",
      "round-robin": "Everybody meets everybody. Good for up to about ten players.",
    },
    rounds: "Rounds",
    openEnded: "Not fixed",
    bar: "From this rank up, all start level",
    automaticBar: "Choose from the field",
    fullHandicap: "The full difference in strength",
    /** @param {number} ranks */
    reducedHandicap: (ranks) => `The difference less ${ranks} ${ranks === 1 ? "rank" : "ranks"}`,
    erase: "Erase",
    eraseTitle: "Erase the tournament",
    aboutErasing: "Its players, rounds and results are erased for good. Games that were played on the server stay.",
    eraseYes: "Erase for good",
  },

  players: {
    none: "Nobody has entered yet.",
    add: "Add players",
    addYes: "Add",
    allPupils: "All pupils",
    thoseHere: "Those who are here",
    guests: "Guests: a name on each line, with a rank if you know it",
    guestsExample: "Anna Ivanova 12k",
    aboutLate: "A late entry plays from the next round.",
    rank: "Rank",
    aboutRank: "The rank sets the seeding, the handicap and McMahon’s starting score.",
    guest: "guest",
    withdrawn: "not playing",
    plays: "Plays in the next rounds",
    /** @param {string} name */
    edit: (name) => `Edit: ${name}`,
    remove: "Strike off the list",
    /** @param {string} name */
    nameTaken: (name) => `“${name}” has entered already. Add a letter to tell namesakes apart.`,
  },

  round: {
    none: "The first round has not been paired yet.",
    /** @param {number} round */
    pair: (round) => `Pair round ${round}`,
    online: "Members play on the server",
    /** @param {number} count */
    missing: (count) => `Results still to come: ${count}.`,
    tapWinner: "Tap the winner’s name.",
    which: "Round",
    columns: { board: "No.", b: "Black", w: "White", result: "Result" },
    /** @param {string} name */
    won: (name) => `${name} won`,
    live: "playing",
    bye: "Bye (a win without a game)",
    idle: "Not playing in this round",
    startAll: "Start the games on the server",
    byHand: "Change the pairs",
    aboutByHand:
      "Their former opponents play each other, or take the bye. A game on the server that this undoes is called off.",
    usualHandicap: "The usual one",
    takeBack: "Undo the round",
    aboutTakingBack: "Its pairs are forgotten, and its games on the server are called off.",
  },

  game: {
    /** @param {number} board */
    title: (board) => `Board ${board}`,
    results: { none: "No result", jigo: "A tie (jigo)", neither: "Both lost", both: "Both won" },
    byDefault: "Without play, as when somebody didn’t come",
    aboutLive:
      "The game is being played on the server, and its result will come by itself. Any change here calls it off.",
    toServer: "Play on the server",
    toBoard: "Play on a real board",
    swap: "Change players or colours",
    undo: "Undo this game",
  },

  standings: {
    final: "Final standings",
    /** @param {number} round */
    after: (round) => (round > 0 ? `After round ${round}` : "Before the first round"),
    /** @param {number} round */
    during: (round) => `During round ${round}`,
    columns: { place: "Place", score: "Score", wins: "Wins", number: "No." },
    /** @param {number} round */
    roundColumn: (round) => `R${round}`,
    legend:
      "SOS is the sum of the opponents’ scores, and SOSOS that of their SOS. A round shows the opponent’s number, and + for a win, − for a loss or = for a tie; 0 is nobody.",
  },

  wallList: {
    open: "Open a wall list (.h9)",
    save: "Save as .h9",
    warnings: "The list was read. Please check these lines",
    /** @type {(line: number, text: string) => string} */
    atLine: (line, text) => `Line ${line}: ${text}.`,
    /** @type {Record<string, Remark>} */
    remarks: {
      "too-large": () => "a wall list has at most 2 MB",
      "too-many-players": () => "there are too many players",
      "too-many-rounds": () => "a wall list has at most 63 rounds",
      "no-players": () =>
        "no player was found. A player’s line is like “1 Ivanova Anna 5k RU Mosc 2+/b”, with spaces between; a semicolon starts a comment",
      "no-rank": ({ text }) => `a name and then a rank such as 5k or 2d are expected in “${text}”`,
      "bad-result": ({ text }) => `“${text}” is not a result such as 7+, 12-/w or 0-`,
      "uneven-rounds": ({ found, usual }) =>
        `it has ${found} results, and other lines have ${usual}. A missed round is 0-`,
      "same-place": ({ number, other }) => `the place ${number} is also that of line ${other}`,
      "no-such-opponent": ({ round, number }) =>
        `round ${round} names player ${number}, but no other line has that place`,
      disagreement: ({ round, text, answer, other }) =>
        `round ${round} has “${text}”, which doesn’t go with “${answer}” on line ${other}`,
      skipped: ({ text }) => `“${text}” is not a player, and was skipped`,
      "shared-place": ({ stated, number }) => `the place ${stated} is shared, so this player is number ${number}`,
      "same-name": ({ other }) => `line ${other} has the same name`,
      "same-result": ({ round, other }) =>
        `in round ${round}, this player and the one on line ${other} both won or both lost`,
      "same-color": ({ round, other }) =>
        `in round ${round}, this player and the one on line ${other} have the same colour`,
    },
  },

  refusals: {
    "tournament-changed": "Another teacher has just changed the tournament. Check it, and try again.",
    "too-many-tournaments": "A club keeps at most 200 tournaments. Erase some old ones.",
    "too-many-entrants": "A tournament has at most 500 players.",
    "too-few-entrants": "A round takes at least two players.",
    "bad-rounds": "More rounds than that have been paired already.",
    "no-such-entrant": "This player is no longer in the tournament.",
    "no-such-pairing": "This game is no longer in the round.",
    "no-round": "No round has been paired.",
    "has-played": "This player has been paired already, and can only stop playing.",
    "has-started": "That can’t be changed once a round is paired.",
    "has-entrants": "Only a tournament with no players takes a wall list.",
    "has-result": "That would undo a game that has a result. Clear the result first.",
    "results-missing": "Enter all the results first.",
    "all-rounds-paired": "All the rounds have been paired. To play more, change their number in the settings.",
    "all-have-met": "Everybody has played everybody.",
    "no-legal-round":
      "No round is left without a rematch or a second bye. Add a player, let one sit out, or end here by lowering the number of rounds.",
    "same-entrant": "Choose two different players.",
    "already-met": "These two have already played each other.",
    "second-bye": "This player has already had a bye.",
    "no-byes": "A round robin has no wins without a game.",
    "guest-plays": "Only members of the club can play on the server.",
  },
};
