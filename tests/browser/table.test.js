import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { audit } from "./support/audit.js";
import { DESKTOP, PHONE, serverTest, useApp } from "./support/browser.js";

const visit = useApp();

const WALLS = [1, 2, 3, 4, 5, 6, 7].map((row) => `D${row}, E${row}`).join(", ");

test("a tap toggles a suggested dead group, the sum follows, and play can resume", async (t) => {
  const visitor = await visit(t, PHONE);
  await visitor.openArranged({ game: "go", size: 7, komi: 0.5 }, `${WALLS}, pass, C7, pass, C6, pass, pass`);
  assert.deepEqual(await visitor.marks("dead"), ["C6", "C7"]);
  await visitor.reads("Black leads by 8.5");
  await visitor.acts(() => visitor.touch("C6"));
  assert.deepEqual(await visitor.marks("dead"), []);
  await visitor.reads("White leads by 14.5");
  await visitor.submit("resume");
  await visitor.reads("Black’s turn");
  assert.deepEqual(await visitor.marks("territory"), []);
});

test("a pass with a border open is first a warning that shows where", async (t) => {
  const visitor = await visit(t);
  const { seq } = await visitor.openArranged({ game: "go", size: 7 }, WALLS.replace("D7, ", "C1, "));
  await visitor.press("pass");
  await visitor.reads("The borders are still open");
  assert((await visitor.marks("open")).includes("D7"));
  assert.equal((await visitor.settled()).seq, seq);
  await visitor.submit("pass");
});

test("a hint stages the bot's move, undo takes it back, and resigning asks first", async (t) => {
  const visitor = await visit(t);
  // Only on so small a board does a hint need no network.
  await visitor.openArranged({ game: "go", size: 7, color: "b", opponent: { type: "bot", level: 1 } });
  await visitor.press("hint");
  await visitor.reads("The computer would play this.");
  const advised = await visitor.marks("staged");
  await visitor.submit("confirm");
  assert.deepEqual(await visitor.stones("b"), advised);
  await visitor.submit("undo");
  assert.deepEqual([await visitor.stones("b"), await visitor.stones("w")], [[], []]);
  await visitor.press("resign");
  await visitor.submit("yes");
  await visitor.reads("White wins by resignation");
});

test("the options set up the game, and the home page lists it to resume", async (t) => {
  const visitor = await visit(t, PHONE);
  const { page } = visitor;
  await visitor.press("options-dango");
  await page.getByLabel("Board").selectOption("19");
  await page.getByLabel("The computer plays like").selectOption("1");
  await page.getByLabel("Stones").selectOption("3");
  await page.getByLabel("Deck").selectOption("gataulin");
  await page.getByLabel("White").check();
  await page.getByLabel("Shapes may be flipped").uncheck();
  await page.getByLabel("Komi").fill("six");
  await visitor.press("start");
  await visitor.reads("Komi must be a number", "dialog");
  await page.getByLabel("Komi").fill("3,5");
  const { id, setup } = await visitor.start("start");
  assert.deepEqual(setup, {
    clock: null,
    dealer: "server",
    public: false,
    game: "dango",
    size: 19,
    komi: 3.5,
    handicap: 3,
    rules: "simple",
    cards: { deck: "gataulin", rounds: 2, mirror: false, passing: false },
    opponent: { type: "bot", level: 1 },
    computer: "b",
  });
  await visitor.assertFitsWidth();

  await page.goto(visitor.server.url);
  await page.getByRole("link", { name: /Dango 19×19.*Continue/ }).tap();
  assert.equal((await visitor.settled()).id, id);
});

test("language, theme and mute apply at once and are remembered", async (t) => {
  const visitor = await visit(t, { ...DESKTOP, colorScheme: "dark" });
  const { page } = visitor;
  await visitor.start("friend-go");
  await page.locator('html[data-theme="dark"]').waitFor();
  await visitor.press("language");
  await visitor.reads("Ход чёрных");
  await visitor.press("sound");
  await visitor.press("settings");
  await page.getByLabel("Светлая").check();
  await page.reload();
  await page.locator('html[data-theme="light"][lang="ru"]').getByLabel("Включить звук").waitFor();
});

serverTest("a move made while the server is down is sent when it is back", async (t) => {
  const visitor = await visit(t, PHONE);
  await visitor.start("friend-go");
  await visitor.server.kill();
  await visitor.touch("E5");
  await visitor.press("confirm");
  await visitor.reads("No connection. Your move will be sent");
  await visitor.acts(() => visitor.server.restart());
  assert.deepEqual(await visitor.stones("b"), ["E5"]);
});

test("damaged browser storage and an unknown game leave the app usable", async (t) => {
  const visitor = await visit(t);
  const { page } = visitor;
  await page.evaluate(() => {
    localStorage.setItem("dango.prefs", '{"level": "high", "theme": 7}');
    localStorage.setItem("dango.game.lost", "{broken");
  });
  await page.goto(`${visitor.server.url}/game/lost`);
  await visitor.reads("There is no game at this address.", "main");
  await page.getByRole("link", { name: "Home" }).click();
  assert.equal((await visitor.start("play-go")).setup.opponent.level, 1);
});

test("real cards are entered by hand, from one of the browser's own decks", async (t) => {
  const visitor = await visit(t, PHONE);
  const { page } = visitor;
  const file = await readFile(new URL("../../crates/rules/decks/short.toml", import.meta.url), "utf8");
  await page.evaluate(
    (file) => localStorage.setItem("dango.decks", JSON.stringify({ decks: [{ id: "1", name: "Club", file }] })),
    file.replace('"short"', '"Club"'),
  );
  await visitor.press("options-dango");
  await page.getByLabel("One screen").check();
  await page.getByLabel("Real cards").check();
  await page.getByLabel("Deck").selectOption({ label: "Home-made: Club" });
  assert.equal((await visitor.start("start")).setup.cards.deck, "Club");

  await visitor.press("draw");
  await audit(page);
  await visitor.submit("draw-miss-turn");
  await visitor.press("pile");
  assert.equal((await visitor.submit("draw-keima")).state.card, "keima");
  await visitor.submit("undo");
  await visitor.press("draw");
  await visitor.submit("draw-free-block");
  await visitor.press("draw");
  await visitor.reads("Which card did Black draw?", "dialog");
  assert.equal(await visitor.button("draw-miss-turn").count(), 0);
});
