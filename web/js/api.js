// The application's routes. The types come from the server's OpenAPI document.

/** @import { Action, Catalog, Color, Created, Decision, Estimate, GameTerms, MoveBoards, NewGame, OpenBorders, Placements, PlayOn, Preview, Rating, RatingAfter, Recap, Summary, View, ViewChange } from "api-types" */
import { ask } from "./backend/index.js";

/** A refusal by the server or, with the code `offline`, no answer from it. */
export class ApiError extends Error {
  /** @type {string | undefined} The cause in the player's language, from a screen that has its own strings. */
  explanation;

  /**
   * @param {string} code
   * @param {string} message
   * @param {Record<string, any>} [detail]
   */
  constructor(code, message, detail) {
    super(message);
    this.code = code;
    this.detail = detail;
  }
}

/** @type {(error: unknown, ...codes: string[]) => boolean} */
export const isRefusal = (error, ...codes) => error instanceof ApiError && codes.includes(error.code);

const ANSWER_WITHIN_MS = 30_000;
/** A clock may be running, and an action is safe to send again. */
const ACTION_WITHIN_MS = 8000;

/**
 * @typedef {object} Options
 * @property {unknown} [body] Makes it a POST. A Blob goes as it is, and anything else as JSON.
 * @property {string} [token]
 * @property {number} [within] Milliseconds.
 * @property {AbortSignal} [signal] Says that nobody waits for the answer any more, which stops the work.
 */

/** @type {(path: string, options?: Options) => Promise<any>} */
export const request = (path, options) => answerTo(path, options, (response) => response.json());

/** @type {(path: string, options?: Options) => Promise<Blob>} */
export const requestFile = (path, options) => answerTo(path, options, (response) => response.blob());

/**
 * @template T
 * @param {string} path
 * @param {Options | undefined} options
 * @param {(response: Response) => Promise<T>} read
 */
async function answerTo(path, { body, token, within = ANSWER_WITHIN_MS, signal } = {}, read) {
  const stop = new AbortController();
  const abort = () => stop.abort();
  const timer = setTimeout(abort, within);
  signal?.addEventListener("abort", abort);
  if (signal?.aborted) abort();
  let problem;
  try {
    const response = await ask(path, {
      body: body instanceof Blob ? body : JSON.stringify(body),
      token,
      signal: stop.signal,
    });
    if (response.ok) return await read(response);
    problem = await response.json();
  } catch (cause) {
    throw new ApiError("offline", String(cause));
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
  throw new ApiError(problem.code, problem.message, problem.detail);
}

/** @type {() => Promise<Catalog>} */
export const catalog = () => request("catalog");

/** @type {(wanted: NewGame | PlayOn) => Promise<Created>} */
export const createGame = (wanted) => request("place" in wanted ? "records/play-on" : "games", { body: wanted });

/** @type {(wanted: NewGame) => Promise<GameTerms>} */
export const terms = (wanted) => request("terms", { body: wanted });

/** @type {(id: string, color: Color, rating: Rating) => Promise<RatingAfter>} */
export const rate = (id, color, rating) => request(`games/${id}/rating`, { body: { color, rating } });

/** @type {(ids: string[]) => Promise<Summary[]>} */
export const summaries = (ids) => request(`games?ids=${encodeURIComponent(ids.join(","))}`);

/** @type {(id: string) => Promise<View>} */
export const view = (id) => request(`games/${id}`);

/** @type {(at: Pick<View, "id" | "seq">, token: string, action: Action) => Promise<ViewChange>} */
export const act = ({ id, seq }, token, action) =>
  request(`games/${id}/actions?changes=true`, { token, body: { seq, action }, within: ACTION_WITHIN_MS });

/** @type {(at: View, points: string[]) => Promise<Preview>} */
export const preview = ({ id, seq }, points) => request(`games/${id}/preview`, { body: { seq, points } });

/** @type {(at: View, points: string[]) => Promise<Placements>} */
export const placements = ({ id, seq }, points) => request(`games/${id}/placements`, { body: { seq, points } });

/** @type {(at: View, token: string) => Promise<OpenBorders>} */
export const openBorders = ({ id, seq }, token) => request(`games/${id}/open-borders`, { token, body: { seq } });

/** @type {(at: View, token: string, signal: AbortSignal) => Promise<Decision>} */
export const hint = ({ id, seq }, token, signal) => request(`games/${id}/hint`, { token, body: { seq }, signal });

/** @type {(at: View, token: string, evenIfRated: boolean, signal: AbortSignal) => Promise<Estimate>} */
export const estimate = ({ id, seq }, token, even_if_rated, signal) =>
  request(`games/${id}/estimate`, { token, body: { seq, even_if_rated }, signal });

/** @type {(id: string, number: number) => Promise<MoveBoards>} */
export const replay = (id, number) => request(`games/${id}/replay`, { body: { number } });

/** @type {(id: string) => Promise<Recap>} */
export const recap = (id) => request(`games/${id}/recap`);

/** @type {(at: View, token: string) => Promise<View>} */
export const retry = ({ id, seq }, token) => request(`games/${id}/retry`, { token, body: { seq } });

/** @param {string} id */
export const sgf = (id) => requestFile(`games/${id}/sgf`);
