// Saving all that a browser holds, and loading it at another address.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { audit } from "./support/audit.js";
import { DESKTOP, PHONE, useApp } from "./support/browser.js";

const visit = useApp();
const visitElsewhere = useApp();

const fixture = async (name) => JSON.parse(await readFile(new URL(`fixtures/${name}.json`, import.meta.url), "utf8"));
const dataFile = (storage, games = {}) => ({ format: "dango-data", version: 1, storage, games });

const chapter = (title) => `id = "club"
title.en = "${title}"
[[exercise]]
id = "first"
task.en = "Play in ${title}."
goal = "play"
board = """
${". . . . .\n".repeat(5)}"""`;

function storageOf({ page }) {
  return page.evaluate(() =>
    Object.fromEntries(Object.entries(localStorage).map(([key, text]) => [key, JSON.parse(text)])),
  );
}

function addToStorage({ page }, values) {
  return page.evaluate((values) => {
    for (const [key, value] of Object.entries(values)) localStorage.setItem(key, JSON.stringify(value));
  }, values);
}

async function goTo(visitor, path) {
  await visitor.press("menu");
  await visitor.page
    .locator(path ? `dialog a[href$="/${path}"]` : "dialog a.place")
    .first()
    .click();
}

/** Gives the lines under each heading of a summary, once there is one. */
async function summary({ page }, job) {
  await page.locator(`.data-${job} :is(h3, .note.bad)`).first().waitFor();
  const lines = (group) =>
    page
      .locator(`.data-${job} .${group} li`)
      .evaluateAll((all) => all.map((one) => [...one.childNodes].map((part) => part.textContent).join(" ")).sort());
  return { done: await lines("done"), alreadyHere: await lines("already-here"), failed: await lines("failed") };
}

async function save(visitor) {
  const saving = visitor.page.waitForEvent("download");
  await visitor.press("save-data");
  return JSON.parse(await readFile(await (await saving).path(), "utf8"));
}

async function load(visitor, content) {
  const buffer = Buffer.from(typeof content === "string" ? content : JSON.stringify(content));
  const picker = visitor.page.locator('main input[name="file"]');
  await picker.setInputFiles({ name: "dango.json", mimeType: "", buffer });
  await visitor.page.waitForFunction(() => document.querySelector('main input[name="file"]').value === "");
  return summary(visitor, "load");
}

test("everything moves to another address, where the game goes on, and a second load adds nothing", async (t) => {
  const old = await visit(t);
  await old.start("friend-go");
  await old.acts(() => old.touch("C3"));
  await addToStorage(old, {
    ...(await fixture("paper-storage")),
    ...(await fixture("review-storage-2")),
    "dango.prefs": { theme: "dark" },
    "dango.lessons": { solved: ["ko/take", "own/first"] },
    "dango.lesson-file": { file: chapter("Tuesday") },
    "dango.later": [1],
    foreign: 1,
  });
  await goTo(old, "data");
  const file = await save(old);
  const all = [
    "Decks: 1",
    "Games: 1",
    "Other items: 1",
    "Reviewed records: 1",
    "Settings",
    "Solved exercises: 2",
    "The game at a real board",
    "Your own chapters: 1",
  ];
  assert.deepEqual(await summary(old, "save"), { done: all, alreadyHere: [], failed: [] });
  assert(!("foreign" in file.storage));

  const fresh = await visitElsewhere(t, DESKTOP, "/data");
  assert.notEqual(new URL(fresh.page.url()).origin, new URL(old.page.url()).origin);
  assert.deepEqual(await load(fresh, file), { done: all, alreadyHere: [], failed: [] });
  assert.equal(await fresh.page.locator("html").getAttribute("data-theme"), "dark");
  assert.deepEqual(await storageOf(fresh), file.storage);
  assert.deepEqual(await load(fresh, file), { done: [], alreadyHere: all, failed: [] });
  assert.deepEqual(await storageOf(fresh), file.storage);

  await goTo(fresh, "");
  await fresh.page.locator(".game-list a").click();
  await fresh.reads("White’s turn");
  await fresh.acts(() => fresh.touch("G7"));
  assert.deepEqual([await fresh.stones("b"), await fresh.stones("w")], [["C3"], ["G7"]]);

  // The first address has the same game less far along, so this one arrives as a copy, with its review.
  const [id] = Object.keys(file.games);
  await addToStorage(fresh, { [`dango.review.${id}`]: { edits: { 0: "(;SZ[9];B[cg]C[Mine])" } } });
  await goTo(fresh, "data");
  const later = await save(fresh);
  assert.deepEqual((await load(old, later)).done, ["Games: 1", "Reviewed records: 1"]);
  const merged = await storageOf(old);
  const copy = Object.keys(merged).find((key) => key.startsWith("dango.game.") && !key.endsWith(id));
  assert.deepEqual(merged[copy].seats, merged[`dango.game.${id}`].seats);
  assert.deepEqual([copy.replace("game", "review") in merged, `dango.review.${id}` in merged], [true, false]);
  assert.deepEqual((await load(old, later)).done, []);
});

test("where both sides have changed the same thing, both versions stay", async (t) => {
  const visitor = await visit(t, DESKTOP, "/data");
  const paper = await fixture("paper-storage");
  const [deck] = paper["dango.decks"].decks;
  const side = (name, solved, more) => ({
    "dango.decks": { decks: [{ ...deck, name, file: deck.file.replace("Клуб «Тэнгэн»", name) }] },
    "dango.lessons": { solved },
    "dango.lesson-file": { file: chapter(name) },
    "dango.review.own.aa": { games: ["(;SZ[5])"], edits: { 0: `(;SZ[5]C[${name}])` } },
    "dango.review.0123456789abcdef": { edits: { 0: `(;SZ[9]C[${name}])` } },
    "dango.table": { ...paper["dango.table"], seed: name, taps: [{ by: "b", type: "draw" }] },
    ...more,
  });
  await addToStorage(visitor, side("Here", ["ko/one"], { "dango.prefs": { level: 2 } }));
  const file = dataFile(side("There", ["ko/two", "own/first"], { "dango.prefs": { level: 5, sound: false } }));
  const { failed } = await load(visitor, file);
  assert.match(failed.join("|"), /^The game at a real board Another game is under way here[^|]*$/);

  await audit(visitor.page);

  const merged = await storageOf(visitor);
  const { decks } = merged["dango.decks"];
  assert.deepEqual([decks.map(({ name }) => name), new Set(decks.map(({ id }) => id)).size], [["Here", "There"], 2]);
  assert.deepEqual(merged["dango.prefs"], { level: 2, sound: false });
  assert.deepEqual(merged["dango.lessons"].solved, ["ko/one", "ko/two"]);
  assert.equal(merged["dango.table"].seed, "Here");
  const edits = Object.values(merged).flatMap((value) => value.edits?.[0] ?? []);
  assert.deepEqual(edits.sort(), ["(;SZ[5]C[Here])", "(;SZ[5]C[There])", "(;SZ[9]C[Here])", "(;SZ[9]C[There])"]);
  assert.deepEqual((await load(visitor, file)).done, []);
  assert.deepEqual(await storageOf(visitor), merged);

  await goTo(visitor, "learn");
  await visitor.page.getByRole("button", { name: "There" }).first().click();
  await visitor.reads("Play in There.", ".task");
  await visitor.page.locator(".trail .solved").waitFor();
  assert.deepEqual((await storageOf(visitor))["dango.lesson-file"].others, [{ file: chapter("Here"), solved: [] }]);
});

test("a file of the first version loads, in Russian on a phone", async (t) => {
  const visitor = await visit(t, PHONE, "/data");
  const file = await fixture("your-data-1");
  assert.deepEqual((await load(visitor, file)).failed, []);
  await visitor.reads("Партии: 2", ".done");
  assert.deepEqual(await storageOf(visitor), file.storage);
  await goTo(visitor, "");
  await visitor.reads("Данго 9×9", ".game-list");
  await visitor.reads("Го 9×9", ".game-list");
});

test("a wrong, damaged, newer or oversized file is refused, and changes nothing", async (t) => {
  const visitor = await visit(t, DESKTOP, "/data");
  const good = dataFile({ "dango.prefs": { sound: false } });
  const files = [
    ["(;SZ[9])", "not a file that"],
    [JSON.stringify(good).slice(0, -5), "damaged or incomplete"],
    ["null", "not a file that"],
    [{ ...good, version: 2 }, "newer version"],
    [{ ...good, games: [] }, "damaged or incomplete"],
  ];
  for (const [content, message] of files) {
    await load(visitor, content);
    await visitor.reads(new RegExp(`${message}.*Nothing was loaded`), ".data-load .note.bad");
  }
  await visitor.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array((64 << 20) + 1)], "huge.json"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await visitor.reads("too large", ".data-load .note.bad");
  assert.deepEqual(await storageOf(visitor), {});
});

test("damaged items are left out and counted, and the rest is loaded", async (t) => {
  const visitor = await visit(t, DESKTOP, "/data");
  const seats = { b: "a".repeat(48) };
  const storage = {
    foreign: 1,
    "dango.prefs": { level: 99, theme: {}, language: "constructor", sound: false },
    "dango.game.../../lobby": { seats },
    "dango.game.0000000000000000": { seats },
    "dango.game.1111111111111111": { seats: { b: 5 } },
    "dango.decks": { decks: [null, { id: "1", name: "Bad", file: "name = " }] },
    "dango.lessons": { solved: [7, "ko/take"] },
    "dango.lesson-file": { file: "[[" },
    "dango.table": { rounds: 1, seed: "1", taps: [{ by: "w", type: "draw" }] },
    "dango.review.own.1": { games: "text", edits: {} },
    "dango.review.own.2": { games: ["(;SZ[5])"], edits: null },
    "dango.review.own.3": { games: ["(;SZ[5]C[Sound])"], edits: {}, title: {}, opened: 1e99, game: 4 },
    "dango.review.2222222222222222": { edits: { 0: "no record" } },
  };
  const { done, failed } = await load(visitor, dataFile(storage, { "0000000000000000": { format: 1 } }));
  assert.deepEqual(done, ["Reviewed records: 1", "Settings", "Solved exercises: 1"]);
  const counts = failed.map((line) => line.split(" The data is damaged")[0]);
  assert.deepEqual(counts, [
    "Decks: 2",
    "Games: 1",
    "Other items: 1",
    "Reviewed records: 3",
    "Seats without their games: 2",
    "The game at a real board",
    "Your own chapters: 1",
  ]);
  assert.deepEqual(Object.keys(await storageOf(visitor)).sort(), [
    "dango.lessons",
    "dango.prefs",
    "dango.review.own.3",
  ]);
  await visitor.page.reload();
  await goTo(visitor, "review");
  await visitor.reads("Sound", ".comment");
});

test("full storage is reported, and what did not fit loads once there is room", async (t) => {
  const visitor = await visit(t, DESKTOP, "/data");
  await visitor.page.evaluate(() => {
    localStorage.filler = "0";
    for (let digits = 1 << 23; digits > 1000; digits >>= 1) {
      try {
        localStorage.filler += " ".repeat(digits);
      } catch {
        // Half as much may fit.
      }
    }
    localStorage.filler = localStorage.filler.slice(0, -500);
  });
  const record = { games: [`(;SZ[5]C[${"x".repeat(5000)}])`], edits: {} };
  const file = dataFile({ "dango.review.own.1": record, "dango.lessons": { solved: ["ko/take"] } });
  const { done, failed } = await load(visitor, file);
  assert.deepEqual(done, ["Solved exercises: 1"]);
  assert.match(failed.join(), /^Reviewed records: 1 This browser’s storage is full/);
  await visitor.page.evaluate(() => localStorage.removeItem("filler"));
  assert.deepEqual((await load(visitor, file)).done, ["Reviewed records: 1"]);
});
