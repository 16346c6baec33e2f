import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useApp } from "./support/browser.js";
import { playToTheCount } from "./support/player.js";
import { Typist } from "./support/typist.js";

const visit = useApp();

test("a whole game of Dango is set up, played and counted by keyboard alone", async (t) => {
  const typist = new Typist(await visit(t));
  const { page } = typist;
  await page.evaluate(() => addEventListener("pointerdown", () => Object.assign(window, { wasPointedAt: true })));
  await typist.press("options-dango");
  await typist.tabTo('[name="level"]');
  await typist.type("ArrowDown");
  await typist.tabTo('[name="color"]:checked');
  await typist.type("ArrowRight", "ArrowRight", "ArrowLeft");
  await typist.tabTo('[name="common-size"]:checked');
  await typist.type("ArrowLeft");
  const { setup } = await typist.start("start");
  assert.deepEqual([setup.size, setup.computer], [9, "w"]);

  await playToTheCount(typist, {
    ordinaryMoves: 1,
    afterStep: async () => assert.equal(await page.locator(".game :focus").count(), 1, "the focus is never lost"),
  });
  const view = await typist.submit("accept");
  assert.deepEqual(view.state.pile, { b: [], w: [] });
  await typist.hears(`wins by ${view.result.margin} point`);
  assert.equal(await page.evaluate(() => window.wasPointedAt), undefined);
});

test("the board is explored point by point, and cards, moves and captures are announced", async (t) => {
  const typist = new Typist(await visit(t));
  await typist.openArranged({ game: "dango", size: 5, deck: "any-move", rounds: 2 }, "any-move, A2, any-move, A1");
  await typist.arrowTo("C3");
  assert.equal(await typist.pointInFocus(), "C3, empty");
  await typist.type("Home", "PageDown");
  assert.equal(await typist.pointInFocus(), "A1, white stone, last move, in atari");
  await typist.type("b");
  await typist.hears("Black stones: A2.");

  await typist.acts(() => typist.type("d"));
  await typist.hears("Put 1 black stone on any empty point.");
  await typist.type("ArrowRight", "Space");
  await typist.hears("Chosen: B1.");
  await typist.hears("This takes 1 stone off the board.");
  await typist.acts(() => typist.type("Enter"));
  await typist.hears("Any move. Black played B1. Black captured 1 stone.");
  await typist.hears("White’s turn");
});

test("the tracker is one stop of Tab, and the arrows walk its cards", async (t) => {
  const typist = new Typist(await visit(t));
  await typist.openArranged({ game: "dango", size: 5, deck: "miss-turn,double,keima" });
  await typist.tabTo(".tracker button");
  await typist.type("ArrowRight", "ArrowRight", "Enter");
  await typist.reads("Keima", "dialog");
  await typist.type("Escape", "ArrowLeft", "Tab");
  await typist.page.locator(".log-scroller:focus").waitFor({ state: "attached" });
});

test("a screen reader on a phone finds each point where it is drawn, and chooses it with a bare click", async (t) => {
  const visitor = await visit(t, PHONE);
  await visitor.start("friend-go");
  const point = visitor.page.getByRole("gridcell", { name: "B8, empty" });
  const [x, y] = await visitor.placeOf("B8");
  const box = await point.boundingBox();
  assert(Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) < 1);
  await point.dispatchEvent("click");
  await visitor.submit("confirm");
  assert.deepEqual(await visitor.stones("b"), ["B8"]);
});

test("a record is opened, stepped through and given a variation by keyboard alone", async (t) => {
  const typist = new Typist(await visit(t, undefined, "/review"));
  await typist.tabTo("textarea");
  await typist.page.keyboard.insertText("(;SZ[9];B[cc]C[A fine start.];W[gg])");
  await typist.press("open-text");
  await typist.reads("The start");
  await typist.type("ArrowRight");
  await typist.hears("Black played C7.");
  await typist.hears("A fine start.");
  await typist.touch("D4");
  await typist.hears("White played D4.");
  await typist.press("return");
  assert.deepEqual([await typist.stones("w"), await typist.page.locator("main :focus").count()], [[], 1]);
});
