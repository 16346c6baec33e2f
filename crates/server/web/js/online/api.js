// The server's routes for play at a distance.

/** @import { Address, ChatLine, Created, Joining, Lobby, QrCode, Seat } from "api-types" */
import { request } from "../api.js";

/** @type {(id: string, joining: Joining) => Promise<Created>} */
export const join = (id, joining) => request(`games/${id}/join`, { body: joining });

/** @type {(id: string, token: string) => Promise<Seat>} */
export const seat = (id, token) => request(`games/${id}/seat`, { token });

/** @type {(id: string, token: string, text: string) => Promise<ChatLine>} */
export const say = (id, token, text) => request(`games/${id}/chat`, { token, body: { text } });

/** @type {() => Promise<Lobby>} */
export const lobby = () => request("lobby");

/** @type {() => Promise<Address>} */
export const address = () => request("address");

/** @type {(text: string) => Promise<QrCode>} */
export const qrCode = (text) => request("qr", { body: { text } });
