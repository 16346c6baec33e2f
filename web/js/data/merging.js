// What all the loaders share. Nothing in a file is trusted, so they store only what they have checked.

import { tryWrite } from "../storage.js";
import { failure } from "./file.js";

/** The last millisecond that a `Date` can hold. */
const LATEST_TIME = 8.64e15;

/** @type {(value: unknown) => value is string} */
export const isText = (value) => typeof value === "string";

/** @type {(value: unknown) => boolean} */
export const isBoolean = (value) => typeof value === "boolean";

/** @type {(value: any, limit?: number) => boolean} A whole number from 0, below the limit. */
export const isIndex = (value, limit = LATEST_TIME) => Number.isInteger(value) && value >= 0 && value < limit;

/** @type {(value: unknown) => boolean} */
export const isGameId = (value) => isText(value) && /^[0-9a-f]{16}$/.test(value);

/** @type {(isSound: unknown) => asserts isSound} */
export function check(isSound) {
  if (!isSound) throw failure("damaged");
}

/**
 * The fields that pass their tests. Any others are left out.
 * @type {(value: Record<string, any>, tests: Record<string, (field: any) => boolean>) => Record<string, any>}
 */
export function validFields(value, tests) {
  const names = Object.keys(tests).filter((name) => tests[name](value[name]));
  return Object.fromEntries(names.map((name) => [name, value[name]]));
}

/** @type {(key: string, value: unknown) => true} Throws if storage is full or switched off. */
export function store(key, value) {
  if (!tryWrite(key, value)) throw failure("storage-full");
  return true;
}
