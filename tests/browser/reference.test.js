// The gallery of cards and the rules page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "./support/audit.js";
import { PHONE, useApp } from "./support/browser.js";

const open = useApp();

const boardsIn = (page, selector) =>
  page.locator(`${selector} .example .board`).evaluateAll((boards) => boards.map((board) => board.ariaLabel));

test("the gallery shows every card before and after, and which shapes are on record", async (t) => {
  const visitor = await open(t, PHONE);
  const { page } = visitor;
  await page.goto(`${visitor.server.url}/gallery#replace`);
  await page.locator("#replace:focus").waitFor();
  assert.equal((await boardsIn(page, ".exhibit")).length, 2 * 36);
  assert.deepEqual(await boardsIn(page, "#ponnuki"), [
    "No black stones. White stones: C3.",
    "Black stones: C4, B3, D3, C2. No white stones.",
  ]);
  assert.deepEqual(await page.locator("#attested h3").allTextContents(), ["Keima", "Bamboo joint", "Ponnuki"]);
  assert.equal(await page.locator("#ours .exhibit").count(), 18);
  await audit(page);
});

test("a card in a game opens its example, also a shape of the players' own", async (t) => {
  const visitor = await open(t, PHONE);
  const { page } = visitor;
  const deck_file = 'name = "club"\n[shapes]\nhook = { en = "Hook", picture = ["XXX", "X.."], count = 3 }';
  await visitor.openArranged({ game: "dango", size: 9, deck_file }, "hook");
  await visitor.press("drawn");
  await page.locator("dialog .example").waitFor();
  const stones = (board) => page.locator("dialog .example .board").nth(board).locator('.stone[data-color="b"]').count();
  assert.equal((await stones(1)) - (await stones(0)), 4);
  await audit(page);
  await page.locator("dialog a").tap();
  await visitor.reads("All the cards", "h1");
});

test("the rules keep the rulings apart, in both languages", async (t) => {
  const visitor = await open(t, PHONE);
  const { page } = visitor;
  await page.goto(`${visitor.server.url}/rules`);
  await visitor.reads("keima, bamboo joint and ponnuki", ".rules > p");
  const outline = () => page.locator(".rules > *").evaluateAll((all) => all.map((one) => one.tagName));
  const english = await outline();
  assert.equal(await page.locator(".rules > ol > li").count(), 7);
  assert.doesNotMatch(await page.locator(".rules").textContent(), /[*`|#>]/);
  await audit(page);

  const ruling = page.locator("main").getByText("A block can itself be blocked.");
  assert(await ruling.isVisible());
  await page.locator('input[name="rulings"]').tap();
  assert(!(await ruling.isVisible()));
  assert(await page.locator("main").getByText("Play it before you draw").isVisible());

  await visitor.press("language");
  await visitor.reads("кэйма, бамбук и поннуки", ".rules > p");
  assert.deepEqual(await outline(), english);
  assert.doesNotMatch(await page.locator(".rules").textContent(), /[*`|#>]/);
  await visitor.assertFitsWidth();
});
