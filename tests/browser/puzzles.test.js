// The path, puzzles, problem sets and the board editor.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { audit } from "./support/audit.js";
import { DESKTOP, PHONE, useApp } from "./support/browser.js";
import { reaches, solve, visit } from "./support/learner.js";

const open = useApp();
const DAY_MS = 86_400_000;
/** Three in a row, where only B1 kills. */
const THREE = "SZ[9]AB[ag:eg][eh][ei]AW[ah:dh][di]";

const stored = ({ page }, key) => page.evaluate((key) => JSON.parse(localStorage[key] ?? "null"), key);
const shownName = ({ page }) => page.locator(".exercise").getAttribute("data-exercise");

async function goOn(visitor) {
  const name = await shownName(visitor);
  await visitor.press("next");
  await visitor.page.locator(`.exercise[data-exercise="${name}"]`).waitFor({ state: "detached" });
}

async function follow(visitor, selector = "[data-go-on]") {
  await visitor.page.evaluate(() => document.querySelector(".resting")?.classList.remove("resting"));
  await visitor.page.locator(selector).click();
}

async function saved(visitor, name) {
  const [download] = await Promise.all([visitor.page.waitForEvent("download"), visitor.press(name)]);
  return readFile(await download.path());
}

test("Continue keeps the first release's progress, and leads through a unit's puzzles to Capture Go", async (t) => {
  const visitor = await open(t, PHONE, "/path");
  const { go, units } = await visitor.server.get("/api/lessons");
  const solved = go.slice(0, 2).flatMap(({ id, exercises }) => exercises.map((exercise) => `${id}/${exercise.id}`));
  await visitor.page.evaluate(
    (solved) => localStorage.setItem("dango.lessons", JSON.stringify({ solved })),
    solved.slice(0, -1),
  );
  await visitor.page.reload();
  await visitor.reads("1. The first capture: lesson", ".course-head");
  await audit(visitor.page);
  await follow(visitor);
  assert.equal(await solve(visitor), solved.at(-1));
  await goOn(visitor);
  for (let count = 1; count <= units[0].puzzles; count++) {
    await solve(visitor);
    await visitor.reads(`${count} of ${units[0].puzzles}`, ".trail");
    await goOn(visitor);
  }
  await follow(visitor);
  await reaches(visitor, "open");
  assert.equal(await shownName(visitor), "capture-go/first");
  // Stones along the edge are soon captured.
  const edge = [
    "A1",
    "G7",
    "A7",
    "G1",
    "D1",
    "A4",
    "G4",
    "D7",
    "B1",
    "F7",
    "A2",
    "G6",
    "F1",
    "B7",
    "C1",
    "E7",
    "G2",
    "A6",
  ];
  const state = visitor.page.locator(".exercise");
  for (const point of edge) {
    if ((await state.getAttribute("data-state")) !== "open") break;
    const before = await visitor.stones("w");
    if (before.includes(point)) continue;
    await visitor.touch(point);
    await visitor.page
      .locator('.stone[data-color="w"]')
      .nth(before.length)
      .or(visitor.page.locator(".lesson-panel.wrong"))
      .first()
      .waitFor();
    await visitor.page.locator('.exercise:not([data-state="busy"])').waitFor();
  }
  await visitor.reads("White was quicker", ".remark");
  await goOn(visitor);
  await visitor.reads("2. Groups: lesson", ".course-head");
  assert((await stored(visitor, "dango.puzzles")).rating.value > 600);
});

test("a miss is refuted, hinted and shown, lowers the rating once, and comes back after growing intervals", async (t) => {
  const visitor = await open(t, { ...DESKTOP, locale: "ru-RU" }, "/puzzles");
  await visitor.reads("Рейтинг 600", ".course-head");
  await audit(visitor.page);
  await follow(visitor, 'a[href$="/puzzles/snapback"]');
  await reaches(visitor, "open");
  const id = await shownName(visitor);
  const { board, learner } = await visitor.server.get(`/api/puzzles/${id}`);
  const foe = learner === "b" ? "w" : "b";
  const before = await visitor.stones(foe);
  await visitor.arrowTo(board[0].startsWith("..") ? `A${board.length}` : "J1");
  await visitor.page.keyboard.press("Space");
  await reaches(visitor, "wrong");
  assert.notDeepEqual(await visitor.stones(foe), before);
  await visitor.reads("−", ".trail");
  await visitor.press("help-again");
  await visitor.page.locator(".mark.selected").first().waitFor();
  const [{ points }] = (await visitor.server.post("/api/lessons/solution", { puzzle: id })).answers;
  assert((await visitor.marks("selected")).includes(points[0]));
  await audit(visitor.page);
  await visitor.press("help");
  await visitor.reads("Вот так", ".remark");
  const missed = await stored(visitor, "dango.puzzles");
  assert.deepEqual(
    [missed.themes, missed.solved, missed.rating.value < 600],
    [{ snapback: { tried: 1, solved: 0 } }, [], true],
  );

  const isDueAfter = async (days) => {
    await visitor.page.clock.setFixedTime(Date.now() + days * DAY_MS);
    await visit(visitor, "/path/next");
    return (await shownName(visitor)) === id;
  };
  assert.deepEqual([await isDueAfter(0.5), await isDueAfter(1)], [false, true]);
  await solve(visitor);
  assert.deepEqual([await isDueAfter(3), await isDueAfter(4)], [false, true]);
  assert.deepEqual((await stored(visitor, "dango.puzzles")).rating, missed.rating);
});

test("a puzzle with cards is solved as White or Black", async (t) => {
  const visitor = await open(t, PHONE, null);
  for (const theme of ["dango-replace", "dango-safe-group"]) {
    await visit(visitor, `/puzzles/${theme}`);
    await solve(visitor);
  }
});

test("problem files open as a set, whose text stays text, and print as a worksheet", async (t) => {
  const visitor = await open(t, PHONE, "/sets");
  const files = {
    "10.sgf": `(;${THREE}C[<b>Kill</b>];B[bi]C[Correct. <i>Good</i>])`,
    "2.sgf": `(;${THREE};W[bi]TE[1])(;SZ[9];B[cc])`,
  };
  const chosen = Object.entries(files).map(([name, text]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  }));
  await visitor.page.locator('input[name="problem-files"]').setInputFiles(chosen);
  await visitor.reads("2.sgf, problem 2: No stones are set up", ".left-out");
  await audit(visitor.page);
  assert.equal((await saved(visitor, "worksheet-0")).subarray(0, 4).toString(), "%PDF");
  await follow(visitor);
  await visitor.reads("White to play", ".task");
  await reaches(visitor, "open");
  await visitor.touch("A1");
  await visitor.reads("no room for two eyes", ".remark");
  await visitor.press("again");
  await reaches(visitor, "open");
  await visitor.touch("B1");
  await reaches(visitor, "right");
  await goOn(visitor);
  await visitor.reads("<b>Kill</b>", ".task");
  await reaches(visitor, "open");
  await visitor.touch("B1");
  await visitor.reads("<i>Good</i>", ".remark");
  await goOn(visitor);
  await visitor.reads("2 of 2 solved", ".course-head");
});

test("the editor's position becomes a proved puzzle, and a game with its cards", async (t) => {
  const visitor = await open(t, DESKTOP, "/editor");
  const use = (tool) => visitor.page.locator(`input[name="tool"][value="${tool}"]`).check();
  await visitor.touch("A3", "B3", "C3", "D3", "E3", "E2", "E1", "B1");
  await use("w");
  await visitor.touch("A2", "B2", "C2", "D2", "D1");
  await audit(visitor.page);
  await visitor.press("make-puzzle");
  await visitor.press("prove");
  await visitor.reads("finds no way", "dialog");
  await visitor.press("close");
  await use("b");
  await visitor.touch("B1");
  await visitor.press("make-puzzle");
  await visitor.press("prove");
  await visitor.reads("Kill the marked group", ".task");
  await reaches(visitor, "open");
  await visitor.touch("B1");
  await reaches(visitor, "right");

  await visitor.page.goBack();
  await visitor.press("add-card");
  await visitor.press("draw-replace");
  await visitor.press("play-from");
  const { state, deck } = await visitor.start("against-same-screen");
  assert.deepEqual([state.board.at(-2), deck.cards.map(({ id }) => id)], ["OOOOX....", ["replace"]]);
});

test("what version 1 stored of puzzles and sets opens whole, and merges from a data file", async (t) => {
  const storage = JSON.parse(await readFile(new URL("fixtures/puzzles-1.json", import.meta.url)));
  const visitor = await open(t, DESKTOP, "/data");
  const here = { rating: storage["dango.puzzles"].rating, ratedAt: 1, solved: ["here"] };
  await visitor.page.evaluate((here) => localStorage.setItem("dango.puzzles", JSON.stringify(here)), here);
  const buffer = Buffer.from(JSON.stringify({ format: "dango-data", version: 1, storage, games: {} }));
  await visitor.page
    .locator('input[type="file"]')
    .setInputFiles({ name: "data.json", mimeType: "application/json", buffer });
  await visitor.reads("Problem sets and positions: 2", ".done");
  for (const [key, value] of Object.entries(storage)) {
    assert.deepEqual(
      await stored(visitor, key),
      key === "dango.puzzles" ? { ...value, solved: ["here", ...value.solved] } : value,
    );
  }
  await visit(visitor, "/path/next");
  await visitor.reads("From your game", "h1");
  await visitor.touch("B1");
  await reaches(visitor, "right");
  await visit(visitor, "/sets/own/a1");
  await visitor.touch("B1");
  await reaches(visitor, "right");
});

test("a review's clear mistake joins the puzzles", async (t) => {
  const visitor = await open(t, DESKTOP, "/review");
  const sgf = "(;SZ[7]KM[0.5]AB[ae:ee][ef][eg][da:dd]AW[af:df][dg][ea:ed][fd:fg];B[aa];W[bg];B[];W[])";
  await visitor.page
    .locator('input[type="file"]')
    .setInputFiles({ name: "game.sgf", mimeType: "text/plain", buffer: Buffer.from(sgf) });
  await visitor.press("analyse");
  await visitor.press("practise-b");
  await visitor.reads("1 mistake has joined", ".practice");
  await follow(visitor, ".practice a");
  await reaches(visitor, "open");
  await visitor.touch("B1");
  await reaches(visitor, "right");
});
