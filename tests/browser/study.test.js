// The review as a study board: the tree, the edits, the list of games and the library.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { audit } from "./support/audit.js";
import { PHONE, serverTest, useApp } from "./support/browser.js";
import { analyse, download, drop, openReview, savedRecord } from "./support/reviewer.js";

const visit = useApp();

// Seven black and six white stones share their last liberty, G4.
const RACE = "SZ[7]KM[0.5]AB[ac:gc][ae:ge]AW[ab:gb][ad:fd]";

const treeNode = ({ page }, words) => page.locator(".tree-node").filter({ hasText: words });

/** Does something that changes the record, and waits until it is stored. */
async function edits({ page }, doing) {
  const before = await page.evaluate(() => JSON.stringify(localStorage));
  await doing();
  await page.waitForFunction((before) => JSON.stringify(localStorage) !== before, before);
}

test("the tree shows comments and mistakes, and its variations are promoted, deleted and brought back", async (t) => {
  const moves = "(;B[cc];W[gg]BM[2];B[cg])(;B[ee]C[Centre]XY[kept](;W[ec])(;W[eg]))";
  const visitor = await openReview(await visit(t), `(;SZ[9]${moves})`);
  assert.equal(await treeNode(visitor, "Centre").locator(".commented").count(), 1);
  assert.equal(await treeNode(visitor, "G3").locator(".sign").textContent(), "??");

  await treeNode(visitor, "E3").click();
  await edits(visitor, () => visitor.press("promote"));
  assert.match(await savedRecord(visitor), /\(;B\[ee\]C\[Centre\]XY\[kept\]\(;W\[eg\]\)\(;W\[ec\]\)\)\(;B\[cc\]/);
  await treeNode(visitor, "C7").click();
  await visitor.page.keyboard.press("Delete");
  await visitor.reads("Delete this move and the 2 moves after it?", "dialog");
  await edits(visitor, () => visitor.press("yes"));
  assert.equal(await visitor.page.locator(".tree-node").count(), 4);

  for (const _ of ["delete", "promote"]) await edits(visitor, () => visitor.press("undo"));
  assert((await savedRecord(visitor)).endsWith(`${moves})`));
});

test("only the part of a large tree that is in view is drawn", async (t) => {
  const visitor = await openReview(await visit(t), `(;SZ[5](${";B[];W[]".repeat(300)})${"(;B[aa])".repeat(500)})`);
  await visitor.page.keyboard.press("End");
  await visitor.reads("600", ".tree-node.current");
  assert((await visitor.page.locator(".tree-node").count()) < 30);
});

test("marks, labels and the game's details are edited on a phone, and all else stays", async (t) => {
  const visitor = await openReview(await visit(t, PHONE), "(;SZ[9]PW[Bob]DT[1846-09-11,14]TB[aa]CR[bb];B[cc])");
  const { page } = visitor;
  await visitor.press("marks");
  await visitor.touch("A9", "B8", "E5", "E5");
  await visitor.press("tool-letter");
  await visitor.touch("A1", "B1", "C1");
  await visitor.press("tool-erase");
  await visitor.touch("B1");
  await visitor.press("tool-arrow");
  await visitor.touch("D4", "F6");
  await visitor.press("tool-text");
  await visitor.touch("J1");
  await page.getByLabel("A few letters").fill("ко]");
  await page.keyboard.press("Enter");
  await visitor.reads("ко]", ".board");
  await audit(page);
  await visitor.assertFitsWidth();

  await visitor.press("game-info");
  await page.getByLabel("Black", { exact: true }).and(page.locator("input")).fill("Аня");
  await page.getByLabel("Result").selectOption({ label: "White wins on points" });
  await page.getByLabel("By how many").fill("2.5");
  await audit(page);
  await visitor.press("save");
  await visitor.reads("White wins by 2.5 points", ".game-facts");
  const marks = "AR[df:fd]LB[ai:A][ci:C][ii:ко\\]]TB[aa]TR[aa][bb]";
  assert.equal(
    (await savedRecord(visitor)).split("SZ[9]")[1],
    `PW[Bob]DT[1846-09-11,14]${marks}PB[Аня]RE[W+2.5];B[cc])`,
  );
  await edits(visitor, () => visitor.press("undo"));
  assert.doesNotMatch(await savedRecord(visitor), /Аня/);
});

test("a collection's games are searched, also by an edited name, and files stay in the library", async (t) => {
  const games = ["SZ[9:5]", "PB[Пётр]PW[Ann]DT[2026-03-08]", "PB[Bob]EV[Spring cup]", "PB[Ann]DT[2025-01-01]"];
  const visitor = await openReview(await visit(t), games.map((game) => `(;${game})`).join(""));
  const { page } = visitor;
  const search = async (words) => {
    await page.getByRole("searchbox").fill(words);
    return page.locator(".search-list li strong").allInnerTexts();
  };
  await visitor.press("games");
  assert.deepEqual(await search("петр 2026"), ["2. Пётр – Ann"]);
  assert.deepEqual(await search("cup"), ["3. Bob – White"]);
  await audit(page);
  await visitor.press("game-2");
  await visitor.reads("Game 3 of 4", ".players");
  await visitor.press("game-info");
  await page.locator('[name="white"]').fill("Anna");
  await edits(visitor, () => visitor.press("save"));
  await visitor.press("games");
  assert.deepEqual(await search("ann"), ["2. Пётр – Ann", "3. Bob – Anna", "4. Ann – White"]);
  await visitor.press("close");
  await visitor.button("back-game").press("Enter");
  await visitor.reads("Game 2 of 4", ".players");
  assert.equal(await page.locator(":focus").getAttribute("name"), "back-game");

  for (let number = 1; number <= 7; number++) {
    await drop(page, `(;SZ[5]PB[Pupil#${number}])`);
    await visitor.reads(`Pupil#${number}`, ".players");
  }
  await page.reload();
  await visitor.press("open");
  await visitor.press("more");
  assert.equal(await page.locator(".kept-records li").count(), 8);
  await search("pupil#1 5x5");
  await page.locator(".kept-records").getByText("Pupil#1").click();
  await visitor.reads("Pupil#1", ".players");
});

serverTest("an analysis stays with its moves through edits, a reload and a data file", async (t) => {
  const visitor = await openReview(await visit(t), `(;${RACE}(;B[ag])(;B[bg]C[Spare])(;B[gd]))`);
  const { page } = visitor;
  const signed = () => page.locator(".tree-node:has(.sign.blunder) title").allTextContents();
  await analyse(visitor);
  await visitor.hears("The analysis is finished. Mistakes found: 1.");
  await treeNode(visitor, "Spare").click();
  await visitor.press("delete");
  await edits(visitor, () => visitor.press("yes"));
  await treeNode(visitor, "G4").click();
  await visitor.press("promote");
  await visitor.hears("Mistakes found: 0.");
  assert.deepEqual(await signed(), ["Black played A1.\nBig mistake"]);

  // With no search left to it, the page can only show what was stored.
  await page.route("**/api/records/analyse", (route) => route.request().postDataJSON().report_only && route.continue());
  await page.reload();
  await visitor.reads("Best move", ".verdict");
  assert.deepEqual(await signed(), ["Black played A1.\nBig mistake"]);

  await page.goto(`${visitor.server.url}/data`);
  const file = await download(visitor, "save-data");
  const other = await loadDataFile(t, file);
  await other.reads("Best move", ".verdict");
  await other.press("open");
  await other.reads("with your edits · analysed", ".kept-records");
});

async function loadDataFile(t, text) {
  const visitor = await visit(t, undefined, "/data");
  const file = { name: "data.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await visitor.page.locator("input[type=file]").setInputFiles(file);
  await visitor.reads("Analyses: 1", ".done");
  await visitor.page.goto(`${visitor.server.url}/review`);
  return visitor;
}

serverTest("a stored analysis opens whole, also where its network is missing", async (t) => {
  const visitor = await loadDataFile(t, await readFile(new URL("fixtures/your-data-analysis.json", import.meta.url)));
  await visitor.reads("Big mistake", ".verdict");
  await visitor.reads("was made with the neural network", ".report");
  assert.deepEqual(await visitor.marks("better"), ["G4"]);
  assert((await visitor.marks("owner")).length > 0);
});

test("in Dango, each move shows the cards that are held and those that are left", async (t) => {
  const moves = ";PL[W]DGACT[b draw free-block];AW[cc]PL[B]DGACT[w draw any-move][w play C7]";
  const visitor = await openReview(await visit(t), `(;SZ[9]DGFORMAT[1]DGDECK[standard]DGROUNDS[1]${moves})`);
  const { page } = visitor;
  const left = async () =>
    (await page.locator(".player .cards").allTextContents()).map((text) => Number(text.match(/\d+/)));
  const blocksLeft = () => visitor.button("track-free-block").locator(".pip.b").count();
  const [full] = await left();
  assert.deepEqual([await page.locator(".held .card").count(), await blocksLeft()], [0, 1]);
  await visitor.press("next");
  assert.deepEqual([await left(), await blocksLeft()], [[full - 1, full], 0]);
  await visitor.press("next");
  assert.deepEqual(await left(), [full - 1, full - 1]);
  assert.equal(await visitor.button("held-b-free-block").count(), 1);
});
