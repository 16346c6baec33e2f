// The server's routes for records.

/** @import { Edit, Edited, Evaluation, Opened, Question, Trial, Tried } from "api-types" */
import { ApiError, request, sgfUrl } from "../api.js";

/** The server's limit, so that a larger file is refused before it is sent. */
const MAX_FILE_BYTES = 4 << 20;

/**
 * @param {Blob} file
 * @param {{ game?: number, collection?: boolean }} [wanted] `collection` asks for the SGF of all its games too.
 * @returns {Promise<Opened>}
 */
export async function open(file, { game = 0, collection = false } = {}) {
  if (file.size > MAX_FILE_BYTES) throw new ApiError("too-large", "");
  return request(`records/open?game=${game}&collection=${collection}`, { body: file });
}

/** @type {(id: string) => Promise<Blob>} */
export async function fileOfGame(id) {
  const response = await fetch(sgfUrl(id)).catch(() => null);
  if (!response?.ok) throw new ApiError(response ? (await response.json()).code : "offline", "");
  return response.blob();
}

/** @type {(body: Trial) => Promise<Tried>} */
export const trial = (body) => request("records/trial", { body });

/** @type {(body: Edit) => Promise<Edited>} */
export const edit = (body) => request("records/edit", { body });

/** @type {(body: Question, signal: AbortSignal) => Promise<Evaluation>} */
export const evaluate = (body, signal) => request("records/evaluate", { body, signal });
