// Asks for a PDF.

/** @import { PrintOrder } from "api-types" */
import { requestFile } from "../api.js";

export const ANSWER_WITHIN_MS = 60_000;
const USES_LETTER = /-(US|CA|MX|PH)\b/i;

/** @returns {"a4" | "letter"} */
export const usualPaper = () => (USES_LETTER.test(navigator.language) ? "letter" : "a4");

/** @param {PrintOrder} order */
export async function fetchPdf(order) {
  const file = await requestFile("print", { body: order, within: ANSWER_WITHIN_MS });
  return new Blob([file], { type: "application/pdf" });
}
