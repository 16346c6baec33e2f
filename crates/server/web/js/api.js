// The server's routes. The types come from its OpenAPI document.

/** @import { Action, Catalog, Created, NewGame, OpenBorders, Placements, PlayOn, Preview, Summary, View } from "api-types" */

/** A refusal by the server or, with the code `offline`, no answer from it. */
export class ApiError extends Error {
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
 * @param {string} path
 * @param {{ body?: unknown, token?: string, within?: number, signal?: AbortSignal }} [options] A body makes it a POST;
 *   a Blob goes as it is. `signal` tells the server that nobody waits for the answer any more.
 * @returns {Promise<any>}
 */
export async function request(path, { body, token, within = ANSWER_WITHIN_MS, signal } = {}) {
  const stop = new AbortController();
  const abort = () => stop.abort();
  const timer = setTimeout(abort, within);
  signal?.addEventListener("abort", abort);
  if (signal?.aborted) abort();
  let response;
  let answer;
  try {
    response = await fetch(`/api/${path}`, {
      method: body === undefined ? "GET" : "POST",
      headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: stop.signal,
    });
    answer = await response.json();
  } catch (cause) {
    throw new ApiError("offline", String(cause));
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
  if (!response.ok) throw new ApiError(answer.code, answer.message, answer.detail);
  return answer;
}

/** @type {() => Promise<Catalog>} */
export const catalog = () => request("catalog");

/** @type {(wanted: NewGame | PlayOn) => Promise<Created>} */
export const createGame = (wanted) => request("place" in wanted ? "records/play-on" : "games", { body: wanted });

/** @type {(ids: string[]) => Promise<Summary[]>} */
export const summaries = (ids) => request(`games?ids=${encodeURIComponent(ids.join(","))}`);

/** @type {(id: string) => Promise<View>} */
export const view = (id) => request(`games/${id}`);

/** @type {(at: Pick<View, "id" | "seq">, token: string, action: Action) => Promise<View>} */
export const act = ({ id, seq }, token, action) =>
  request(`games/${id}/actions`, { token, body: { seq, action }, within: ACTION_WITHIN_MS });

/** @type {(at: View, points: string[]) => Promise<Preview>} */
export const preview = ({ id, seq }, points) => request(`games/${id}/preview`, { body: { seq, points } });

/** @type {(at: View, points: string[]) => Promise<Placements>} */
export const placements = ({ id, seq }, points) => request(`games/${id}/placements`, { body: { seq, points } });

/** @type {(at: View, token: string) => Promise<OpenBorders>} */
export const openBorders = ({ id, seq }, token) => request(`games/${id}/open-borders`, { token, body: { seq } });

/** @type {(at: View, token: string, signal: AbortSignal) => Promise<Action>} */
export const hint = ({ id, seq }, token, signal) => request(`games/${id}/hint`, { token, body: { seq }, signal });

/** @type {(at: View, token: string) => Promise<View>} */
export const retry = ({ id, seq }, token) => request(`games/${id}/retry`, { token, body: { seq } });

/** @param {string} id */
export const sgfUrl = (id) => `/api/games/${id}/sgf`;

/** @param {string} id */
export const updatesUrl = (id) => `${location.origin.replace(/^http/, "ws")}/api/games/${id}/updates`;
