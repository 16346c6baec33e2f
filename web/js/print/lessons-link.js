// Where the QR code on the printed rules leads.

import { hrefOf } from "../backend/index.js";
import { html } from "../dom.js";
import { t } from "../i18n/index.js";
import { address, isThisComputer } from "../online/api.js";

const LESSONS = "/path";
/** The application refuses a longer address, whose code would be too fine to scan. */
const MOST_CHARACTERS = 200;

/** @typedef {{ url: string } | { url?: undefined, why: "notShared" | "thisComputer" | "tooLong" }} LessonsLink */

/** @returns {Promise<LessonsLink>} The address at which a pupil's phone opens the lessons, or why there is none. */
export async function lessonsLink() {
  // The static site has no server to ask, and its own address is the one to give.
  const shared = await address().catch(() => null);
  const url = new URL(hrefOf(LESSONS), shared?.origin ?? location.origin);
  if (isThisComputer(url)) return { why: shared ? "notShared" : "thisComputer" };
  return url.href.length > MOST_CHARACTERS ? { why: "tooLong" } : { url: url.href };
}

/** @param {LessonsLink} link */
export function describeLink(link) {
  const words = t.paper.print.code;
  if (link.url !== undefined) return [words.leadsTo, " ", html("code", {}, link.url)];
  return [words[link.why], " ", link.why === "notShared" && html("code", {}, "dango --share")];
}
