// The ways in which this browser comes by a seat in a game that it did not make.

/** @import { Seats, View } from "api-types" */
import { ApiError, isRefusal } from "../api.js";
import { keepGame, keptGame } from "../my-games.js";
import * as online from "./api.js";

const TOKEN_BYTES = 24;

/**
 * Accepts an invitation. The token is kept before it is sent, so that a lost answer loses no seat.
 * @param {string} id
 * @param {string} name
 */
export async function join(id, name) {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  const token = keptGame(id).joining ?? [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  keepGame(id, { joining: token });
  const { seats } = await online.join(id, { name, token });
  keepGame(id, { seats, joining: undefined });
}

/**
 * Takes up the seats of a private link, and one whose answer was lost.
 * @param {View} view
 */
export async function gatherSeats({ id, waiting }) {
  const { joining } = keptGame(id);
  if (joining && !waiting) {
    await adopt(id, [joining]);
    keepGame(id, { joining: undefined });
  }
  const linked = new URLSearchParams(location.hash.slice(1)).getAll("seat");
  if (linked.length === 0) return;
  const isGood = linked.every((token) => /^\w+$/.test(token)) && (await adopt(id, linked));
  // Whoever copies the address from here on must not give the seat away.
  history.replaceState(null, "", `/game/${id}`);
  if (!isGood) throw new ApiError("bad-seat-link", "the link has no seat of this game");
}

/**
 * Keeps those of the tokens that have a seat in the game, and says whether all do.
 * @param {string} id
 * @param {string[]} tokens
 */
export async function adopt(id, tokens) {
  try {
    for (const token of tokens) {
      const { color } = await online.seat(id, token);
      keepGame(id, { seats: { ...keptGame(id).seats, [color]: token }, opened: Date.now() });
    }
    return true;
  } catch (error) {
    if (isRefusal(error, "wrong-token")) return false;
    throw error;
  }
}

/** @param {Seats} seats */
export const tokensOf = (seats) => [seats.b, seats.w].flatMap((token) => token ?? []);

/** @type {(id: string, seats: Seats) => string} */
export const privatePath = (id, seats) =>
  `/game/${id}#${new URLSearchParams(tokensOf(seats).map((token) => ["seat", token]))}`;
