import assert from "node:assert/strict";
import { test } from "node:test";
import { useApp } from "./support/browser.js";

const visit = useApp();

test("a held block lights up, and shows what it would undo before it does", async (t) => {
  const visitor = await visit(t);
  const usable = visitor.page.locator(".held .usable");
  await visitor.openArranged({ game: "dango", size: 9, deck: "free-block" }, "free-block, free-block");
  assert.deepEqual([await visitor.page.locator(".held .card").count(), await usable.count()], [2, 0]);

  await visitor.openArranged({ game: "dango", size: 9, deck: "free-block" }, "free-block, free-block, A2, A1, B1");
  await usable.click();
  await visitor.reads("This cancels: Black captured one of White’s stones.");
  assert.deepEqual([await visitor.marks("picked"), await visitor.marks("staged")], [["B1"], ["A1"]]);
  await visitor.submit("confirm");
  assert.deepEqual([await visitor.stones("b"), await visitor.stones("w")], [["A2"], ["A1"]]);
});

test("of two moves under a Free card, the player chooses which to block", async (t) => {
  const visitor = await visit(t);
  await visitor.openArranged(
    { game: "dango", size: 9, deck: "free-card,free-block" },
    "free-card, free-card, free-block, free-block",
  );
  await visitor.submit("free");
  await visitor.acts(() => visitor.touch("C3"));
  await visitor.reads("Free card: move 2 of 2.");
  await visitor.acts(() => visitor.touch("G7"));
  assert.deepEqual(await visitor.marks("last"), ["C3", "G7"]);
  await visitor.press("block");
  assert.deepEqual(await visitor.marks("picked"), ["G7"]);
  await visitor.press("other-move");
  await visitor.submit("confirm");
  assert.deepEqual(await visitor.stones("b"), ["G7"]);
});

test("drawing automatically still waits when a held card could be used", async (t) => {
  const visitor = await visit(t);
  await visitor.page.clock.install();
  await visitor.press("settings");
  await visitor.page.getByLabel("Draw for me").check();
  const script = "free-card, miss-turn";
  const { seq } = await visitor.openArranged({ game: "dango", deck: "free-card,miss-turn" }, script);
  await visitor.page.clock.runFor(60_000);
  assert.equal((await visitor.settled()).seq, seq);
  await visitor.submit("pile");
  await visitor.page.clock.runFor(60_000);
  await visitor.reads("White keeps the card for later", ".log");
});

test("a card that did nothing says why, and the end of the cards is announced", async (t) => {
  const visitor = await visit(t);
  await visitor.openArranged(
    { game: "dango", size: 9, deck: "remove-own-3,alternative" },
    "remove-own-3, pass, alternative, alternative, remove-own-3",
  );
  await visitor.reads("This card can’t be carried out");
  await visitor.submit("pass");
  await visitor.reads("The cards have run out. From here it is ordinary Go.", ".banner");
  await visitor.reads("White had no legal way to play the card", ".log");
  await visitor.reads("Nothing changed colour", ".log");
});

test("the tracker shows what each side has left, and stays off once switched off", async (t) => {
  const visitor = await visit(t);
  const { page } = visitor;
  await visitor.openArranged({ game: "dango", deck: "miss-turn,keima,keima" }, "miss-turn, keima");
  await page.getByLabel("Miss a turn: Black has 0, White 1").waitFor();
  await page.getByLabel("Keima: Black has 2, White 1").click();
  await visitor.reads("Put this shape on empty points", "dialog");
  await visitor.press("close");

  await visitor.press("settings");
  await page.getByLabel("Show the cards that are left").uncheck();
  await page.reload();
  await visitor.settled();
  assert(await page.locator(".tracker").isHidden());
});
