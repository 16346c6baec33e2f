// Handicaps, ratings, and the computer that keeps up.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { audit } from "./support/audit.js";
import { PHONE, serverTest, useApp } from "./support/browser.js";
import { takeStep } from "./support/player.js";

const visit = useApp();

const ratings = ({ page }) => page.evaluate(() => JSON.parse(localStorage.getItem("dango.ratings")));

async function resign(visitor) {
  await visitor.press("resign");
  await visitor.submit("yes");
}

async function move(visitor) {
  await takeStep(visitor, await visitor.settled());
}

test("a player says how they play, loses, and meets an easier computer; the home page shows the graph", async (t) => {
  const visitor = await visit(t, PHONE);
  const { page } = visitor;
  await page.getByLabel("How well do you play?").selectOption("rules");
  const { setup } = await visitor.start("play-go");
  assert.deepEqual([setup.opponent.level, setup.computer, setup.even.keep_up], [2, "w", true]);
  await move(visitor);
  await resign(visitor);
  await visitor.reads(/Your rating: \d+ \(−\d+\)/);
  await page.reload();
  await visitor.reads("Your rating");
  const { go } = await ratings(visitor);
  assert.equal(go.length, 1);

  const next = (await visitor.start("rematch")).setup;
  assert.deepEqual([next.opponent.level, next.even.ratings.b], [1, go[0].rating]);
  await page.goto(`${visitor.server.url}/`);
  await visitor.reads(`Go ${go[0].rating.value}0 won of 1 rated game`, "[data-rating]");
  await audit(page);
  await visitor.press("forget-go");
  await visitor.press("yes");
  await page.getByLabel("How well do you play?").waitFor();
});

test("a newcomer is told what the handicap takes from the computer, and a hint leaves the game unrated", async (t) => {
  const visitor = await visit(t, PHONE);
  const { deck, state } = await visitor.start("play-dango");
  assert.equal(state.pile.w.filter((id) => id === "miss-turn").length, deck.missed.length + 1);
  await visitor.reads(`White has ${deck.missed.length} extra Miss cards`, ".handicap-note");
  assert.match(await visitor.button("track-replace").getAttribute("title"), /Black.*1.*White.*0/i);
  await visitor.auditDialog("handicap");
  await visitor.press("hint");
  await visitor.page.waitForFunction(() => Object.values(localStorage).some((text) => text.includes('"hint"')));
  await resign(visitor);
  await visitor.reads("Not rated, because you took a hint or an estimate");
  assert.equal(await ratings(visitor), null);
});

test("two people get no handicap unless they ask, and steps can be set by hand", async (t) => {
  const visitor = await visit(t, PHONE);
  const { page } = visitor;
  assert.equal((await visitor.start("friend-dango")).setup.cards.steps, undefined);
  await page.goBack();
  await visitor.press("options-dango");
  await page.getByLabel("One screen").check();
  await page.locator('select[name="steps"]').selectOption("7");
  await visitor.reads("in place of: Replace, Remove 3 of theirs.", "dialog");
  const { setup } = await visitor.start("start");
  assert.deepEqual([setup.cards.steps, setup.komi], [7, 7.5]);
});

test("the dealer deals White's handicap, also after a reload", async (t) => {
  const visitor = await visit(t, PHONE, "/table");
  await visitor.page.locator('select[name="steps"]').selectOption("4");
  await visitor.reads("White gets 7.5 komi", ".table-setup");
  await visitor.press("start");
  await visitor.button("left").waitFor();
  await visitor.page.reload();
  await visitor.press("left");
  await visitor.reads("in place of: Replace.", "dialog");
});

test("stored ratings open, a damaged entry is skipped, and a data file carries them to another browser", async (t) => {
  const stored = JSON.parse(await readFile(new URL("fixtures/ratings-1.json", import.meta.url), "utf8"));
  const [visitor, other] = [await visit(t), await visit(t, PHONE, "/data")];
  const damaged = { ...stored.dango[1], id: "0", rating: { value: 1e9 } };
  const text = JSON.stringify({ ...stored, dango: [...stored.dango, damaged] });
  await visitor.page.evaluate((text) => localStorage.setItem("dango.ratings", text), text);
  await visitor.page.reload();
  await visitor.reads("Dango 12501 won of 2 rated games", "[data-rating=dango]");

  const file = { format: "dango-data", version: 1, storage: { "dango.ratings": JSON.parse(text) }, games: {} };
  const buffer = Buffer.from(JSON.stringify(file));
  await other.page.locator('input[type="file"]').setInputFiles({ name: "d.json", mimeType: "text/plain", buffer });
  await other.reads("Ratings", ".data-load .done");
  assert.deepEqual(await ratings(other), stored);
});

serverTest("an even invitation shows both players what they get, and its rematch favours the loser", async (t) => {
  const host = await visit(t, PHONE);
  await host.press("invite-dango");
  await host.page.getByLabel("Even game").check();
  await host.page.getByLabel("Your strength").selectOption("15k");
  await host.reads("You play White", "dialog");
  await audit(host.page);
  await host.press("start");
  const link = await host.page.getByLabel("The invitation’s link").inputValue();
  await host.reads(/You play White.*in place of: Replace/, ".terms");

  const guest = await visit(t, PHONE, new URL(link).pathname);
  await guest.reads(/You play Black.*in place of: Replace/, ".terms");
  await guest.press("join");
  await host.page.locator(".game").waitFor();
  const { setup } = await guest.settled();
  while ((await guest.settled()).can_annul) {
    const view = await guest.settled();
    await takeStep(view.state.turn === "b" ? guest : host, await host.settled());
  }
  await resign(guest);
  await host.reads(/Your rating: \d+ \(\+/);
  await guest.press("rematch");
  await host.reads("a step towards the loser");
  const next = await host.start("rematch");
  assert.equal(next.setup.cards.steps, setup.cards.steps + 1);
  await host.reads("You", '.player[data-color="w"]');
});
