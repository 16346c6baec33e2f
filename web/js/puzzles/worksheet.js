// Prints puzzles and problems, with their answers.

/** @import { WorksheetOrder } from "api-types" */
import { requestFile } from "../api.js";
import { language } from "../i18n/index.js";
import { ANSWER_WITHIN_MS, usualPaper } from "../print/pdf.js";
import { download } from "../shell/download.js";

export const MOST_ON_WORKSHEET = 200;

/** @param {Pick<WorksheetOrder, "title" | "puzzles" | "problems">} content */
export async function saveWorksheet(content) {
  const body = { ...content, lang: language === "ru" ? "ru" : "en", paper: usualPaper() };
  const file = await requestFile("worksheet", { body, within: ANSWER_WITHIN_MS });
  download(new Blob([file], { type: "application/pdf" }), `${content.title}.pdf`);
}
