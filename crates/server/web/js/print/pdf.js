// Asks the server for a PDF.

/** @import { PrintOrder } from "api-types" */
import { ApiError } from "../api.js";

const ANSWER_WITHIN_MS = 60_000;

/** @param {PrintOrder} order */
export async function fetchPdf(order) {
  let problem;
  try {
    const response = await fetch("/api/print", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(order),
      signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
    });
    if (response.ok) return await response.blob();
    problem = await response.json();
  } catch (cause) {
    throw new ApiError("offline", String(cause));
  }
  throw new ApiError(problem.code, problem.message, problem.detail);
}
