// Times a club's screens in a real browser. The `club` measure of the load benchmark runs it.
//
//   node scripts/bench-club.js SERVER_URL TEACHERS_KEY

import { DESKTOP, launchChromium } from "../tests/browser/support/browser.js";

const SAMPLES = 9;
/** Each screen's path after the club's own, and what it shows last. */
const SCREENS = {
  "": ".live-boards .stone",
  "/members": ".roster td",
  "/games": ".game-rows li",
  "/homework": ".homework-links a",
};

const [url, key] = process.argv.slice(2);
const browser = await launchChromium();
const page = await (await browser.newContext({ ...DESKTOP, locale: "en-GB" })).newPage();
await page.addInitScript(() => {
  // Gives the time at which a frame with this element has been drawn.
  globalThis.drawn = async (selector) => {
    for (const limit = performance.now() + 30_000; !document.querySelector(selector); ) {
      if (performance.now() > limit) throw new Error(`${selector} never came`);
      await new Promise(requestAnimationFrame);
    }
    await new Promise((done) => setTimeout(done));
    return performance.now();
  };
  if (/^\/club\/\w+$/.test(location.pathname)) globalThis.loaded = globalThis.drawn(".live-boards .stone");
});
await page.goto(`${url}/player#key=${key}`);
await page.locator(".tabs").waitFor();
const club = new URL(page.url()).pathname;

/** @type {(name: string, sample: () => Promise<number>) => Promise<void>} */
async function report(name, sample) {
  const times = [];
  while (times.length < SAMPLES) times.push(Math.round(await sample()));
  times.sort((one, other) => one - other);
  console.log(`${name.padEnd(28)} ${[0, SAMPLES >> 1, SAMPLES - 1].map((place) => times[place]).join(", ")}`);
}

console.log("screen                       least, median, most ms");
for (const [path, selector] of Object.entries(SCREENS)) {
  const open = async ([settings, path, selector]) => {
    const { navigate } = await import("/js/shell/navigation.js");
    navigate(settings);
    await globalThis.drawn('[name="erase-club"]');
    const began = performance.now();
    navigate(path);
    return (await globalThis.drawn(selector)) - began;
  };
  await report(`/club/ID${path}, by a link`, () => page.evaluate(open, [`${club}/settings`, club + path, selector]));
}
await report("/club/ID, by its address", async () => {
  await page.goto(url + club);
  return page.evaluate(() => globalThis.loaded);
});
await browser.close();
