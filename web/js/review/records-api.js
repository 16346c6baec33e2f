// The server's routes for records.

/** @import { AnalysisStep, Annotate, Annotated, Edit, Edited, Evaluation, GameHeading, NextStep, Opened, Place, Question, Review, Trial, Tried } from "api-types" */
import { ApiError, isRefusal, request } from "../api.js";

/** The server's limit, so that a larger file is refused before it is sent. */
const MAX_FILE_BYTES = 4 << 20;

/** A long collection is listed in parts of about this many characters, to stay within the server's limit. */
const LISTED_AT_ONCE = 1 << 20;

/** A search may wait behind live games, and behind other readers' searches. */
const SEARCH_WITHIN_MS = 180_000;

/**
 * @param {Blob} file
 * @param {{ game?: number, collection?: boolean }} [wanted] `collection` asks for the SGF of all its games too.
 * @returns {Promise<Opened>}
 */
export async function open(file, { game = 0, collection = false } = {}) {
  if (file.size > MAX_FILE_BYTES) throw new ApiError("too-large", "");
  return request(`records/open?game=${game}&collection=${collection}`, { body: file });
}

/**
 * @param {(string | null)[]} games Each one's SGF.
 * @returns {Promise<(GameHeading | null)[]>}
 */
export async function list(games) {
  const parts = [];
  for (let start = 0, end = 0; start < games.length; start = end) {
    for (let length = 0; end < games.length && length < LISTED_AT_ONCE; end++) length += games[end]?.length ?? 0;
    parts.push((await request("records/list", { body: { games: games.slice(start, end) } })).games);
  }
  return parts.flat();
}

/** @type {(body: Trial) => Promise<Tried>} */
export const trial = (body) => askAbout("records/trial", body);

/** @type {(body: Edit) => Promise<Edited>} */
export const edit = (body) => askAbout("records/edit", body);

/** @type {(body: Question, signal: AbortSignal) => Promise<Evaluation>} */
export const evaluate = (body, signal) => askAbout("records/evaluate", body, { signal, within: SEARCH_WITHIN_MS });

/** @type {(body: NextStep, signal: AbortSignal) => Promise<AnalysisStep>} */
export const analyse = (body, signal) => askAbout("records/analyse", body, { signal, within: SEARCH_WITHIN_MS });

/** @type {(body: Annotate) => Promise<Annotated>} */
export const annotate = (body) => askAbout("records/annotate", body);

/** @type {(review: Review, node: number) => Place} */
export const placeIn = ({ key, sgf }, node) => ({ key, sgf, node });

/**
 * Names the record by its key, and sends the SGF itself only if that has been forgotten.
 * @type {(path: string, body: { place: Place }, options?: import("../api.js").Options) => Promise<any>}
 */
async function askAbout(path, body, options) {
  try {
    return await request(path, { body: { ...body, place: { ...body.place, sgf: undefined } }, ...options });
  } catch (error) {
    if (!isRefusal(error, "unknown-record")) throw error;
    return request(path, { body, ...options });
  }
}
