// The ways in which this browser gets a seat in a game that it did not make, and loses one.

/** @import { Color, Seats, Summary, View } from "api-types" */
import { ApiError, isRefusal } from "../api.js";
import { hrefOf } from "../backend/index.js";
import { myGameIds, storedGame, storeGame } from "../my-games.js";
import { randomHex } from "../random.js";
import { read, write } from "../storage.js";
import * as online from "./api.js";

const TOKEN_BYTES = 24;
/** For each token whose seat is being taken back, the token that is to replace it. */
export const NEW_TOKENS_KEY = "dango.new-tokens";

export const randomToken = () => randomHex(TOKEN_BYTES);

/** @param {Seats} [seats] */
export const tokensOf = (seats) => [seats?.b, seats?.w].flatMap((token) => token ?? []);

/**
 * Accepts an invitation. The token is stored before it is sent, so that a lost answer loses no seat.
 * @param {string} id
 * @param {string} name
 */
export async function join(id, name) {
  const token = storedGame(id).joining ?? randomToken();
  storeGame(id, { joining: token });
  const { seats } = await online.join(id, { name, token });
  storeGame(id, { seats, joining: undefined, lostSeat: undefined });
}

/**
 * Stores the seats in a private link, and the seat of an accepted invitation whose answer was lost.
 * @param {View} view
 */
export async function collectSeats({ id, waiting }) {
  const { joining } = storedGame(id);
  if (joining && !waiting) {
    const isSeated = await adopt(id, [joining]);
    storeGame(id, { joining: undefined, lostSeat: isSeated ? undefined : "too-late" });
  }
  const linked = new URLSearchParams(location.hash.slice(1)).getAll("seat");
  if (linked.length === 0) return;
  await checkSeats(id);
  const isGood = linked.every((token) => /^\w+$/.test(token)) && (await adopt(id, linked));
  // Whoever copies the address from here on must not give the seat away.
  history.replaceState(null, "", hrefOf(`/game/${id}`));
  if (!isGood) throw new ApiError("bad-seat-link", "the link has no seat of this game");
}

/**
 * Adds a game's rematch to this browser's games. The same tokens hold its seats.
 * @param {View | Summary} game
 */
export async function adoptRematch({ id, rematch }) {
  const tokens = tokensOf(storedGame(id).seats);
  if (!rematch.game || tokens.length === 0) return;
  await adopt(rematch.game, tokens);
  storeGame(id, { hasRematchListed: true });
}

/**
 * Switches off every link to these seats. Each new token is stored before it is sent, as in `join`.
 * @param {string} id
 * @param {Seats} seats Gets the new tokens.
 */
export async function takeSeatsBack(id, seats) {
  for (const token of tokensOf(seats)) {
    const newTokens = { [token]: randomToken(), ...read(NEW_TOKENS_KEY) };
    write(NEW_TOKENS_KEY, newTokens);
    await online.takeSeatBack(id, token, newTokens[token]).catch((error) => {
      // An earlier try may have gone through.
      if (!isRefusal(error, "wrong-token")) throw error;
    });
  }
  if (!(await refreshSeats(id, seats))) throw new ApiError("wrong-token", "another device took the seat back");
}

/**
 * Brings a screen's tokens up to date after the server has refused one.
 * @param {string} id
 * @param {Seats} seats
 * @returns {Promise<boolean>} Whether this browser still has all of those seats.
 */
export async function refreshSeats(id, seats) {
  await checkSeats(id);
  const now = storedGame(id).seats ?? {};
  Object.assign(seats, now);
  return tokensOf(now).length === tokensOf(seats).length;
}

/**
 * Replaces each token that this browser has had revoked, and drops those that another device has.
 * @param {string} id
 */
async function checkSeats(id) {
  for (const token of tokensOf(storedGame(id).seats)) {
    if (await seatOf(id, token)) continue;
    const newToken = read(NEW_TOKENS_KEY)?.[token];
    if (newToken && (await seatOf(id, newToken))) {
      // The token also holds a seat in each rematch.
      for (const game of myGameIds()) replaceToken(game, token, newToken);
      write(NEW_TOKENS_KEY, { ...read(NEW_TOKENS_KEY), [token]: undefined });
    } else {
      replaceToken(id, token, undefined);
    }
  }
}

/** @type {(id: string, token: string, newToken: string | undefined) => void} */
function replaceToken(id, token, newToken) {
  const before = storedGame(id).seats;
  if (!before || !tokensOf(before).includes(token)) return;
  const [b, w] = [before.b, before.w].map((held) => (held === token ? newToken : held));
  storeGame(id, b || w ? { seats: { b, w } } : { seats: undefined, lostSeat: "taken-back" });
}

/**
 * Stores those of the tokens that have a seat in the game, and says whether all do. A seat that this
 * browser holds keeps its token, so an owner who opens their own link stays the owner.
 * @type {(id: string, tokens: string[]) => Promise<boolean>}
 */
async function adopt(id, tokens) {
  for (const token of tokens) {
    const color = await seatOf(id, token);
    if (!color) return false;
    const { seats } = storedGame(id);
    storeGame(id, { seats: { ...seats, [color]: seats?.[color] ?? token }, opened: Date.now(), lostSeat: undefined });
  }
  return true;
}

/** @type {(id: string, token: string) => Promise<Color | null>} */
export async function seatOf(id, token) {
  try {
    return (await online.seat(id, token)).color;
  } catch (error) {
    if (isRefusal(error, "wrong-token", "no-such-game")) return null;
    throw error;
  }
}
