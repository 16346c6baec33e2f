// Measures how true a review is, as a stronger network judges it. docs/review.md has the method.

import { execFileSync } from "node:child_process";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { readGame } from "./games.js";
import { KataGo } from "./katago.js";

/** @import { Game } from "./games.js" */
/** @typedef {{ leads: number[], mistakes: { move: number, cost: number, best: string }[] }} Review */

const USAGE = `Usage: node scripts/measure-review/main.js --katago PROGRAM --judge NETWORK --network NETWORK RECORD…
  --reviewers LIST   of full, quick, classical and katago [default: full,katago]
  --visits N         the judge's visits after a mistake and after the advice [default: 2]
  --dango PROGRAM    [default: target/release/dango]
  --cache FILE       keeps KataGo's answers between runs [default: target/measure-review.jsonl]`;

const JUDGED_MISTAKES = 3;
const JUDGED_LEADS = 8;
const REAL_GAIN = 2;

const { values: flags, positionals: files } = parseArgs({
  allowPositionals: true,
  options: {
    katago: { type: "string", default: "" },
    judge: { type: "string", default: "" },
    network: { type: "string", default: "" },
    reviewers: { type: "string", default: "full,katago" },
    visits: { type: "string", default: "2" },
    dango: { type: "string", default: "target/release/dango" },
    cache: { type: "string", default: "target/measure-review.jsonl" },
  },
});
const judge = new KataGo({ program: flags.katago, network: flags.judge, cache: flags.cache });
const peer = new KataGo({ program: flags.katago, network: flags.network, cache: flags.cache });

/** @type {Record<string, (game: Game) => Review | Promise<Review>>} */
const REVIEWERS = {
  full: (game) => reviewByDango(game, "--network", flags.network),
  quick: (game) => reviewByDango(game, "--network", flags.network, "--quick"),
  classical: (game) => reviewByDango(game, "--network", "none", "--classical-advice"),
  katago: reviewByKataGo,
};

/** @type {(game: Game, ...options: string[]) => Review} */
function reviewByDango({ file }, ...options) {
  const command = ["review", "--json", "--threads", "1", ...options, file];
  return JSON.parse(execFileSync(flags.dango, command, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }));
}

/** @type {(game: Game, move: number) => number} */
const signOf = ({ moves }, move) => (moves[move - 1][0] === "B" ? 1 : -1);

/**
 * One evaluation after each move, and 24 visits on the ten moves that lose the most.
 * @param {Game} game
 */
async function reviewByKataGo(game) {
  /** @type {Review} */
  const { leads, mistakes } = { leads: [], mistakes: [] };
  for (let count = 0; count <= game.moves.length; count++) {
    leads.push((await peer.ask(game, game.moves.slice(0, count), 1)).lead);
  }
  const loss = (/** @type {number} */ move) => signOf(game, move) * (leads[move - 1] - leads[move]);
  const worst = game.moves.map((_, index) => index + 1).sort((one, other) => loss(other) - loss(one));
  for (const move of worst.slice(0, 10)) {
    const { best, bestLead = 0 } = await peer.ask(game, game.moves.slice(0, move - 1), 24);
    const cost = signOf(game, move) * (bestLead - leads[move]);
    if (best && best !== game.moves[move - 1][1]) mistakes.push({ move, best, cost });
  }
  return { leads, mistakes: mistakes.sort((one, other) => other.cost - one.cost) };
}

/**
 * What the advice really gains at each of the costliest mistakes, and the lead's errors.
 * @type {(game: Game, review: Review) => Promise<{ gains: number[], errors: number[] }>}
 */
async function judgeReview(game, { leads, mistakes }) {
  const [gains, errors] = /** @type {number[][]} */ ([[], []]);
  for (const { move, best, cost } of mistakes.slice(0, JUDGED_MISTAKES)) {
    const [color, played] = game.moves[move - 1];
    const leadAfter = async (/** @type {string} */ vertex) =>
      (await judge.ask(game, [...game.moves.slice(0, move - 1), [color, vertex]], Number(flags.visits))).lead;
    const gain = signOf(game, move) * ((await leadAfter(best)) - (await leadAfter(played)));
    console.error(`  move ${move}: ${best} for ${played}, said ${cost.toFixed(1)}, judged ${gain.toFixed(1)}`);
    gains.push(gain);
  }
  for (let sample = 0; sample < JUDGED_LEADS; sample++) {
    const count = Math.round(((sample + 0.5) * game.moves.length) / JUDGED_LEADS);
    errors.push(Math.abs(leads[count] - (await judge.ask(game, game.moves.slice(0, count), 1)).lead));
  }
  console.error(`  the lead is off by ${mean(errors).toFixed(1)}; ${mistakes.length} mistakes named`);
  return { gains, errors };
}

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * A count with the 95% Wilson interval of its share.
 * @type {(hits: number, all: number) => string}
 */
function rate(hits, all) {
  const z = 1.96;
  const spread = z * Math.sqrt((hits * (all - hits)) / all + z ** 2 / 4);
  const bound = (/** @type {number} */ sign) => Math.round((100 * (hits + z ** 2 / 2 + sign * spread)) / (all + z ** 2));
  return all === 0 ? "none named" : `${hits} of ${all} (${bound(-1)}–${bound(1)}%)`;
}

/**
 * A mean with its standard error.
 * @param {number[]} values
 */
function estimate(values) {
  const variance = mean(values.map((value) => (value - mean(values)) ** 2));
  return `${mean(values).toFixed(1)} ± ${Math.sqrt(variance / (values.length - 1)).toFixed(1)}`;
}

const reviewers = flags.reviewers.split(",");
if (!flags.katago || !flags.judge || !flags.network || !files.length || !reviewers.every((name) => REVIEWERS[name])) {
  console.error(USAGE);
  process.exit(2);
}
const bySize = files.map((file) => readGame(flags.dango, file)).sort((one, other) => one.size - other.size);
console.log("| board | reviewer | games | advice gains 2 or more | advice loses | error of the lead |");
console.log("|---|---|---|---|---|---|");
for (const size of new Set(bySize.map((game) => game.size))) {
  for (const name of reviewers) {
    const results = [];
    for (const game of bySize.filter((game) => game.size === size)) {
      console.error(`${name}: ${basename(game.file)}, ${game.moves.length} moves`);
      results.push(await judgeReview(game, await REVIEWERS[name](game)));
    }
    const gains = results.flatMap((result) => result.gains);
    const share = (/** @type {(gain: number) => boolean} */ test) => rate(gains.filter(test).length, gains.length);
    const error = estimate(results.map(({ errors }) => mean(errors)));
    const cells = [share((gain) => gain >= REAL_GAIN), share((gain) => gain < 0), error];
    console.log(`| ${size}×${size} | ${name} | ${results.length} | ${cells.join(" | ")} |`);
  }
}
judge.close();
peer.close();
