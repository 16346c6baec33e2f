// Asks KataGo's analysis engine about positions, on one thread, and keeps its answers in a file.

import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { createInterface } from "node:readline";

/** @import { Game } from "./games.js" */
/** @typedef {{ lead: number, best?: string, bestLead?: number }} Answer Leads are Black's. */

export class KataGo {
  /** @type {Map<string, Answer>} */
  #answers = new Map();
  /** @type {{ size: number, input: import("node:stream").Writable, lines: AsyncIterator<string> } | undefined} */
  #engine;
  #paths;

  /** @param {{ program: string, network: string, cache: string }} paths */
  constructor(paths) {
    this.#paths = paths;
    const lines = existsSync(paths.cache) ? readFileSync(paths.cache, "utf8").split("\n") : [];
    for (const line of lines.filter(Boolean)) this.#answers.set(...JSON.parse(line));
  }

  /**
   * @param {Game} game
   * @param {string[][]} moves The moves from the game's start, each a colour and a vertex.
   * @param {number} visits
   * @returns {Promise<Answer>}
   */
  async ask({ size, komi, rules, stones, moves: [[first]] }, moves, visits) {
    const query = JSON.stringify({
      id: basename(this.#paths.network),
      boardXSize: size,
      boardYSize: size,
      komi,
      rules: rules === "simple" ? { ko: "SIMPLE", scoring: "TERRITORY", tax: "NONE", suicide: false } : rules,
      initialStones: stones,
      initialPlayer: first,
      moves,
      maxVisits: visits,
    });
    const key = createHash("sha256").update(query).digest("hex");
    const answer = this.#answers.get(key) ?? (await this.#search(size, query));
    if (!this.#answers.has(key)) appendFileSync(this.#paths.cache, `${JSON.stringify([key, answer])}\n`);
    this.#answers.set(key, answer);
    return answer;
  }

  close() {
    this.#engine?.input.end();
    this.#engine = undefined;
  }

  /** @type {(size: number, query: string) => Promise<Answer>} */
  async #search(size, query) {
    // An engine that is started for a smaller board is that much faster.
    if (this.#engine?.size !== size) this.close();
    this.#engine ??= this.#start(size);
    this.#engine.input.write(`${query}\n`);
    for (;;) {
      const { value, done } = await this.#engine.lines.next();
      if (done) throw new Error("KataGo has stopped");
      const { error, rootInfo, moveInfos } = JSON.parse(value);
      if (error) throw new Error(`KataGo: ${error}`);
      if (rootInfo) return { lead: rootInfo.scoreLead, best: moveInfos[0]?.move, bestLead: moveInfos[0]?.scoreLead };
    }
  }

  /** @param {number} size */
  #start(size) {
    const settings = {
      numAnalysisThreads: 1,
      numSearchThreads: 1,
      numEigenThreadsPerModel: 1,
      nnMaxBatchSize: 1,
      nnCacheSizePowerOfTwo: 14,
      nnRandomize: false,
      maxBoardXSizeForNNBuffer: size,
      maxBoardYSizeForNNBuffer: size,
      reportAnalysisWinratesAs: "BLACK",
      logToStderr: false,
    };
    const overrides = Object.entries(settings).map((setting) => setting.join("="));
    const { program, network } = this.#paths;
    const flags = ["-model", network, "-config", "/dev/null", "-override-config", overrides.join()];
    const { stdin, stdout } = spawn(program, ["analysis", ...flags], { stdio: ["pipe", "pipe", "inherit"] });
    return { size, input: stdin, lines: createInterface(stdout)[Symbol.asyncIterator]() };
  }
}
