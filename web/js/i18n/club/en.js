// Players and clubs, in English.

export const strings = {
  save: "Save",
  /** @type {(some: number, all: number) => string} */
  outOf: (some, all) => `${some} of ${all}`,
  needsServer: "Names and clubs need a server, and this site has none: your games stay in this browser.",
  withoutServer: "To take them to another device, save them as a file in “Your data”.",
  roles: { teacher: "Teacher", pupil: "Pupil", former: "Has left" },

  entry: {
    about:
      "You can play without a name. With one, your games, decks and progress follow you to any device. It takes no e-mail and no password.",
    haveKey: "I have a card",
    aboutKey: "Point the camera at its QR code, or type its code.",
    code: "Code",
    signIn: "Sign in",
    takeName: "I am new here",
    aboutName: "Choose a name, and you get a key of your own.",
    name: "Name",
    take: "Take this name",
    along: {
      /** @param {string} name */
      question: (name) => `${name}, are these yours?`,
      about:
        "This device has games, decks or progress that were made without a name. If they are yours, they move to you.",
      yes: "They are mine",
      no: "Not mine",
    },
  },

  player: {
    nameless: "Without a name",
    add: "Add a player",
    yourPage: "Key and data",
    rename: "Change the name",
    inStep: "Everything is on the server.",
    sending: "Sending the latest changes…",
    notSent: "The latest changes are only on this device.",
    key: {
      title: "Your key",
      about: "It signs you in on another device. Whoever has it can play as you.",
      show: "Show the key",
      keep: "Print it, photograph it or write the code down, and keep it to yourself. Without it, nobody can sign you in on another device.",
      kept: "I have kept it",
      replace: "Replace the key",
      aboutReplacing: "The old key stops working, and all your other devices are signed out. Your data stays.",
      replaceYes: "Replace",
    },
    data: {
      about: "Your games, decks, ratings and progress are kept on the server, and follow you.",
      save: "Save everything as a file",
      takeAlong: "Take what was done here without a name",
    },
    leave: {
      title: "Leaving",
      about: "Anyone at this device can switch to you. Sign out if it is not yours.",
      signOut: "Sign out here",
      aboutSigningOut: "Your data leaves this device, and stays on the server. To come back you will need your key.",
      aboutDropping:
        "The server doesn’t know you, so this device may have the only copy of your data. Save it in “Your data” first: it is about to be deleted.",
      signOutYes: "Sign out",
      erase: "Erase everything",
      aboutErasing:
        "Your name, key, decks, progress and own games are erased for good. Games with other people, and a club’s games, stay without your name and chat. A club that you alone teach is left without a teacher, or is erased if it has nobody else.",
      eraseYes: "Erase for good",
    },
  },

  cards: {
    title: "Cards",
    about: "Print them, cut them out and give each child their own. The keys are shown only until you close this tab.",
    /** @param {string} address */
    how: (address) => `Scan it, or type the code at ${address}`,
    print: "Print",
    done: "Done",
    doneQuestion: "Are the cards printed?",
    aboutDone: "These keys can’t be shown again. A lost card is replaced by a new one.",
    /** @param {number} count */
    waiting: (count) => `Cards to print: ${count}`,
  },

  clubs: {
    about: "A club is private: only its members see its people, games and homework.",
    nameFirst: "A club has its own players, games and homework. To join one or to make one, you first need a name.",
    membersOnly: "Only members see this club. Sign in with your card.",
    yours: "Your clubs",
    join: {
      title: "Join a club",
      about: "Its teachers will see your ratings, your progress and your games against the computer.",
      code: "The invitation’s code",
      button: "Join",
    },
    make: {
      title: "Make a club",
      about: "You become its teacher, and print a card for each pupil.",
      name: "The club’s name",
      button: "Make the club",
    },
  },

  tabs: {
    today: "Today",
    members: "Players",
    homework: "Homework",
    tournaments: "Tournaments",
    games: "Games",
    settings: "Settings",
  },

  today: {
    here: "Who is here",
    /** @type {(here: number, all: number) => string} */
    hereOf: (here, all) => `Here now: ${here} of ${all}`,
    nobodyHere: "A pupil appears here as soon as they open Dango with their card.",
    noPupils: "The club has no pupils yet.",
    nobodyElse: "Nobody else is here now.",
    tapToPlay: "Tap a name to play.",
    others: "Take in somebody else",
    playing: "playing",
    /** @param {number} count */
    pairAll: (count) => `Pair everyone present (${count})`,
    /** @param {number} count */
    pairChosen: (count) => `Pair those ticked (${count})`,
    terms: "The next games",
    evenByRatings: "The ratings set the colours and the handicap.",
    oddOne: "The one left over plays the computer.",
    /** @param {string} name */
    gameWith: (name) => `A game with ${name}`,
    boards: "Live boards",
    noBoards: "Nobody is playing now.",
    /** @param {number} number */
    move: (number) => `Move ${number}`,
    counting: "Counting",
    forHomework: "homework",
  },

  calls: { waiting: "Your game is waiting.", play: "Play" },

  show: {
    title: "Show",
    about: "The game is shown as it goes on. To show a position, open it in the review.",
    onProjector: "On the projector",
    onScreens: "On everyone’s screen too",
    open: "Open the projector’s window",
    nowOnProjector: "A board is on the projector.",
    nowOnScreens: "A board is on everyone’s screen.",
    stop: "Stop showing",
    toClub: "Show to the club",
    places: { off: "No", projector: "Projector", screens: "Everyone" },
    whichClub: "Club",
    teacherShows: "Your teacher shows",
    nothing: "Live boards will appear here, and whatever a teacher shows from a game or a review.",
  },

  members: {
    add: "Add pupils",
    columns: { name: "Name", wins: "Wins" },
    here: "here now",
    neverCame: "card not used yet",
    /** @param {number} count */
    reprint: (count) => `Replace the unused cards (${count})`,
    aboutReprinting: "Pupils who have never signed in get new cards, and their old ones stop working.",
    clubRating: "Club rating",
    ownRating: "Own rating",
    weak: "Weak themes",
    noWeakThemes: "None has shown in the puzzles so far",
    lastSeen: "Last seen",
    clubGames: "Games in the club",
    practice: "Latest games against the computer",
    edit: "Edit",
    strength: "Start the ratings afresh from",
    sameStrength: "Keep the ratings",
    isTeacher: "Is a teacher of this club",
    newCard: "New card",
    aboutNewCard:
      "The old card stops working on every device. Results and ratings stay. So do decks and progress, unless this player joined with a name of their own or teaches another club.",
    newCardYes: "Make new",
    remove: "Remove",
    aboutRemoving: "They no longer see the club. Their results stay in it, and their own data stays theirs.",
    removeYes: "Remove from the club",
  },

  adding: {
    about:
      "Copy the cells from a spreadsheet, or type a name on each line. A rank such as 15k beside a name gives its first rating.",
    names: "Names",
    open: "Open a CSV file",
    found: "Found",
    skipped: "Left out",
    why: {
      heading: "a heading or a total",
      "no-name": "no name",
      "too-long": "longer than 60 characters",
      repeated: "repeated; add a letter to tell namesakes apart",
      member: "already in the club",
    },
    /** @param {number} count */
    add: (count) => `Add, and make cards (${count})`,
  },

  games: {
    none: "No games yet.",
    unfinished: "Not finished",
    erased: "Erased player",
    toClub: "Club",
    save: { sgf: "All games as SGF", csv: "Results as CSV" },
    annul: "Call the game off",
    aboutAnnulling: "It ends without a result, changes no rating, and is erased a day later.",
    annulYes: "Call it off",
  },

  homework: {
    title: "Homework",
    none: "No homework has been set.",
    set: "Set homework",
    setYes: "Set it",
    kind: "What to set",
    builtInPuzzles: "Built-in puzzles",
    kinds: { chapter: "Chapter", unit: "A unit of the path", puzzles: "Puzzles", deck: "A game with a deck" },
    ownChapter: "Your own",
    aboutDecks:
      "Each pupil plays the computer at their own level. A game counts once it has ended after ten moves or more.",
    note: "A note, such as when it is due",
    /** @param {string} deck */
    withDeck: (deck) => `A game with the deck “${deck}”`,
    /** @param {string} date */
    setOn: (date) => `Set on ${date}`,
    done: "Done",
    begun: "Begun",
    notDone: "Not done",
    /** @type {(done: number, all: number) => string} */
    doneBy: (done, all) => `Done by ${done} of ${all}`,
    /** @type {(title: string, more: number) => string} */
    andMore: (title, more) => (more > 0 ? `${title}, and ${more} more` : title),
    again: "Do it again",
    yourGame: "Your game",
    keepDeck: "Copy to your decks",
    link: "Link",
    aboutLink: "It opens on any device, for members of the club.",
    remove: "Remove",
    aboutRemoving: "The homework leaves everybody’s list. Games that were played for it stay.",
    removeYes: "Remove the homework",
  },

  settings: {
    chat: "Players can chat in their games",
    invitation: "Invitation",
    aboutInvitation:
      "For people who already have a name, such as a second teacher. Whoever has the link joins as a pupil; you can then make them a teacher.",
    invite: "Make a link",
    inviteAnew: "Replace the link",
    withdraw: "Switch the link off",
    membership: "Your place in the club",
    sharedDevices: "Anyone at a device can switch to its players, so don’t stay signed in on a pupils’ tablet.",
    whatTeachersSee:
      "Teachers see your games in the club and against the computer, your ratings, your homework and your weak themes.",
    otherClubs: "Other clubs",
    leave: "Leave the club",
    aboutLeaving: "Your results stay in the club. To come back you will need an invitation.",
    leaveYes: "Leave",
    erase: "Erase the club",
    aboutErasing:
      "The club, all its games, results and homework are erased for good. Its players keep their names and their own data. Save the games first, under “Games”.",
    eraseYes: "Erase for good",
  },

  refusals: {
    "homework-size": "Homework has at most 200 puzzles. Open a smaller set.",
    "wrong-code": "This code is not known here. Check each sign; if the card was replaced, use the new one.",
    "too-many-tries": "Too many codes have been tried from this network. Wait a minute.",
    "too-many-players": "Too many players have been made from this network. Try again in an hour.",
    "bad-full-name": "A name has 1 to 60 characters.",
    "bad-chat": "A note is one line of up to 300 characters.",
    "signed-out": "You have been signed out, because your key was replaced or erased. Sign in with the new one.",
    "unknown-player": "This server doesn’t know you. Sign in again with your key, or save your data as a file.",
    "player-full": "The server keeps at most 16 MB for a player. Remove some records in the review.",
    "storage-full": "This browser’s storage is full or switched off.",
    "too-large": "That is too large for the server to take.",
    "stale-items": "Another of your devices keeps saving at the same moment.",
    "no-such-club": "You are in no club at this address. If you have another card, switch players.",
    "not-in-club": "The club has nothing at this address. It may have been removed.",
    "teachers-only": "Only the club’s teachers can open this.",
    "club-changed": "Somebody else has just changed the club. Try again.",
    "club-full": "A club has at most 500 members.",
    "too-many-clubs": "A player can be in at most 20 clubs.",
    "too-much-homework": "A club keeps at most 100 pieces of homework. Remove some old ones.",
    "last-teacher": "A club needs a teacher. Make somebody else one first.",
    "nobody-to-pair": "Everyone who is here already has a game.",
    "not-a-list": "This file is not text. Copy the cells and paste them here, or save the sheet as CSV.",
  },
};
