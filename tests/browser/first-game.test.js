// A child's first game: cards that can be followed, the coach, the estimate, the end, and the way to the next game.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { audit } from "./support/audit.js";
import { PHONE, useApp } from "./support/browser.js";
import { takeStep } from "./support/player.js";

const visit = useApp();

const AS_BLACK = { game: "dango", size: 9, color: "b", opponent: { type: "bot", level: 1 } };

const store = ({ page }, key, value) =>
  page.evaluate((entry) => localStorage.setItem(...entry), [key, JSON.stringify(value)]);
const stored = ({ page }, key) => page.evaluate((key) => JSON.parse(localStorage[key]), key);

/** A visitor whose time can be stopped, so that a scene ends only by a tap or when the test lets time pass. */
async function visitWithClock(t, device = PHONE) {
  const visitor = await visit(t, device);
  await visitor.page.clock.install();
  return visitor;
}

const stopTime = async ({ page }) => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 8000);

/** The game as it stands, which the page may not show yet. */
async function afterComputersMove({ server, api }) {
  for (;;) {
    const view = await server.get(api);
    if (view.state.turn === "b") return view;
    await setTimeout(50);
  }
}

async function assertAllInView({ page }) {
  const boxes = await page.evaluate(() =>
    [".board-place", ".card-table", ".prompt > .buttons", '[name="undo"]', '[name="hint"]'].map((selector) => {
      const { right, bottom } = document.querySelector(selector).getBoundingClientRect();
      return { selector, right, bottom: bottom + scrollY, words: document.querySelector(".prompt").textContent };
    }),
  );
  for (const box of boxes) assert(box.right <= 360 && box.bottom <= 641, JSON.stringify(box));
}

test("a card waits for a tap when it is new, says whose it is, and then acts", async (t) => {
  const visitor = await visitWithClock(t, { ...PHONE, reducedMotion: "no-preference" });
  const { page } = visitor;
  await store(visitor, "dango.cards", { pace: "normal", met: [] });
  await visitor.openArranged({ ...AS_BLACK, deck: "place-2,alternative" }, "place-2");
  await stopTime(visitor);
  await visitor.touch("C3", "G7");
  await visitor.press("confirm");

  // The computer's card is left to chance. Its first is new either way, since the player's own was dealt unseen.
  await visitor.reads(/The computer’s card.*“/, ".prompt-words");
  await visitor.reads(/Computer.*New/, ".card-table");
  const { log, state } = await afterComputersMove(visitor);
  const { card } = log.findLast(({ number }) => number);
  await page.locator('.board-place .stone[data-at="G7"]').waitFor();
  await page.clock.runFor(5000);
  assert.deepEqual([await visitor.stones("b"), await visitor.stones("w")], [["C3", "G7"], []]);
  assert((await visitor.button("drawn").boundingBox()).width > 120);
  assert.equal(await visitor.button("pile").count(), 0);
  await assertAllInView(visitor);

  await visitor.press("go-on");
  await visitor.reads(card === "alternative" ? "The computer stole two of your stones." : "The computer put down two");
  await visitor.assertShows({ state });
  const waits = await page
    .locator('.board-place .stone[data-color="w"] use')
    .evaluateAll((all) => all.map((stone) => getComputedStyle(stone).animationDelay));
  assert.deepEqual(waits, ["0s", "0.19s"], "one stone after the other");
  await page.clock.runFor(2000);
  await visitor.reads("Your turn");
  assert.deepEqual((await stored(visitor, "dango.cards")).met, [card]);
});

test("a card that acts by itself is held up first, and the strip shows it again after a reload", async (t) => {
  const visitor = await visitWithClock(t);
  const { page } = visitor;
  await store(visitor, "dango.cards", { pace: "slow", met: ["alternative"] });
  await visitor.openArranged(
    { game: "dango", size: 9, deck: "keima,alternative" },
    "alternative, keima, C3 E4, keima, F6 H7",
  );
  await stopTime(visitor);
  await visitor.press("pile");
  await visitor.reads("White’s card");
  await page.clock.runFor(1500);
  assert.deepEqual(await visitor.stones("b"), ["F6", "H7"]);
  await visitor.touch("A1");
  await visitor.reads("White stole two of Black’s stones.");
  assert.deepEqual([await visitor.stones("b"), await visitor.marks("last")], [[], ["F6", "H7"]]);
  await visitor.hears("F6, H7 turned white.");
  await page.keyboard.press("Enter");
  await visitor.reads("The cards have run out.", ".banner");
  const [banner, board] = await Promise.all([".banner", ".board-place"].map((it) => page.locator(it).boundingBox()));
  assert(banner.y + banner.height <= board.y);

  await page.clock.resume();
  await page.reload();
  await visitor.press("replay-3");
  await visitor.reads("Move 3 again");
  await visitor.button("go-on").waitFor();
  await visitor.reads("Black put down two stones.");
  assert.deepEqual(
    [await visitor.stones("b"), await visitor.stones("w")],
    [
      ["F6", "H7"],
      ["C3", "E4"],
    ],
  );
  await audit(page);
  await visitor.press("go-on");
  await visitor.assertShows(await visitor.settled());

  await visitor.press("pace");
  await page.getByLabel("Fast").check();
  assert.equal((await stored(visitor, "dango.cards")).pace, "fast");
});

test("a newcomer's one tap starts coached Dango on 9×9, which fits the phone in Russian", async (t) => {
  const visitor = await visit(t, { ...PHONE, locale: "ru-RU" });
  const { page } = visitor;
  await visitor.button("play").waitFor();
  assert.equal(await page.locator(".home-start > :is(a, button, section)").count(), 3);
  assert((await page.locator(".progress").boundingBox()).y >= 640);
  let view = await visitor.start("play");
  assert.deepEqual([view.setup.game, view.setup.size, view.setup.computer], ["dango", 9, "w"]);
  for (let step = 0; step < 6; step++) {
    await visitor.reads(/[а-я]/, ".coach");
    await assertAllInView(visitor);
    view = await takeStep(visitor, view);
  }
});

test("the coach advises on the card, and «Альтернатива» stays on one line", async (t) => {
  const visitor = await visit(t, { ...PHONE, locale: "ru-RU" });
  const { page } = visitor;
  const { id } = await visitor.openArranged({ ...AS_BLACK, deck: "place-opponent-3,alternative" }, "place-opponent-3");
  await store(visitor, `dango.game.${id}`, { ...(await stored(visitor, `dango.game.${id}`)), coached: true });
  await page.reload();
  await visitor.reads("Ставьте их туда, где они бесполезны", ".coach");

  const lines = await visitor.button("track-alternative").evaluate((button) =>
    [57, 66, 86, 128, 171].map((width) => {
      button.style.width = `${width}px`;
      const range = new Range();
      range.selectNodeContents(button.querySelector(".card-name"));
      return range.getClientRects().length;
    }),
  );
  assert.deepEqual(lines, [1, 1, 1, 1, 1]);
});

test("the score is one tap away, and in a rated game asks first", async (t) => {
  const visitor = await visit(t, PHONE);
  const walls = [1, 2, 3, 4, 5].map((row) => `C${row}, D${row}`).join(", ");
  await visitor.openArranged({ game: "go", size: 5, komi: 30.5 }, walls);
  await visitor.press("estimate");
  await visitor.reads(/White is about \d+ points ahead/);
  assert((await visitor.marks("owner")).includes("A3"));
  await visitor.press("estimate");
  await visitor.reads("White put down a stone.");
  assert.deepEqual(await visitor.marks("owner"), []);

  const { id } = await visitor.openArranged({ ...AS_BLACK, game: "go", size: 5 });
  await visitor.press("estimate");
  await visitor.reads("this game will not be rated", "dialog");
  await visitor.press("yes");
  await visitor.reads(/about (level|\d+ points? ahead)/);
  assert.equal((await stored(visitor, `dango.game.${id}`)).unrated, "hint");
});

test("a win is celebrated, looked back on and listed, and leads to the next level", async (t) => {
  const visitor = await visitWithClock(t);
  const { page, server } = visitor;
  const moves = ";B[ca];W[ba];B[bb];W[da];B[aa];W[db];B[cb];W[dc];B[cc];W[dd];B[cd];W[de];B[ce]";
  const place = { sgf: `(;SZ[5]KM[0.5]AB[ad][bd]AW[eb][ed]${moves};W[])` };
  const { id, seats } = await server.post("/api/records/play-on", { place, color: "b", opponent: AS_BLACK.opponent });
  await store(visitor, `dango.game.${id}`, { seats });
  await page.goto(`${server.url}/game/${id}`);
  await visitor.submit("pass");
  await stopTime(visitor);
  await visitor.submit("accept");
  await visitor.reads("You won!", ".prompt.won h2");
  assert.equal(await page.locator(".confetti").count(), 1);
  await visitor.reads("Move 5 captured a stone.", ".recap .best");
  await visitor.reads("Move 1 was on the very edge.", ".recap .lesson");
  await page.clock.resume();
  await audit(page);
  await visitor.press("show-best");
  await visitor.reads("Move 5 again");
  assert.deepEqual(await visitor.stones("w"), ["B5", "D5", "E2", "E4"]);
  await visitor.press("go-on");

  assert.equal((await visitor.start("next-level")).setup.opponent.level, 2);
  await page.goto(server.url);
  await visitor.reads(/You won by [\d.]+ points.*You played Black/, `[data-game="${id}"]`);
  await visitor.reads("Play Go 5×5Computer: a beginner", '[name="play"]');
  await page.goto(`${server.url}/game/${id}`);
  await page.getByRole("link", { name: "Practise" }).tap();
  await visitor.reads("Beyond the edge there is no board", "main");
});

test("stored options come back in the dialog and under the big button, and travel in a data file", async (t) => {
  const kept = JSON.parse(await readFile(new URL("fixtures/first-game-1.json", import.meta.url), "utf8"));
  const visitor = await visit(t, PHONE, "/data");
  const { page, server } = visitor;
  await store(visitor, "dango.cards", { met: ["rune"] });
  const buffer = Buffer.from(JSON.stringify({ format: "dango-data", version: 1, storage: kept, games: {} }));
  await page.locator('input[type="file"]').setInputFiles({ name: "d.json", mimeType: "text/plain", buffer });
  await visitor.reads("Settings", ".data-load .done");
  assert.deepEqual(await stored(visitor, "dango.cards"), { pace: "slow", met: ["rune", "keima", "replace"] });

  await page.goto(server.url);
  await visitor.press("options");
  assert.deepEqual(
    [await page.getByLabel("Komi").inputValue(), await page.getByLabel("19×19", { exact: true }).isChecked()],
    ["3.5", true],
  );
  await page.getByLabel("Helpful cards may be passed").check();
  const { setup } = await visitor.start("start");
  assert.deepEqual(
    [setup.cards, setup.clock.periods],
    [{ deck: "gataulin", rounds: 3, mirror: false, passing: true }, 5],
  );
  await page.goBack();
  assert.deepEqual((await visitor.start("play")).setup, setup);

  await store(visitor, "dango.options", {
    play: { game: "chess", size: 99, deck: "gone", clock: { type: "constructor" } },
  });
  await page.goto(server.url);
  await visitor.press("options");
  assert.equal(await page.locator('option[value^="rank="]').count(), 0, "Dango has no opponents by rank");
  assert.equal((await visitor.start("start")).setup.cards.deck, "short");
});
