// Play at a distance, in English.

/** @import { Color } from "api-types" */
import { counted, en } from "./en.js";

const side = en.common.colors;

export const onlineEn = {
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
    "too-much-chat": "Too many messages. Wait a little.",
  },
};
