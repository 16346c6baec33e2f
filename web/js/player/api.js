// The routes for players.

/** @import { Code, Device, Items, ItemsStored, Me, PlayerExport } from "api-types" */
import { request } from "../api.js";

/** For what goes through all of somebody's games. */
export const LONG_JOB_MS = 600_000;

/** @type {(name: string) => Promise<Device>} */
export const takeName = (name) => request("players", { body: { name } });

/** @type {(code: string) => Promise<Device>} */
export const signIn = (code) => request("players/sign-in", { body: { code } });

export const signOut = () => request("me/sign-out", { body: {} });

/** @param {string} name */
export const rename = (name) => request("me/name", { body: { name } });

/** @type {() => Promise<Code>} */
export const replaceKey = () => request("me/key", { body: {} });

/** @type {(game?: string) => Promise<Me>} */
export const visit = (game) => request("me/visit", { body: { game } });

/** @type {(since: number) => Promise<Items>} */
export const itemsSince = (since) => request(`me/items?since=${since}`);

/** @type {(changes: Items) => Promise<ItemsStored>} */
export const storeItems = (changes) => request("me/items", { body: changes });

/** @type {() => Promise<PlayerExport>} */
export const exportAll = () => request("me/export", { within: LONG_JOB_MS });

export const erase = () => request("me/erase", { body: {}, within: LONG_JOB_MS });
