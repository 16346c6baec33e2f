// The routes for online play.

/** @import { Address, ChatLine, Created, Joining, Lobby, QrCode, Said, Seat, SeatLink } from "api-types" */
import { request } from "../api.js";

/** @type {(id: string, joining: Joining) => Promise<Created>} */
export const join = (id, joining) => request(`games/${id}/join`, { body: joining });

/** @type {(id: string, token: string) => Promise<Seat>} */
export const seat = (id, token) => request(`games/${id}/seat`, { token });

/** @type {(id: string, token: string) => Promise<SeatLink>} */
export const seatLink = (id, token) => request(`games/${id}/seat/link`, { token, body: {} });

/** @type {(id: string, token: string, newToken: string) => Promise<Created>} */
export const takeSeatBack = (id, token, newToken) =>
  request(`games/${id}/seat/take-back`, { token, body: { token: newToken } });

/** @type {(id: string, token: string, said: Said) => Promise<ChatLine>} */
export const say = (id, token, said) => request(`games/${id}/chat`, { token, body: said });

/** @type {(id: string, token: string) => Promise<ChatLine[]>} */
export const eraseChat = (id, token) => request(`games/${id}/chat/erase`, { token, body: {} });

/** @type {() => Promise<Lobby>} */
export const lobby = () => request("lobby");

/** @type {() => Promise<Address>} */
export const address = () => request("address");

/**
 * Whether an address names the device that opens it, and so is of no use to another.
 * @type {(address: { hostname: string }) => boolean}
 */
export const isThisComputer = ({ hostname }) =>
  /^((.+\.)?localhost\.?|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(hostname);

/** @type {(text: string) => Promise<QrCode>} */
export const qrCode = (text) => request("qr", { body: { text } });
