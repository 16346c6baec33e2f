// A club's tournament, as its teacher runs it and a pupil follows it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { audit } from "../support/audit.js";
import { DESKTOP, PHONE, useApp } from "../support/browser.js";
import { makeClub, Player, scan } from "../support/club.js";

const visit = useApp();

/** The text of each row of the table, on one line. */
async function rows({ page }) {
  const all = await page.locator(".chart tbody tr").allInnerTexts();
  return all.map((row) => row.replace(/\s+/g, " ").trim());
}

async function saves(visitor) {
  await visitor.press("yes");
  await visitor.page.locator("dialog").waitFor({ state: "detached" });
}

test("a teacher runs a Swiss on the server and on real boards, and a pupil's standings follow", async (t) => {
  const [teacher, pupil] = [await visit(t, DESKTOP, null), await visit(t, { ...PHONE, locale: "ru" }, null)];
  const { page, server } = teacher;
  const club = await makeClub(server, ["Аня/1k", "Боря/3k", "Вера/5k"]);
  await scan(teacher, club.teacher);
  await page.goto(server.url + club.path);
  await page.getByRole("link", { name: "Tournaments" }).click();
  await teacher.press("new-tournament");
  await page.fill('[name="name"]', "<b>Cup</b>");
  await page.selectOption('[name="rounds"]', "2");
  await page.check('[name="game"][value="go"]');
  await teacher.press("yes");

  await teacher.press("enter");
  await teacher.press("all-pupils");
  await page.fill('[name="guests"]', "Guest 9k\nаня");
  await teacher.press("yes");
  await teacher.reads("“аня” has entered already", "dialog .alert-line");
  await page.fill('[name="guests"]', "Guest 9k\n");
  await saves(teacher);
  await page.check('[name="online"]');
  await teacher.press("pair-round");
  await teacher.reads("Round 1 of 2", "h3");
  assert.deepEqual(await rows(teacher), ["1 Аня 1k playing Вера 5k", "2 Guest 9k Боря 3k"]);
  await teacher.reads("<b>Cup</b>", "h2");
  await audit(page);

  await scan(pupil, club.cards[1]);
  await pupil.page.goto(page.url().replace(/round$/, "standings"));
  await pupil.reads("Идёт 1-й тур", "h3");
  const game = (await page.locator(".score a").getAttribute("href")).split("/").pop();
  await (await Player.withCard(server, club.cards[0])).act(game, { type: "resign" });
  await teacher.press("w-2");
  await pupil.reads("После 1-го тура", "h3");
  assert.deepEqual((await rows(pupil)).slice(0, 2), ["1 Боря 3 кю 1 0 1 1 4+", "1 Вера 5 кю 1 0 1 2 3+"]);
  await audit(pupil.page);

  await teacher.press("board-2");
  await page.check('[name="result"][value="b"]');
  await page.check('[name="by-default"]');
  await audit(page);
  await saves(teacher);
  await page.uncheck('[name="online"]');
  await teacher.press("pair-round");
  await teacher.reads("Round 2 of 2", "h3");
  await teacher.press("by-hand");
  await page.selectOption('[name="black"]', { label: "Аня" });
  await page.selectOption('[name="white"]', { label: "Вера" });
  await teacher.press("yes");
  await teacher.reads("already played each other", "dialog .alert-line");
  await page.selectOption('[name="white"]', { label: "Guest" });
  await saves(teacher);

  await page.emulateMedia({ media: "print" });
  const printed = await page.locator("body").innerText();
  assert.match(printed, /^<b>Cup<\/b>\s+Swiss · Go 9×9 · komi.6.5\s+Round 2 of 2\s+No\./);
  assert.doesNotMatch(printed, /Print|Tap|Undo/);
  await page.emulateMedia({ media: "screen" });

  await teacher.press("w-1");
  await teacher.press("b-2");
  await pupil.reads("Итоговая таблица", "h3");
  assert.deepEqual((await rows(pupil)).slice(0, 2), ["1 Вера 5 кю 2 0 8 1 3+ 4+", "1 Guest 9 кю 2 0 8 2 4+ 3+"]);
  assert.equal(await pupil.page.locator(".tournament button").count(), 1);
});

test("a wall list is opened with its faults named by line, goes on, and is saved", async (t) => {
  const visitor = await visit(t, { ...PHONE, locale: "ru" }, null);
  const { page, server } = visitor;
  const club = await makeClub(server, ["Аня"]);
  const settings = { name: "Кубок", system: "mcmahon", game: { game: "go", size: 19 } };
  const { id } = await club.teacher.ask(`${club.api}/tournaments`, settings);
  await scan(visitor, club.teacher);
  await page.goto(`${server.url}${club.path}/tournaments/${id}`);
  const open = (text) =>
    page.setInputFiles('[name="wall-list"]', { name: "cup.h1", mimeType: "text/plain", buffer: Buffer.from(text) });

  const list = "Весна\n1 Orlova Vera 2d RU Tver 2+\n2 Le_Roy Jean 3k FR 75Op 1-\n3 Sato Ken 2d JP Kobe 0+";
  await open(list.replace("1-", "3-"));
  await visitor.reads("Строка 2: в туре 1 стоит «2+»", ".alert-line");
  await open(list);
  await visitor.reads("Строка 1: «Весна» — не участник", "dialog");
  await visitor.press("close");
  await visitor.press("edit-1");
  await page.uncheck('[name="plays"]');
  await saves(visitor);
  await audit(page);

  await page.getByRole("link", { name: "Пары" }).tap();
  await visitor.reads("Фора: 3 камня, коми", ".pairs");
  await visitor.press("pair-round");
  await visitor.reads("Тур 2", "h3");
  await visitor.assertFitsWidth();
  const [download] = await Promise.all([page.waitForEvent("download"), visitor.press("save-wall-list")]);
  assert.equal(download.suggestedFilename(), "Кубок.h9");
  assert.match(await readFile(await download.path(), "utf8"), /3 Le_Roy Jean +3k FR 75Op .* \d-\/b3 +0=\n/);
});
