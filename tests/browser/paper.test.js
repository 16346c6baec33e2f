// Printing, the phone at a real board, and own decks.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { audit } from "./support/audit.js";
import { PHONE, serverTest, useApp } from "./support/browser.js";
import { doubleTap } from "./support/double-tap.js";

const visit = useApp();
const IN_RUSSIAN = { ...PHONE, locale: "ru" };
const STORED = new URL("./fixtures/paper-storage.json", import.meta.url);

async function open(t, path, device, stored = {}) {
  const visitor = await visit(t, device);
  await visitor.page.evaluate((stored) => {
    for (const [key, value] of Object.entries(stored)) localStorage.setItem(key, JSON.stringify(value));
  }, stored);
  await visitor.page.goto(visitor.server.url + path);
  await visitor.page.locator("main h1").waitFor({ state: "attached" });
  return visitor;
}

async function downloaded(visitor, name) {
  const [download] = await Promise.all([visitor.page.waitForEvent("download"), visitor.press(name)]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

const pdfOf = ({ server }, order) => server.postForFile("/api/print", order);

function chooseFile({ page }, name, text) {
  return page.setInputFiles('[name="file"]', { name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

/** Does something at the real board, and gives the card that is then shown. */
async function tap({ page }, doing) {
  const before = await page.locator(".real-table").getAttribute("data-taps");
  await doing();
  await page.locator(`.real-table:not([data-taps="${before}"])`).waitFor();
  return shownCard({ page });
}

function shownCard({ page }) {
  return page.evaluate(() => document.querySelector(".table-stage [data-card]")?.dataset.card);
}

test("the cards and a board are downloaded as they were chosen", async (t) => {
  const visitor = await open(t, "/print", PHONE);
  const { page } = visitor;
  await page.getByLabel("Deck").selectOption("short");
  await page.getByLabel("Русский").check();
  await page.getByLabel("Letter").check();
  await page.getByLabel("With backs").check();
  await visitor.reads("Two decks of 20 cards on 6 sheets", ".print-offer");
  await audit(page);

  const chosen = { deck: "short", lang: "ru", paper: "letter" };
  const cards = await downloaded(visitor, "print-cards");
  assert.equal(cards.name, "dango-cards-ru-letter.pdf");
  assert(cards.bytes.equals(await pdfOf(visitor, { ...chosen, backs: true })));
  const board = await downloaded(visitor, "print-board-13");
  assert(board.bytes.equals(await pdfOf(visitor, { ...chosen, parts: ["board-13"] })));
});

test("twelve pupils get small numbered decks on the sheets promised, and no code that leads nowhere", async (t) => {
  const visitor = await open(t, "/print/short", PHONE);
  const { page } = visitor;
  await visitor.reads("get no QR code", ".print-code");
  await page.getByLabel("Sets").selectOption("6");
  await visitor.reads("12 decks of 20 cards on 36 sheets", ".print-offer");
  await page.getByLabel("Small, low ink").check();
  await page.getByLabel("Number from").selectOption("7");
  await visitor.reads("12 decks of 20 cards on 4 sheets", ".print-offer");
  await visitor.reads("7–12", ".print-offer");

  const { bytes } = await downloaded(visitor, "print-cards");
  assert.match(bytes.toString("latin1"), /\/Count 7\b/, "four sheets, and three pages of rules");
  assert(bytes.equals(await pdfOf(visitor, { deck: "short", parts: ["small-cards", "rules"], sets: 6, first_set: 7 })));
});

test("a phone deals a whole game by keys alone, and announces ordinary Go", async (t) => {
  const visitor = await open(t, "/table", PHONE);
  const { page } = visitor;
  await page.getByLabel("9×9").check();
  await audit(page);
  await visitor.tabTo('[name="start"]');
  await page.keyboard.press("Enter");
  await visitor.tabTo('[name="next"]');

  const drawn = { Black: new Set(), White: new Set() };
  while (await visitor.button("next").count()) {
    const [side, deed] = (await visitor.button("next").textContent()).split(/:? /);
    const card = await tap(visitor, () => page.keyboard.press("Enter"));
    if (deed === "draw") drawn[side].add(card);
  }
  assert.deepEqual([drawn.Black.size, drawn.White.size], [20, 20]);
  await visitor.hears("The cards have run out: play ordinary Go");
  await visitor.reads("Free block", '.table-player[data-color="w"]');
  await audit(page);
  await tap(visitor, () => visitor.press("block-w"));
  assert.equal(await visitor.button("block-w").count(), 0);
});

test("a mistaken tap is taken back without changing the cards to come, and a reload loses nothing", async (t) => {
  const game = { deck: "standard", rounds: 2, seed: "1", taps: [] };
  const visitor = await open(t, "/table", IN_RUSSIAN, { "dango.table": game });
  const { page } = visitor;
  const press = (name) => tap(visitor, () => visitor.press(name));
  const [first, second] = [await press("next"), await press("next")];
  assert.equal(await press("undo"), first);
  await page.reload();
  await visitor.reads("35 карт, круг 1 из 2", '.table-player[data-color="b"]');
  assert.equal(await shownCard(visitor), first);
  assert.equal(await press("next"), second);
  await audit(page);

  await visitor.press("left");
  assert.equal(await page.locator("dialog .pip.b").count(), 35);
  assert.equal(await page.locator(`dialog [name="track-${first}"] .pip.b`).count(), 0);
  await audit(page);
});

serverTest("a double tap draws one card, and a tap that gets no answer draws none", async (t) => {
  const game = { deck: "keima,ponnuki", rounds: 1, seed: "1", taps: [] };
  const visitor = await open(t, "/table", PHONE, { "dango.table": game });
  const { page } = visitor;
  await doubleTap(visitor, "next", () => page.locator('.real-table[data-taps="1"]').waitFor());

  await page.route("**/api/table", (route) => route.abort());
  await visitor.press("next");
  await visitor.reads("The server is not answering", ".table-story");
  assert.equal(await page.locator(".real-table").getAttribute("data-taps"), "1");
});

test("a double tap on Undo takes back one tap", async (t) => {
  const taps = ["b", "w", "b"].map((by) => ({ by, type: "draw" }));
  const game = { deck: "keima,ponnuki", rounds: 2, seed: "1", taps };
  const visitor = await open(t, "/table", PHONE, { "dango.table": game });
  await doubleTap(visitor, "undo", () => visitor.page.locator('.real-table[data-taps="2"]').waitFor());
  await tap(visitor, () => visitor.press("next"));
  assert.equal(await visitor.page.locator(".real-table").getAttribute("data-taps"), "3");
});

test("a starter deck is made once by a double tap, also while the editor is slow to load", async (t) => {
  const visitor = await open(t, "/decks", PHONE);
  await visitor.button("from-short").evaluate((button) => [button.click(), button.click()]);
  await visitor.reads("20 cards", ".deck-tally");
  await visitor.page.goBack();
  await doubleTap(visitor, "from-actions", () => visitor.reads("12 cards", ".deck-tally"));
  await doubleTap(visitor, "more-double", () => visitor.reads("13 cards", ".deck-tally"));
  await visitor.reads("14 cards", ".deck-tally");
  await visitor.page.goBack();
  await visitor.button("open-file").waitFor();
  assert.deepEqual(await visitor.page.locator(".deck-list strong").allInnerTexts(), ["My deck", "My deck 2"]);
});

test("a tap outside the dialog does not drop a shape that is being drawn", async (t) => {
  const visitor = await open(t, "/decks", PHONE);
  await visitor.press("from-actions");
  await visitor.press("add-shape");
  await visitor.press("point-D4");
  await visitor.page.touchscreen.tap(2, 2);
  assert.equal(await visitor.page.locator('dialog[open] [aria-pressed="true"]').count(), 1);
});

test("the address of a deck that this browser lacks says so, and offers no other deck in its place", async (t) => {
  const visitor = await open(t, "/", PHONE);
  const { page, server } = visitor;
  for (const screen of ["decks", "print", "table"]) {
    await page.goto(`${server.url}/${screen}/9c41e07b52da`);
    await visitor.reads("This browser has no deck at that address.", "main");
    assert.equal(await page.locator('[name="deck"]').count(), 0);
    await audit(page);
  }
  await page.getByRole("link", { name: "Another deck" }).click();
  assert.equal(await page.locator('[name="deck"]').inputValue(), "standard");
});

test("the dealer names the komi of the chosen board", async (t) => {
  const visitor = await open(t, "/table", PHONE);
  await visitor.reads("White gets 10.5 komi.", ".table-setup");
  await visitor.page.getByLabel("9×9", { exact: true }).check();
  await visitor.reads("White gets 1.5 komi.", ".table-setup");
});

test("a kept game that is damaged does not bar a new one", async (t) => {
  const game = { deck: "short", rounds: 1, seed: "1", taps: [{ by: "w", type: "block" }] };
  const visitor = await open(t, "/table", PHONE, { "dango.table": game });
  await visitor.reads("could not be opened", "form");
  await visitor.press("start");
  await visitor.reads("The cards are shuffled", ".table-story");
});

test("the screen is kept awake during a game, and no longer", async (t) => {
  const visitor = await open(t, "/table", PHONE);
  const { page } = visitor;
  // A headless browser has no screen, and refuses the lock.
  await page.evaluate(() => {
    navigator.wakeLock.request = async (type) => {
      window.lock = type;
      return { release: () => delete window.lock };
    };
  });
  await visitor.press("start");
  await page.waitForFunction(() => window.lock === "screen");
  await page.getByRole("link", { name: "New game" }).click();
  await page.waitForFunction(() => !window.lock);
});

test("a deck is drawn by keys, saved as a file, opened again and played with", async (t) => {
  const visitor = await open(t, "/decks", PHONE);
  const { page } = visitor;
  await visitor.press("from-actions");
  await page.getByLabel("Name of the deck").fill('Club "7" \\ <b>');
  await visitor.press("add-shape");
  await visitor.press("save-shape");
  await visitor.reads("Put down at least one stone", "dialog");
  await visitor.tabTo('[name="point-D4"]');
  for (const key of ["Space", "ArrowRight", "Space", "ArrowRight", "ArrowUp", "Space"]) await page.keyboard.press(key);
  await audit(page);
  await page.getByLabel("English name").fill("Replace");
  await page.keyboard.press("Enter");

  await visitor.press("more-replace-2");
  await visitor.press("fewer-double");
  await visitor.press("fewer-any-move");
  await visitor.press("undo");
  await visitor.reads("13 cards, of at most 200", ".deck-tally");
  await page.reload();
  await visitor.reads("13 cards", ".deck-tally");
  await audit(page);

  const { bytes } = await downloaded(visitor, "save-file");
  await visitor.press("delete");
  await visitor.press("yes");
  await visitor.button("open-file").waitFor();
  assert.equal(await page.locator(".deck-list a").count(), 0);
  await chooseFile(visitor, "club.toml", bytes);

  await visitor.press("play");
  const { deck } = await visitor.start("start");
  assert.equal(deck.name, 'Club "7" \\ <b>');
  assert.deepEqual(deck.cards.at(-1), {
    id: "replace-2",
    en: "Replace",
    ru: "Replace",
    count: 2,
    picture: ["..X", "XX."],
  });
  assert(!deck.cards.some(({ id }) => id === "double"));
});

test("the editor keeps a deck within its limits", async (t) => {
  const visitor = await open(t, "/decks", PHONE);
  await chooseFile(
    visitor,
    "full.toml",
    "name = 'full'\n[shapes]\na = { picture = ['XXX', 'XXX', 'XXX'], count = 200 }",
  );
  await visitor.press("more-double");
  await visitor.reads("The deck is full", ".deck-tally");
  await visitor.press("edit-a");
  await visitor.press("point-A1");
  await visitor.reads("A shape has at most 9 stones", "dialog");
  await visitor.press("remove-shape");
  await visitor.reads("A deck needs at least one card", "dialog");
});

test("a faulty deck file gets its line and cause, in both languages", async (t) => {
  const visitor = await open(t, "/decks", IN_RUSSIAN);
  await chooseFile(visitor, "club.toml", "name = 'club'\n\n[shapes]\nhook = { picture = ['XX', 'X'] }");
  await visitor.reads("club.toml. Строка 4: ряды рисунка должны быть одной длины.", ".paper-page");
  await audit(visitor.page);
  await visitor.press("language");
  await visitor.reads("club.toml. Line 4: the rows of a picture must be equally long.", ".paper-page");
  await chooseFile(visitor, "photo.jpg", "x".repeat(70_000));
  await visitor.reads("photo.jpg. A deck file has at most 64 KB.", ".paper-page");
});

test("the decks and the game that the first release stored open whole", async (t) => {
  const stored = JSON.parse(await readFile(STORED, "utf8"));
  const visitor = await open(t, "/table", PHONE, stored);
  const { page } = visitor;
  await visitor.reads("Black drew “Мост”.", ".table-story");
  await visitor.reads("Free card: move 2 of 2. Double: put the shape down twice", ".table-story");
  assert.deepEqual(await page.locator(".table-player p").allTextContents(), Array(2).fill("1 card, round 2 of 2"));
  assert.deepEqual(await page.locator(".table-player li").allTextContents(), ["Free block", "Free block"]);

  await page.goto(`${visitor.server.url}/decks`);
  await page.getByRole("link", { name: "Клуб «Тэнгэн»" }).click();
  await visitor.reads("7 cards", ".deck-tally");
  const [deck] = stored["dango.decks"].decks;
  assert.equal(String((await downloaded(visitor, "save-file")).bytes), deck.file);

  await page.getByRole("link", { name: "Print", exact: true }).click();
  await visitor.reads("is printed as a question mark: 鉤", ".print-offer");
  assert((await downloaded(visitor, "print-cards")).bytes.equals(await pdfOf(visitor, { deck_file: deck.file })));

  await page.goBack();
  await page.getByRole("link", { name: "Real board" }).click();
  await visitor.press("start");
  await visitor.reads("7 cards", '.table-player[data-color="w"]');
});
