import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { audit } from "./support/audit.js";
import { PHONE, SITE, serverTest, useApp } from "./support/browser.js";
import { doubleTap } from "./support/double-tap.js";
import { analyse, comment, download, drop, openReview, savedRecord } from "./support/reviewer.js";
import { Visitor } from "./support/visitor.js";

const visit = useApp();

const HTML = '<img src="x" onerror="document.title = 1"><b>bold</b>';
// Seven black and six white stones share their last liberty, G4, and Black looks elsewhere.
const RECORD = `(;SZ[7]KM[0.5]PB[<i>Аня</i>]XY[kept]AB[ac:gc][ae:ge]AW[ab:gb][ad:fd]
  (;B[ag]C[${HTML}]TR[ag]LB[gd:!];W[gd];B[];W[])
  (;B[gd]C[Black should capture.];W[dg]))`;

async function openStored(t, stored) {
  const visitor = await visit(t);
  await visitor.page.evaluate((stored) => {
    for (const [key, value] of Object.entries(stored)) localStorage.setItem(key, JSON.stringify(value));
  }, stored);
  await visitor.page.goto(`${visitor.server.url}/review`);
  return visitor;
}

async function showGame(visitor, number) {
  await visitor.press("games");
  await visitor.press(`game-${number - 1}`);
}

/** Another tab of the same browser, at the review. */
async function secondTab({ page, server }, path = "/review") {
  const tab = new Visitor(await page.context().newPage(), server, false);
  await tab.page.goto(server.url + path);
  await tab.page.locator(".review").waitFor();
  return tab;
}

test("a dropped record is walked, analysed, edited and downloaded, and its HTML stays text", async (t) => {
  const visitor = await openReview(await visit(t), RECORD);
  const { page } = visitor;
  assert.deepEqual(await visitor.marks("variation"), ["A1", "G4"]);
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.locator(".comment").innerText(), HTML);
  assert.equal(await page.locator("main :is(img, b, i)").count(), 0);
  assert.deepEqual([await visitor.marks("triangle"), await visitor.marks("label")], [["A1"], ["G4"]]);

  await page.keyboard.press("ArrowDown");
  await visitor.reads("Black captured 6 stones.");
  await visitor.press("next");
  assert((await visitor.stones("w")).includes("D1"));
  await visitor.press("return");
  await page.getByRole("slider").fill("2");
  await visitor.reads("White captured 7 stones.");

  await analyse(visitor);
  assert((await visitor.marks("owner")).includes("D5"));
  await visitor.press("back");

  await visitor.touch("D2");
  await visitor.reads("White played D2.");
  await visitor.press("comment");
  await page.getByLabel("On this position").fill("Too kind ] really");
  await visitor.press("save");
  await visitor.reads("Too kind ] really", ".comment");

  await page.reload();
  const sgf = await savedRecord(visitor);
  for (const part of ["XY[kept]", "(;W[df]C[Too kind \\] really])", "C[Black should capture.]"])
    assert(sgf.includes(part), sgf);
});

serverTest("without the network, a large board gets rough leads, no advice, and the offer", async (t) => {
  const visitor = await openReview(await visit(t), "(;SZ[19];B[aa])");
  await analyse(visitor);
  await visitor.press("next");
  await visitor.reads("no move is graded or advised", ".rough");
  await visitor.page.locator(".analysis network-offer p").first().waitFor();
  assert.equal(await visitor.page.locator(".verdict, .report li").count(), 0);
});

test("a move tried after the end is no part of the game, also after a reload, and edits can be discarded", async (t) => {
  const visitor = await openReview(await visit(t), "(;SZ[9]RE[W+R];B[df];W[ee])");
  await visitor.press("last");
  await visitor.touch("G7");
  await visitor.button("return").waitFor();
  await visitor.page.reload();
  await visitor.reads("Black played G7.");
  await visitor.press("return");
  await visitor.reads("White played E5.");
  assert.match(await savedRecord(visitor), /;W\[ee\]\(;N\[End of the game\]\)\(;B\[gc\]\)\)$/);
  await visitor.press("variation-0");
  await visitor.reads("Black played G7.");
  await visitor.press("discard");
  await visitor.press("yes");
  await visitor.reads("The start");
  assert.doesNotMatch(await download(visitor, "save-record"), /gc/);
});

test("moves that the first release kept after a game's end are saved as a variation", async (t) => {
  const stored = JSON.parse(await readFile(new URL("fixtures/storage-1.json", import.meta.url), "utf8"));
  const visitor = await openStored(t, { "dango.review.own": stored["dango.review.own"] });
  await visitor.reads("Мой вариант", ".comment");
  assert.match(await savedRecord(visitor), /;B\[cc\]\(;N\[End of the game\]\)\(;W\[gg\]C\[Мой вариант\]\)\)$/);
});

test("a kept collection opens at its place, with its edits", async (t) => {
  const stored = JSON.parse(await readFile(new URL("fixtures/review-storage-2.json", import.meta.url), "utf8"));
  const visitor = await openStored(t, stored);
  await visitor.reads("My note", ".comment");
  await visitor.reads("Games that can't be read, and that Save SGF leaves out: 1.", ".game-facts");
  assert.equal(await savedRecord(visitor), "(;SZ[5]C[First])(;SZ[7];B[cc]C[My note])");
});

test("two tabs keep a record each, and an edited record stays until it is removed", async (t) => {
  const first = await openReview(await visit(t), "(;SZ[9];B[cc])");
  await comment(first, "In the first");
  const second = await secondTab(first);
  await drop(second.page, "(;SZ[7];B[dd])");
  await second.reads("Go 7×7", ".game-facts");
  await comment(second, "In the second");
  await first.touch("E5");
  await first.reads("Black played E5.");
  for (const { page } of [first, second]) await page.reload();
  assert.match(await savedRecord(first), /SZ\[9\]C\[In the first\]\(;B\[cc\]\)\(;B\[ee\]\)/);
  assert.match(await savedRecord(second), /SZ\[7\]C\[In the second\];B\[dd\]/);

  await first.page.close();
  await second.press("open");
  const rows = second.page.locator(".kept-records li");
  assert.equal(await rows.filter({ hasText: "with your edits" }).count(), 2);
  await audit(second.page);
  await rows.first().getByLabel("Remove").click();
  await second.press("yes");
  assert.equal(await rows.count(), 1);
});

test("two tabs on one record add to each other's edits, also when one hears nothing of the other", async (t) => {
  const first = await openReview(await visit(t), "(;SZ[9];B[cc];W[gg])");
  // A tab that a phone has put to sleep misses the events.
  await first.page
    .context()
    .addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  const second = await secondTab(first);
  await second.press("comment");
  await second.page.getByLabel("On this position").fill("From the second");
  await comment(first, "From the first");
  await first.touch("E5");
  await first.reads("Black played E5.");
  await second.press("save");
  await second.reads("From the second", ".comment");

  await first.page.locator('button[name="undo"]:disabled').waitFor();
  for (const tab of [first, second]) {
    assert.match(await savedRecord(tab), /C\[From the firstFrom the second\]\(;B\[cc\];W\[gg\]\)\(;B\[ee\]\)/);
  }
});

test("a collection keeps all its games and their edits over a reload, and is saved whole", async (t) => {
  const visitor = await openReview(await visit(t), "(;SZ[5]C[One])(;SZ[7]C[Two])(;SZ[9:5]C[Oblong])(;SZ[9]C[Four])");
  await comment(visitor, "One, edited");
  await showGame(visitor, 2);
  await visitor.reads("Two", ".comment");
  await comment(visitor, "Two, edited");
  await visitor.page.reload();
  await visitor.reads("Two, edited", ".comment");
  await showGame(visitor, 4);
  await visitor.reads("Four", ".comment");
  const comments = (await savedRecord(visitor)).match(/(?<=C\[)[^\]]*/g);
  assert.deepEqual(comments, ["One, edited", "Two, edited", "Oblong", "Four"]);
});

test("a tap outside the comment dialog closes it only until something is typed", async (t) => {
  const visitor = await openReview(await visit(t, PHONE), "(;SZ[9];B[cc])");
  const { page } = visitor;
  await visitor.press("comment");
  await page.touchscreen.tap(2, 2);
  await page.locator("dialog").waitFor({ state: "detached" });
  await visitor.press("comment");
  await page.getByLabel("On this position").fill("A long thought");
  await page.touchscreen.tap(2, 2);
  await visitor.press("save");
  await visitor.reads("A long thought", ".comment");
});

test("a double tap undoes one edit and starts one game, but takes two steps", async (t) => {
  const visitor = await openReview(await visit(t, PHONE), "(;SZ[9];B[cc];W[gg];B[cg])");
  const { page } = visitor;
  await doubleTap(visitor, "next", () => visitor.reads("Move 1"));
  await visitor.reads("Move 2");
  await comment(visitor, "First");
  await comment(visitor, "Second");
  await doubleTap(visitor, "undo", () => visitor.reads("First", ".comment"));
  assert.match(await savedRecord(visitor), /C\[First\]/);

  // Only a server's answer can be held back.
  if (SITE) return;
  await doubleTap(visitor, "play-on", () => page.locator("dialog").waitFor());
  const asked = [];
  await page.route("**/api/records/play-on", (route) => asked.push(route));
  await visitor.press("start");
  await visitor.press("start");
  await page.evaluate(() => fetch("/healthz"));
  assert.equal(asked.length, 1);
});

test("a diagram is saved as SVG, with the move numbers if they are on", async (t) => {
  const visitor = await openReview(await visit(t), "(;SZ[9];B[cc];W[gg];B[cg]LB[ee:<&>])");
  await visitor.press("last");
  await visitor.page.getByLabel("Move numbers").check();
  const found = await visitor.page.evaluate(
    (text) => {
      const picture = new DOMParser().parseFromString(text, "image/svg+xml");
      const labels = [...picture.querySelectorAll("g[transform] text")].map((label) => label.textContent);
      return [picture.querySelectorAll('circle[r="0.47"]').length, labels];
    },
    await download(visitor, "save-diagram"),
  );
  assert.deepEqual(found, [3, ["1", "2", "3", "<&>"]]);
});

test("a pasted record opens, an illegal try is explained, and the game goes on against the bot", async (t) => {
  const visitor = await visit(t);
  await visitor.page.getByRole("link", { name: "Review a game" }).click();
  await visitor.page.getByLabel("Or paste a record").fill("(;SZ[9]KM[3.5];B[cc];W[gg];B[cg])");
  await visitor.press("open-text");
  await visitor.press("next");
  await visitor.touch("C7");
  await visitor.reads("There is already a stone there.");
  await visitor.press("play-on");
  const view = await visitor.start("start");
  assert.deepEqual([view.setup.komi, view.setup.computer, await visitor.stones("b")], [3.5, "b", ["C7"]]);
  await visitor.acts(() => visitor.touch("E5"));
  assert.equal((await visitor.stones("b")).length, 2);
});

test("a legacy encoding, a collection and a broken file are explained in Russian", async (t) => {
  const anya = [0xc0, 0xed, 0xff];
  const collection = Buffer.concat(
    ["(;SZ[5]CA[windows-1251]KM[5,5]PB[", anya, "])(;SZ[7])"].map((part) => Buffer.from(part)),
  );
  const visitor = await openReview(await visit(t, { ...PHONE, locale: "ru-RU" }), collection);
  await visitor.reads("Аня", ".players");
  await visitor.reads("Строка 1: коми «5,5» прочитано как 5,5.", ".warnings");
  await visitor.assertFitsWidth();
  await visitor.press("next-game");
  await visitor.reads("Го 7×7", ".game-facts");

  await drop(visitor.page, "(;SZ[5]\n;B[cc];W[cc])");
  await visitor.reads("Строка 2: ход 2: белые играют в занятый пункт C3.", ".opener");
  await visitor.press("back");
  await visitor.reads("Го 7×7", ".game-facts");
});

test("a finished Dango game splits into luck and skill that add up, and takes a variation with another card", async (t) => {
  const visitor = await visit(t);
  const { page } = visitor;
  const script = "dango, C3 C4 D3 D4, miss-turn, miss-turn, dango, A1 A2 B1 B2, pass, pass";
  await visitor.openArranged({ game: "dango", size: 7, deck: "dango,miss-turn" }, script);
  await visitor.submit("accept");
  await page.getByRole("link", { name: "Review" }).click();
  await analyse(visitor);

  const numbersIn = async (selector) =>
    (await page.locator(selector).allInnerTexts())
      .join(" ")
      .replaceAll("−", "-")
      .match(/-?\d+\.\d/g)
      ?.map(Number) ?? [];
  const blacksLead = async () =>
    ((await numbersIn(".lead"))[0] ?? 0) * ((await page.locator(".lead").innerText()).startsWith("Black") ? 1 : -1);
  const leftOver = [];
  const totals = { luck: [0, 0], skill: [0, 0] };
  for (let move = 0; move < 6; move++) {
    const before = await blacksLead();
    await visitor.press("next");
    const [luck, skill] = await numbersIn(".node-words .split");
    const swing = ((await blacksLead()) - before) * (move % 2 ? -1 : 1);
    if (move < 3) leftOver.push(swing - luck - skill);
    else assert.equal(luck, 0, "neither the last card, after which Go is judged, nor a move with no card has luck");
    if (move === 1 || move === 2) assert.equal(skill, 0, "a missed turn takes no skill");
    totals.luck[move % 2] += luck;
    totals.skill[move % 2] += skill;
  }
  assert(Math.max(...leftOver) - Math.min(...leftOver) < 0.45, "a swing is luck, skill and a bias common to all");
  assert(Math.abs(totals.luck[0] + totals.luck[1]) < 0.25, "one side's good luck is the other's bad");
  const table = await numbersIn(".luck tbody td");
  for (const [cell, total] of [...totals.luck, ...totals.skill].entries()) assert(Math.abs(table[cell] - total) < 0.25);

  await visitor.press("first");
  await visitor.press("try");
  await visitor.press("draw-dango");
  await visitor.button("turn").waitFor();
  await visitor.touch("E5");
  await visitor.press("confirm");
  await visitor.reads("Black played E4, F4, E5, F5.");
  await visitor.press("undo");
  assert.deepEqual([await visitor.stones("b"), await visitor.button("variation-1").count()], [[], 0]);
});
