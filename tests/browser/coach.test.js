import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "./support/audit.js";
import { PHONE, useApp } from "./support/browser.js";

const visit = useApp();

/** A coached game as Black, from a position. */
async function startCoached(t, sgf) {
  const visitor = await visit(t, PHONE);
  const wanted = { place: { sgf }, color: "b", opponent: { type: "bot", level: 1 } };
  const { id, seats } = await visitor.server.post("/api/records/play-on", wanted);
  const kept = [`dango.game.${id}`, JSON.stringify({ seats, coached: true })];
  await visitor.page.evaluate((kept) => localStorage.setItem(...kept), kept);
  await visitor.page.goto(`${visitor.server.url}/game/${id}`);
  await visitor.settled();
  return visitor;
}

test("the coach points out atari for both sides, in words and on the board, also after a reload", async (t) => {
  const visitor = await startCoached(t, "(;SZ[9]AB[ai][bi][ha]AW[ah][bh][ia]PL[B])");
  await visitor.page.reload();
  await visitor.reads("Your two stones are in atari: try to run at the red circle.", ".coach");
  await visitor.reads("Play on the green circle to capture a stone.", ".coach");
  assert.deepEqual(await visitor.marks("atari"), ["A1", "B1", "J9"]);
  assert.deepEqual([await visitor.marks("open"), await visitor.marks("better")], [["C1"], ["J8"]]);
  await visitor.hears("J8 C1");
  await audit(visitor.page);
});

test("the coach says when to pass, and explains the count", async (t) => {
  // Two walls on 5×5, with no point left between them.
  const moves = [..."abcde"].map((row) => `;B[c${row}];W[d${row}]`).join("");
  const visitor = await startCoached(t, `(;SZ[5]KM[0.5]AB[ab][bb][ad][bd]AW[eb][ed]${moves};B[bc];W[])`);
  await visitor.reads("It is time to pass.", ".coach");
  await visitor.submit("pass");
  await visitor.reads("That makes 5 for you and 3.5 for the computer.", ".coach");
  await visitor.submit("accept");
  await visitor.reads("You won!");
  const again = await visitor.start("rematch");
  assert.equal(again.setup.computer, "w");
  await visitor.reads("Start near a corner", ".coach");
});

test("where its advice would need the neural network, the coach tells only that the borders are closed", async (t) => {
  // Two walls on 19×19, with no point left between them.
  const moves = [..."abcdefghijklmnopqrs"].map((row) => `;B[j${row}];W[k${row}]`).join("");
  const visitor = await startCoached(t, `(;SZ[19]${moves})`);
  await visitor.reads("The borders are closed. If you see no move", ".coach");
  assert.deepEqual([await visitor.marks("better"), await visitor.page.locator("dialog").count()], [[], 0]);
});
