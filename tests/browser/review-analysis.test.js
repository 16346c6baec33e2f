// The analysis in a review, with the smallest neural network.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { audit } from "./support/audit.js";
import { PHONE, serverTest, useApp } from "./support/browser.js";
import { NEEDS_NETWORKS, SMALL_NETWORK } from "./support/networks.js";
import { analyse, openReview } from "./support/reviewer.js";

const visit = useApp(existsSync(SMALL_NETWORK) ? ["--network", SMALL_NETWORK] : []);

// Seven black and six white stones share their last liberty, G4, and Black looks elsewhere.
const RACE = "SZ[7]KM[0.5]AB[ac:gc][ae:ge]AW[ab:gb][ad:fd]";
const RECORD = `(;${RACE};B[ag]C[Mine];W[gd])`;

test("a mistake is explained, tried again, and saved with the record", NEEDS_NETWORKS, async (t) => {
  const visitor = await openReview(await visit(t), `${RECORD}(;SZ[5]C[Another])`);
  const { page } = visitor;
  await analyse(visitor);
  assert((await visitor.marks("owner")).length > 0);
  await visitor.press("candidate-0");
  assert.equal((await visitor.marks("foreseen"))[0], "G4");

  await visitor.press("mistake-1");
  await visitor.reads("Big mistake", ".verdict");
  await visitor.reads("The 6 stones at A4 could have been captured with G4.", ".reason");
  assert.deepEqual(await visitor.marks("better"), ["G4"]);
  assert((await visitor.marks("concerned")).includes("F4"));
  await audit(page);

  await visitor.press("retry");
  await visitor.reads("Find a better move for Black than A1.");
  assert.doesNotMatch(await page.locator("main").innerText(), /G4/);
  await visitor.touch("D1");
  await visitor.reads("It loses about", ".verdict");
  assert.deepEqual(await visitor.marks("better"), []);
  await visitor.press("retry");
  await visitor.touch("G4");
  await visitor.reads("Well done!", ".verdict");
  await visitor.press("answer");
  await visitor.reads("Mine", ".comment");
  assert.deepEqual(await visitor.marks("better"), ["G4"]);

  // The first try is now a variation, with a grade of its own.
  await page.keyboard.press("ArrowDown");
  await visitor.reads("Black played D1.");
  await visitor.reads("Big mistake", ".verdict");

  const [file] = await Promise.all([page.waitForEvent("download"), visitor.press("save-analysis")]);
  const sgf = (await readFile(await file.path(), "utf8")).replace(/\n/g, "");
  for (const part of ["C[MineDango: Big mistake.", "(;B[dg]BM[2]", "C[Another]"]) assert(sgf.includes(part), sgf);
});

serverTest("a mistake in Dango is tried again with the same card, and the better move is one tap", async (t) => {
  const cards = "DGFORMAT[1]DGDECK[standard]DGROUNDS[1];AB[ag]PL[W]DGACT[b draw any-move][b play A1]";
  const visitor = await openReview(await visit(t), `(;${RACE}${cards})`);
  await analyse(visitor);
  await visitor.press("next");
  await visitor.touch("G4");
  await visitor.reads("Black captured 6 stones.");
  await visitor.reads("Move 1: Any move");
  await visitor.press("undo");
  await visitor.reads("The start");

  await visitor.press("next");
  await visitor.page.getByRole("button", { name: "Try another move", exact: true }).click();
  await visitor.reads("Put 1 black stone on any empty point.");
  assert(!(await visitor.stones("b")).includes("A1"));
  await visitor.touch("G4");
  await visitor.reads("Well done!", ".verdict");
  await visitor.press("answer");
  await visitor.press("play-better");
  await visitor.reads("Black captured 6 stones.");
  assert.equal(await visitor.page.locator(".tree-node").count(), 3);
});

serverTest("the reasons are in Russian too, and leaving the page stops the work", NEEDS_NETWORKS, async (t) => {
  const visitor = await openReview(await visit(t, { ...PHONE, locale: "ru-RU" }), RECORD);
  const { page } = visitor;
  await analyse(visitor);
  await visitor.press("mistake-1");
  await visitor.reads("Ходом G4 можно было захватить группу A4 (6 камней).", ".reason");
  await visitor.assertFitsWidth();

  await page.route("**/api/records/analyse", () => {});
  const [request] = await Promise.all([page.waitForRequest("**/api/records/analyse"), visitor.touch("D1")]);
  const [failed] = await Promise.all([page.waitForEvent("requestfailed"), visitor.press("open")]);
  assert.equal(failed, request);
});
