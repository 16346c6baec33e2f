// The Go lesson and the Dango tutorial.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { audit } from "./support/audit.js";
import { DESKTOP, PHONE, useApp } from "./support/browser.js";
import { reaches, solve, solveToTheEnd, visit } from "./support/learner.js";

const open = useApp();

const WAYS = [
  { language: "English, by mouse", device: DESKTOP, learn: "You can play Go!", tutorial: "You can play Dango!" },
  {
    language: "Russian, by touch",
    device: { ...PHONE, locale: "ru-RU" },
    learn: "Вы умеете играть в го!",
    tutorial: "Вы умеете играть в данго!",
  },
];

for (const way of WAYS) {
  for (const [course, game] of Object.entries({ learn: "go", tutorial: "dango" })) {
    test(`/${course} is finished in ${way.language}, and ends in a game`, async (t) => {
      const visitor = await open(t, way.device);
      await visitor.page.goto(`${visitor.server.url}/${course}`);
      await visitor.page.locator("[data-go-on]").click();
      const solved = await solveToTheEnd(visitor);
      const chapters = (await visitor.server.get("/api/lessons"))[game];
      assert.equal(solved.length, chapters.flatMap(({ exercises }) => exercises).length);
      await visitor.reads(way[course], "h1");
      if (visitor.hasTouch) await audit(visitor.page);

      const { id, setup } = await visitor.start("play");
      assert.deepEqual([setup.game, setup.size, setup.opponent], [game, 9, { type: "bot", level: 1 }]);
      assert(setup.even.steps > 10, "a first game has a handicap");
      const kept = await visitor.page.evaluate((key) => JSON.parse(localStorage[key]), `dango.game.${id}`);
      assert.equal(kept.coached, true);
    });
  }
}

test("a wrong answer is played out; then come a hint and the answer, which earns nothing", async (t) => {
  const visitor = await open(t, PHONE);
  await visit(visitor, "/learn/capture/fight-back");
  await visitor.touch("A1");
  await reaches(visitor, "wrong");
  assert.deepEqual(await visitor.stones("b"), ["D2", "D3"]);
  await visitor.hears("White captured 3 stones");
  await audit(visitor.page);

  await visitor.press("help-again");
  await reaches(visitor, "open");
  await visitor.reads("The white stone on the edge has one liberty.", ".remark");
  await visitor.press("help");
  await visitor.reads("Like this.", ".remark");
  assert.deepEqual(await visitor.stones("w"), ["B2", "C2"]);
  assert.equal(await visitor.page.locator(".trail .solved").count(), 0);
});

test("an illegal move is explained, and costs no turn", async (t) => {
  const visitor = await open(t);
  await visit(visitor, "/learn/ko/threat");
  await visitor.touch("D1");
  await visitor.reads("Ko: ", ".remark");
  assert.deepEqual(await visitor.marks("refused"), ["D1"]);
  await solve(visitor);
});

test("marks are made by keyboard alone, and the right ones outlast a slip", async (t) => {
  const visitor = await open(t, { viewport: PHONE.viewport });
  const { keyboard } = visitor.page;
  const mark = async (...points) => {
    for (const point of points) {
      await visitor.arrowTo(point);
      await keyboard.press("Space");
    }
    await keyboard.press("Enter");
  };
  await visit(visitor, "/learn/liberties/edge");
  await mark("B1", "B2");
  await reaches(visitor, "wrong");
  assert.deepEqual(await visitor.marks("refused"), ["B2"]);
  await keyboard.press("Enter");
  await reaches(visitor, "open");
  await audit(visitor.page);
  await mark("C2", "D1");
  await reaches(visitor, "right");
  await keyboard.press("Enter");
  await visitor.page.waitForURL("**/learn/liberties/corner");
});

test("a card's move and a count pass the audit", async (t) => {
  const visitor = await open(t, PHONE);
  await visit(visitor, "/tutorial/shapes/turn-it");
  await visitor.press("draw");
  await visitor.button("turn").waitFor();
  await audit(visitor.page);
  await visit(visitor, "/learn/count/score");
  await audit(visitor.page);
  await visit(visitor, "/learn/count/komi");
  await solve(visitor);
  await visitor.reads("21.5", ".count");
  await audit(visitor.page);
});

test("progress in the first release's format is read, added to, and kept over a reload", async (t) => {
  const visitor = await open(t, PHONE);
  const { page } = visitor;
  const stored = '{"solved":["board/first-stone","board/take-turns","shapes/keima","gone/since"]}';
  await page.evaluate((stored) => localStorage.setItem("dango.lessons", stored), stored);
  await page.goto(`${visitor.server.url}/learn`);
  await page.locator("[data-go-on]").tap();
  assert.equal(await solve(visitor), "board/fence");

  await page.goto(`${visitor.server.url}/learn`);
  await visitor.reads("3 of 3 solved", ".chapter.done");
  assert.match(await page.locator("[data-go-on]").getAttribute("href"), /\/learn\/liberties\/middle$/);
  await page.locator(".teacher summary").tap();
  await audit(page);

  await visitor.press("start-over");
  await visitor.press("yes");
  await visitor.reads("Begin", "[data-go-on]");
  await page.goto(`${visitor.server.url}/tutorial`);
  await visitor.reads("1 of 2 solved", ".chapter");
  await audit(page);
});

test("a teacher's file is refused with its line, and once mended is played and kept", async (t) => {
  const visitor = await open(t, { ...DESKTOP, locale: "ru-RU" });
  const { page } = visitor;
  await page.goto(`${visitor.server.url}/learn`);
  await page.locator(".teacher summary").click();
  const saving = page.waitForEvent("download");
  await page.locator(".teacher li button", { hasText: /^Ко$/ }).click();
  const file = await readFile(await (await saving).path(), "utf8");
  const offer = (text) =>
    page.locator('input[type="file"]').setInputFiles({ name: "ko.toml", mimeType: "", buffer: Buffer.from(text) });

  await offer(file.replace('marked = "C4"', 'marked = "A1"'));
  const line = file.split("\n").indexOf('marked = "C4"') + 1;
  await visitor.reads(`Строка ${line}: на A1 нет камня`, ".teacher .note");

  await offer(file.replace("Возьмите отмеченный камень.", "<b>Берите!</b>"));
  await page.waitForURL("**/learn/own/take");
  const kept = await page.evaluate(() => JSON.parse(localStorage["dango.lesson-file"]));
  assert.deepEqual(Object.keys(kept), ["file"]);
  await page.reload();
  await reaches(visitor, "open");
  await visitor.reads("<b>Берите!</b>", ".task");
  await visitor.touch("D4");
  await reaches(visitor, "right");
});
