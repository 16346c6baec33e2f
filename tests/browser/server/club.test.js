// A club, as its teacher and its pupils use it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { audit } from "../support/audit.js";
import { DESKTOP, PHONE, useApp } from "../support/browser.js";
import { makeClub, Player, reloading, scan } from "../support/club.js";
import { reaches, solve } from "../support/learner.js";

const visit = useApp();

const CHAPTER = `id = "ko"
title.en = "Our <own> chapter"
[[exercise]]
id = "take"
task.en = "Take the stone."
goal = "capture"
count = 1
board = ".....\\n..X..\\n.XOX.\\n.....\\n....."`;

const tab = (visitor, name) => visitor.page.locator(".tabs").getByRole("link", { name }).click();

/** A club with its teacher at a laptop, and the first pupil on a phone. */
async function lesson(t, names) {
  const [laptop, phone] = await Promise.all([visit(t, DESKTOP, null), visit(t, PHONE, null)]);
  const club = await makeClub(laptop.server, names);
  await Promise.all([scan(laptop, club.teacher), scan(phone, club.cards[0])]);
  return { laptop, phone, ...club };
}

test("a teacher makes a club from a spreadsheet's cells, prints its cards, and replaces a lost one", async (t) => {
  const laptop = await visit(t, PHONE, "/club");
  const { page, server } = laptop;
  await page.getByLabel("Name").fill("Мария Петровна");
  await reloading(laptop, () => laptop.press("take-name"));
  await page.getByLabel("The club’s name").fill("Школа 57");
  await laptop.press("make-club");
  await page.getByLabel("Names").fill("№\tФамилия\tИмя\tРанг\n1\tЛи\tАня\t15 кю\n2\t<i>Ким\tБоря\n3\tОшибка\nИтого: 3");
  await page.getByLabel("Ошибка").uncheck();
  await laptop.reads("Итого: 3 — a heading or a total", ".skipped");
  await audit(page);
  await laptop.press("add-members");

  const cards = page.locator(".key-cards li");
  await cards.first().waitFor();
  await page.reload();
  await cards.first().locator(".qr").waitFor();
  assert.deepEqual(await cards.locator("strong").allTextContents(), ["<i>Ким Боря", "Ли Аня"]);
  const lost = await Player.withCard(server, { code: await cards.last().locator("code").textContent() });
  assert.equal(lost.name, "Ли Аня");
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator(":is(h1, button, .top-bar):visible").count(), 0);
  await page.emulateMedia({ media: "screen" });
  await laptop.press("cards-done");
  await laptop.press("yes");

  await lost.store({ "dango.puzzles": { themes: { ladder: { tried: 5, solved: 1 } } } });
  await laptop.reads("card not used yet", ".roster");
  await audit(page);
  await page.getByRole("link", { name: "Ли Аня" }).tap();
  await laptop.reads(/ladders? \(1 of 5\)/i, ".facts");
  await laptop.press("new-card");
  await laptop.press("yes");
  const found = await Player.withCard(server, { code: await cards.locator("code").textContent() });
  assert.equal(found.player, lost.player);
  await assert.rejects(lost.storage(), /signed-out/);
});

test("one tap pairs everyone present, and the teacher sees the boards, the results and the files", async (t) => {
  const { laptop, phone, teacher, cards, api } = await lesson(t, ["Аня/20k", "=Боря/15k", "Дома"]);
  const borya = await Player.withCard(laptop.server, cards[1]);
  await teacher.ask(`${api}/settings`, { chat: false });
  await laptop.press("terms");
  await laptop.page.getByLabel("Go", { exact: true }).check();
  await laptop.press("yes");
  await laptop.reads("Pair everyone present (2)", ".pairing");
  await laptop.press("pair");

  await phone.reads("=Боря", ".game .players");
  const id = phone.page.url().split("/").pop();
  const { setup, state } = await borya.ask(`games/${id}`);
  assert(setup.even.steps > 0 && state.turn === "w");
  await borya.act(id, { type: "play", points: ["A2"] });
  await phone.reads("Your turn");
  await phone.touch("B1");
  await phone.press("confirm");
  assert.equal(await phone.page.locator(".chat").count(), 0);
  await laptop.page.locator('.live-boards .stone[data-at="B1"]').waitFor();
  await laptop.reads("Pair everyone present (0)", ".pairing");
  await audit(laptop.page);

  await phone.page.close();
  await borya.act(id, { type: "resign" });
  await tab(laptop, "Games");
  await laptop.reads(/Аня\+\d+/, ".game-rows .winner");
  for (const [kind, content] of [
    ["csv", "Аня,'=Боря,Аня,B+R"],
    ["sgf", "PW[=Боря]"],
  ]) {
    const [download] = await Promise.all([laptop.page.waitForEvent("download"), laptop.press(`save-${kind}`)]);
    assert((await readFile(await download.path(), "utf8")).includes(content), kind);
  }
});

test("a teacher's own chapter reaches a child as homework, and the teacher sees who did it", async (t) => {
  const { laptop, phone } = await lesson(t, ["Аня", "Боря"]);
  await phone.page.goto(`${phone.server.url}/learn/own/take`);
  await phone.reads("somebody’s own chapter", "h1");

  await tab(laptop, "Homework");
  await laptop.press("set-homework");
  const file = { name: "own.toml", mimeType: "text/plain", buffer: Buffer.from(CHAPTER) };
  await laptop.page.locator('[name="lesson-file"]').setInputFiles(file);
  await laptop.reads("Our <own> chapter", '[name="chapter"]');
  await audit(laptop.page);
  await laptop.press("yes");
  await laptop.reads("Done by 0 of 2", "main");

  await phone.page.getByRole("link", { name: "Home" }).tap();
  await phone.page.locator(".homework-notice a", { hasText: "Our <own> chapter" }).tap();
  await phone.page.locator("[data-go-on]").tap();
  await reaches(phone, "open");
  await phone.touch("C2");
  await reaches(phone, "right");
  await phone.press("next");
  await phone.reads("Done", ".note.good");
  await laptop.page.reload();
  await laptop.reads("АняDone", ".roster .done");

  await tab(laptop, "Homework");
  await laptop.press("set-homework");
  await laptop.page.getByLabel("What to set").selectOption({ label: "A game with a deck" });
  await laptop.page.locator('[name="deck"]').selectOption("light");
  await laptop.press("yes");
  await laptop.reads("Done by 0 of 2", "main");
  await phone.page.goto(laptop.page.url());
  await phone.press("play-homework");
  await phone.reads(/Deck: Light/i, ".game-facts");
});

test("puzzles and a unit of the path are set as homework", async (t) => {
  const { laptop, phone } = await lesson(t, ["Аня", "Боря"]);
  async function set(kind, choose) {
    await tab(laptop, "Homework");
    await laptop.press("set-homework");
    await laptop.page.getByLabel("What to set").selectOption(kind);
    await choose();
    await audit(laptop.page);
    await laptop.press("yes");
    await laptop.reads("Done by 0 of 2", "main");
    await phone.page.goto(laptop.page.url());
    await phone.page.locator("[data-go-on]").tap();
  }

  await set({ index: 2 }, async () => {
    await laptop.page.locator('[name="theme"]').selectOption("atari");
    await laptop.page.locator('[name="count"]').selectOption({ index: 0 });
  });
  const homework = new URL(laptop.page.url()).pathname;
  while (!phone.page.url().endsWith(homework)) {
    const name = await solve(phone);
    await phone.button("next").tap({ position: { x: 12, y: 12 } });
    await phone.page.locator(`.exercise[data-exercise="${name}"]`).waitFor({ state: "detached" });
  }
  await phone.reads("Done", ".note.good");
  await laptop.page.reload();
  await laptop.reads("АняDone", ".roster .done");

  await set({ index: 1 }, () => laptop.page.locator('[name="unit"]').selectOption({ index: 4 }));
  await phone.page.waitForURL(/\/path\/[a-z-]+$/);
  await phone.reads("5.", "h1");
});

test("a teacher shows a live game on the projector, and a review on everyone's screen", async (t) => {
  const { laptop, phone, teacher, cards, api, path } = await lesson(t, ["Зритель", "Аня", "Боря"]);
  const players = await Promise.all(cards.slice(1).map((card) => Player.withCard(laptop.server, card)));
  const wanted = { game: { game: "go" }, members: players.map(({ member }) => member) };
  const [id] = (await teacher.ask(`${api}/pair`, wanted)).games;
  const black = (await players[0].ask(`games/${id}/club`)).seats.b ? players[0] : players[1];
  const projector = await laptop.page.context().newPage();
  await projector.goto(`${laptop.server.url}${path}/projector`);
  await projector.locator(".live-boards .board").waitFor();

  await laptop.press(`show-${id}`);
  await laptop.press("on-projector");
  await black.act(id, { type: "play", points: ["C3"] });
  await projector.locator('.showpiece .stone[data-at="C3"]').waitFor();
  assert.equal(await phone.page.locator("dialog").count(), 0);

  await laptop.page.goto(`${laptop.server.url}/review/${id}`);
  await laptop.page.getByLabel("Everyone").check();
  await phone.page.locator("dialog .showpiece .board").waitFor();
  assert.equal(await phone.page.locator("dialog .stone").count(), 0);
  await laptop.press("next");
  await phone.page.locator('dialog .mark.last[data-at="C3"]').waitFor({ state: "attached" });
  await audit(phone.page);
  await laptop.page.locator(".brand").click();
  await phone.page.locator("dialog").waitFor({ state: "detached" });
});

test("somebody with a name joins by a link, and an outsider sees nothing", async (t) => {
  const guest = await visit(t, PHONE, null);
  const { page, server } = guest;
  const { teacher, cards, api, path } = await makeClub(server, ["Аня"]);
  await Player.withCard(server, cards[0]);
  await scan(guest, await Player.named(server, "Гость"));
  await page.goto(server.url + path);
  await guest.reads("You are in no club at this address", "h1");

  await page.goto(`${server.url}/club#join=${(await teacher.ask(`${api}/invitation`, {})).code}`);
  await guest.press("join");
  await guest.press(`play-${cards[0].member}`);
  await guest.press("yes");
  await guest.reads("Аня", ".game .players");
  await page.locator(".tools").getByRole("link", { name: "Club" }).tap();
  await tab(guest, "Settings");
  await guest.press("leave");
  await guest.press("yes");
  await guest.reads("Make a club", "main");
  assert.equal((await teacher.ask(api)).members.length, 2);
});
