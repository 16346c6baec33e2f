// Saves and loads the analyses of the library's records, which are not in local storage.

/** @import { StoredAnalysis } from "../review/stored-analyses.js" */
/** @import { DataFile } from "./file.js" */
/** @import { Report } from "./report.js" */
import { library } from "../review/own-records.js";
import { analysedGames, readAnalysis } from "../review/stored-analyses.js";
import { StoredRecord } from "../review/stored-record.js";
import { failure, isObject } from "./file.js";
import { check, isIndex, isText } from "./merging.js";

/**
 * @param {DataFile} content
 * @param {number} room The bytes that the file may still take.
 * @param {Report} report
 */
export async function saveAnalyses(content, room, report) {
  const analysedOf = await analysedGames();
  for (const { key } of library()) {
    for (const game of analysedOf(key)) {
      try {
        const analysis = await readAnalysis(key, game);
        if (!analysis) continue;
        const { size } = new Blob([JSON.stringify({ analyses: { [key]: { [game]: analysis } } })]);
        if (size > room) throw failure("no-room-in-file");
        room -= size;
        content.analyses ??= {};
        content.analyses[key] = { ...content.analyses[key], [game]: analysis };
        report.add("analyses");
      } catch (error) {
        report.fail("analyses", error);
      }
    }
  }
}

/**
 * Where both sides have analysed a game, the analysis of more positions stays.
 * @param {string} key The record's, in this browser.
 * @param {unknown} analyses By game.
 * @param {Report} report
 */
export async function loadAnalyses(key, analyses, report) {
  const record = new StoredRecord(key);
  const positions = (/** @type {StoredAnalysis | null} */ analysis) => Object.keys(analysis?.examined ?? {}).length;
  for (const [number, value] of Object.entries(analyses ?? {})) {
    await report.attempt("analyses", async () => {
      const [game, analysis] = [Number(number), checked(value)];
      check(isIndex(game, record.counts.games));
      if (positions(await record.analysis(game)) >= positions(analysis)) return false;
      if (!(await record.storeAnalysis(game, analysis))) throw failure("storage-full");
      return true;
    });
  }
}

/**
 * Checks what the page draws. The application checks the findings whenever it gets them.
 * @type {(value: any) => StoredAnalysis}
 */
function checked(value) {
  check(isObject(value) && isObject(value.examined));
  const { examined, network, isRough, finishedAt } = value;
  check([network, finishedAt].every((name) => name === null || isText(name)));
  for (const known of Object.values(examined)) {
    check(isObject(known?.finding) && Number.isFinite(known.finding.lead ?? 0));
    if (!known.outlook) continue;
    const { ownership, candidates } = known.outlook;
    check(isListOf(ownership, Number.isFinite) && isListOf(candidates, isCandidate));
  }
  return { examined, network, isRough: Boolean(isRough), finishedAt };
}

/** @type {(value: unknown, test: (item: any) => boolean) => boolean} */
const isListOf = (value, test) => Array.isArray(value) && value.every(test);

/** @type {(value: unknown) => boolean} */
const isVertex = (value) => isText(value) && /^[A-HJ-Z]\d\d?$/.test(value);

/** @type {(candidate: any) => boolean} */
const isCandidate = (candidate) =>
  Number.isFinite(candidate?.lead) &&
  isObject(candidate.advice?.action) &&
  [candidate.advice.line, candidate.advice.action.points ?? []].every((points) => isListOf(points, isVertex));
