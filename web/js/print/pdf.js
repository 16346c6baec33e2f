// Asks for a PDF.

/** @import { PrintOrder } from "api-types" */
import { requestFile } from "../api.js";

const ANSWER_WITHIN_MS = 60_000;

/** @param {PrintOrder} order */
export async function fetchPdf(order) {
  const file = await requestFile("print", { body: order, within: ANSWER_WITHIN_MS });
  return new Blob([file], { type: "application/pdf" });
}
