// Times the answers to moves in the built-in puzzles, in the Worker of a built site.
//
//   node scripts/bench-puzzles.js DIR

import { launchChromium } from "../tests/browser/support/browser.js";
import { Host } from "../tests/browser/support/site.js";

/** One puzzle in so many is tried, on every empty point that touches a stone. */
const EVERY = 20;

const host = await Host.start(process.argv[2]);
const browser = await launchChromium();
const page = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
await page.addInitScript(() => {
  globalThis.Worker = class extends Worker {
    constructor(script) {
      super(script);
      if (script.endsWith("lessons-worker.js")) globalThis.teacher = this;
    }
  };
});
await page.goto(`${host.url}/puzzles`);
await page.locator("main h1").waitFor();

const times = await page.evaluate(async (every) => {
  const { teacher } = globalThis;
  const flag = URL.createObjectURL(new Blob());
  const ask = (path, body) =>
    new Promise((resolve) => {
      teacher.onmessage = ({ data }) => resolve(new Response(data.answer.body).json());
      teacher.postMessage({ id: 0, path, body: JSON.stringify(body), flag, standingFlag: flag });
    });

  function* besideStones(rows) {
    for (const [y, row] of rows.entries()) {
      for (const [x, sign] of [...row].entries()) {
        const around = [row[x - 1], row[x + 1], rows[y - 1]?.[x], rows[y + 1]?.[x]].join("");
        if (sign === "." && /[XO]/.test(around)) yield `${"ABCDEFGHJKLMNOPQRST"[x]}${rows.length - y}`;
      }
    }
  }

  const { themes } = await ask("puzzles");
  const ids = themes.flatMap(({ puzzles }) => puzzles.map(({ id }) => id)).filter((_, index) => index % every === 0);
  const times = [];
  for (const puzzle of ids) {
    const { board } = await ask(`puzzles/${puzzle}`);
    const { answers } = await ask("lessons/solution", { puzzle });
    // Only the right answer is known to fit a card.
    const isStone = answers[0].type === "play" && answers[0].points.length === 1;
    const others = isStone ? [...besideStones(board)].map((point) => ({ type: "play", points: [point] })) : [];
    for (const answer of [answers[0], ...others]) {
      const start = performance.now();
      const { verdict } = await ask("lessons/attempt", { place: { puzzle }, answers: [answer] });
      if (verdict) times.push(performance.now() - start);
    }
  }
  return times.sort((a, b) => a - b);
}, EVERY);

const at = (share) => Math.round(times[Math.floor(share * (times.length - 1))]);
console.log(`${times.length} answers, ms: median ${at(0.5)}, 99% ${at(0.99)}, slowest ${at(1)}`);
console.log(`over 200 ms: ${times.filter((time) => time > 200).length}`);

await browser.close();
await host.remove();
