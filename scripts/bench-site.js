// Measures a built site on a slow phone: what it downloads, how soon it can be used, and whether the
// page stays responsive while the bot thinks.
//
//   node scripts/bench-site.js DIR

import { launchChromium, PHONE } from "../tests/browser/support/browser.js";
import { Host } from "../tests/browser/support/site.js";

/** Lighthouse's profile of a mid-range phone on slow 4G. */
const NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const CPU_SLOWDOWN = 4;
const [LOADS, TURNS] = [5, 5];

const host = await Host.start(process.argv[2]);
const browser = await launchChromium();

async function openPhone() {
  const context = await browser.newContext({ ...PHONE, locale: "en-GB", serviceWorkers: "block" });
  await context.addInitScript(() => {
    localStorage.setItem("dango.prefs", '{"level": 8}');
    globalThis.longTasks = [];
    new PerformanceObserver((list) => globalThis.longTasks.push(...list.getEntries())).observe({ type: "longtask" });
    const watcher = new MutationObserver(() => {
      if (!document.querySelector('[name="play"]')) return;
      requestAnimationFrame(() => Object.assign(globalThis, { usableAt: performance.now() }));
      watcher.disconnect();
    });
    watcher.observe(document, { childList: true, subtree: true });
  });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  host.sent = [];
  await page.goto(`${host.url}/`);
  return page;
}

const times = [];
for (let load = 0; load < LOADS; load++) {
  const page = await openPhone();
  times.push(await (await page.waitForFunction(() => globalThis.usableAt)).jsonValue());
  await page.context().close();
}
times.sort((a, b) => a - b);
console.log(`home page usable, ms: ${times.map(Math.round).join(", ")}`);

const page = await openPhone();
await page.locator('[name="pick-go"]').tap();
await page.locator('[name="play"]').tap();
const seq = () => page.locator(".game").getAttribute("data-seq").then(Number);
/** From when the player's move shows until the reply does. */
const thinking = [];
let bytes = 0;
for (let turn = 0; turn < TURNS; turn++) {
  const before = await seq();
  const empty = page.locator('.board-place [role="gridcell"][aria-label*="empty"]').nth(20 + 7 * turn);
  const { x, y, width, height } = await empty.boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.locator('[name="confirm"]').tap();
  const shownAt = (seq) =>
    page.waitForFunction((seq) => document.querySelector(".game").dataset.seq >= seq && performance.now(), seq);
  const from = await (await shownAt(before + 1)).jsonValue();
  bytes ||= host.sent.reduce((sum, file) => sum + file.bytes, 0);
  thinking.push([from, await (await shownAt(before + 2)).jsonValue()]);
}
const tasks = await page.evaluate(() =>
  globalThis.longTasks.map(({ startTime, duration }) => ({ startTime, duration })),
);
const during = tasks.filter(({ startTime }) => thinking.some(([from, to]) => from < startTime && startTime < to));
console.log(`gzipped bytes up to the first move: ${bytes}`);
console.log(
  `tasks over 50 ms in ${TURNS} turns of level 8, with drawing its move: ${during.map((task) => task.duration).join(", ") || "none"}`,
);

await browser.close();
await host.remove();
