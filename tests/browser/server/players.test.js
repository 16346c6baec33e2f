// Names and keys, and what follows a player from one device to another.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { audit } from "../support/audit.js";
import { DESKTOP, PHONE, useApp } from "../support/browser.js";
import { eventually, makeClub, Player, reloading, scan, store, stored } from "../support/club.js";

const visit = useApp();

const solved = (...names) => ({ "dango.lessons": { solved: names } });
const everything = ({ page }) => page.evaluate(() => JSON.stringify({ ...localStorage }));
const sync = ({ page }) => page.evaluate(async () => (await import("/js/player/sync.js")).sync());

async function switchTo(visitor, name) {
  await visitor.press("player");
  await reloading(visitor, () => visitor.page.locator(".switcher").getByRole("button", { name }).tap());
}

test("a name takes along what the browser held, and its key brings that to another device", async (t) => {
  const phone = await visit(t, PHONE);
  const { id } = await phone.start("friend-go");
  await store(phone, { ...solved("ko/one"), "dango.of-a-later-version": [1] });
  await phone.page.goto(`${phone.server.url}/player`);
  await phone.page.getByLabel("Name").fill("Аня <b>");
  await audit(phone.page);
  await phone.press("take-name");
  await reloading(phone, () => phone.press("mine"));
  const code = await phone.page.locator(".key-cards code").textContent();

  const laptop = await visit(t, DESKTOP, "/player");
  await laptop.page.getByLabel("Code").fill("AAAAA-AAAAA-AAAAA");
  await laptop.press("sign-in");
  await laptop.reads("This code is not known here", "main");
  await laptop.page.getByLabel("Code").fill(code.toLowerCase());
  await reloading(laptop, () => laptop.press("sign-in"));
  await laptop.reads("Аня <b>", ".top-bar");
  await laptop.page.locator(`[data-game="${id}"] a`).click();
  await laptop.settled();
  await laptop.acts(() => laptop.touch("C3"));
  assert.deepEqual(await stored(laptop, "dango.of-a-later-version"), [1]);

  await switchTo(phone, "Without a name");
  assert.deepEqual([await stored(phone, "dango.lessons"), await stored(phone, `dango.game.${id}`)], [null, null]);
});

test("a shared tablet switches players in two taps, and neither loses nor mixes what is unsent", async (t) => {
  const tablet = await visit(t, PHONE);
  const { page, server } = tablet;
  const [anya, borya] = [await Player.named(server, "Аня"), await Player.named(server, "Боря")];
  await store(tablet, solved("ko/nobody"));
  await page.goto(`${server.url}/player#key=${anya.code}`);
  await reloading(tablet, () => tablet.press("not-mine"));
  await scan(tablet, borya);
  const otherTab = await page.context().newPage();
  await otherTab.goto(server.url);

  await page.route("**/api/me/items", (route) => route.abort());
  await store(tablet, solved("ko/borya"));
  await switchTo(tablet, "Аня");
  await otherTab.locator('[name="player"]', { hasText: "Аня" }).waitFor();
  await page.unrouteAll();
  assert.equal(await stored(tablet, "dango.lessons"), null);
  await store(tablet, solved("ko/anya"));
  await switchTo(tablet, "Боря");

  for (const [player, name] of [
    [anya, "ko/anya"],
    [borya, "ko/borya"],
  ]) {
    assert.deepEqual(await eventually(async () => (await player.storage())["dango.lessons"]), { solved: [name] });
  }
  await switchTo(tablet, "Without a name");
  assert.deepEqual(await stored(tablet, "dango.lessons"), { solved: ["ko/nobody"] });
});

test("what two devices have changed at once is merged, and what one has removed goes", async (t) => {
  const phone = await visit(t, PHONE, null);
  const laptop = await Player.named(phone.server, "Аня");
  await laptop.store({ ...solved("ko/one"), "dango.removed-there": 1, "dango.removed-here": 1 });
  await scan(phone, laptop);

  await phone.page.route("**/api/me/items*", (route) => route.abort());
  await store(phone, {
    ...solved("ko/one", "ko/phone"),
    "dango.new": { ids: [1], tried: 2 },
    "dango.removed-here": null,
  });
  await laptop.store({
    ...solved("ko/one", "ko/laptop"),
    "dango.new": { ids: [2], tried: 5 },
    "dango.removed-there": undefined,
  });
  await phone.page.unrouteAll();
  await sync(phone);
  const merged = { ...solved("ko/one", "ko/phone", "ko/laptop"), "dango.new": { ids: [1, 2], tried: 5 } };
  assert.deepEqual(await laptop.storage(), merged);
  assert.deepEqual(
    [await stored(phone, "dango.new"), await stored(phone, "dango.removed-there")],
    [merged["dango.new"], null],
  );
});

test("a device whose storage is full loses nothing of the player's on the server", async (t) => {
  const tablet = await visit(t, PHONE);
  const anya = await Player.named(tablet.server, "Аня");
  const large = { "dango.large": "x".repeat(300_000) };
  await anya.store(large);
  await tablet.page.evaluate(() => localStorage.setItem("filler", "x".repeat(5_100_000)));
  await scan(tablet, anya);
  await store(tablet, solved("ko/one"));
  await sync(tablet);
  assert(!(await everything(tablet)).includes("dango.large"));
  await reloading(tablet, () => tablet.page.reload());
  await sync(tablet);
  assert.equal(await stored(tablet, "dango.large"), large["dango.large"]);
  assert.deepEqual(await anya.storage(), { ...large, ...solved("ko/one") });
});

test("a new card works on the device of the lost one, which alone is signed out", async (t) => {
  const phone = await visit(t, PHONE, null);
  const { teacher, cards, api } = await makeClub(phone.server, ["Аня"]);
  await scan(phone, cards[0]);
  await store(phone, solved("ko/secret"));
  await sync(phone);
  const reissue = async () => (await teacher.ask(`${api}/cards`, { members: [cards[0].member] }))[0];

  await phone.page.goto("about:blank");
  await scan(phone, await reissue());
  assert.deepEqual(await stored(phone, "dango.lessons"), { solved: ["ko/secret"] });
  await reissue();
  await phone.reads("You have been signed out", "main");
  assert.doesNotMatch(await everything(phone), /secret|Аня/);
});

test("a player replaces their key, saves everything, and erases it", async (t) => {
  const laptop = await visit(t, DESKTOP, null);
  const { page, server } = laptop;
  const anya = await Player.named(server, "Аня");
  await anya.ask("clubs", { name: "Мой клуб" });
  await scan(laptop, anya);
  await page.locator(".brand").click();
  const { id } = await laptop.start("friend-go");
  await page.goto(`${server.url}/player`);
  await laptop.reads("Everything is on the server", "main");
  await audit(page);
  const [download] = await Promise.all([page.waitForEvent("download"), laptop.press("export")]);
  const text = await readFile(await download.path(), "utf8");
  const { games, player } = JSON.parse(text);
  assert.deepEqual([Object.keys(games), player.name, player.clubs[0].name], [[id], "Аня", "Мой клуб"]);
  assert(!text.includes(anya.code));

  await laptop.press("new-key");
  await laptop.press("yes");
  const code = await page.locator(".key-cards code").textContent();
  await assert.rejects(anya.storage(), /signed-out/);
  await page.goBack();
  await laptop.press("erase");
  await reloading(laptop, () => laptop.press("yes"));
  await assert.rejects(Player.withCard(server, { code }), /wrong-code/);
  await assert.rejects(server.get(`/api/games/${id}`), /no-such-game/);
  assert.doesNotMatch(await everything(laptop), /dango-player|Аня/);
});

test("a record's analysis is taken along, hidden from other players, and erased with its own", async (t) => {
  const tablet = await visit(t, PHONE);
  const { page, server } = tablet;
  const call = (name, ...values) =>
    page.evaluate(
      async ([name, values]) => (await import("/js/review/stored-analyses.js"))[name](...values),
      [name, values],
    );
  const read = () => call("readAnalysis", "dango.record.x", 0);
  const [anya, borya] = [await Player.named(server, "Аня"), await Player.named(server, "Боря")];
  await store(tablet, solved("ko/nobody"));
  await call("writeAnalysis", "dango.record.x", 0, { network: "Anya's" });
  await page.goto(`${server.url}/player#key=${anya.code}`);
  await reloading(tablet, () => tablet.press("mine"));
  assert.deepEqual(await eventually(read), { network: "Anya's" });
  await scan(tablet, borya);
  assert.equal(await read(), null);
  await call("writeAnalysis", "dango.record.x", 0, { network: "Borya's" });

  await switchTo(tablet, "Аня");
  await page.goto(`${server.url}/player`);
  await tablet.press("erase");
  await reloading(tablet, () => tablet.press("yes"));
  const left = await page.evaluate(async () => {
    const { ObjectStore } = await import("/js/object-store.js");
    return (await new ObjectStore("dango-analyses", "analyses").inTransaction("readonly", (it) => it.getAll())).result;
  });
  assert.deepEqual(
    left.map(({ analysis }) => analysis.network),
    ["Borya's"],
  );
});

test("what the first version with players kept in the browser still opens", async (t) => {
  const tablet = await visit(t, PHONE);
  const anya = await Player.named(tablet.server, "Аня");
  await anya.store({});
  const { id } = await anya.ask("clubs", { name: "Клуб" });
  await anya.ask(`clubs/${id}/members`, { names: [{ name: "Вера" }] });
  const blanks = { ID: anya.player, TOKEN: anya.token, CODE: anya.code };
  const fixture = await readFile(new URL("../fixtures/players-1.json", import.meta.url), "utf8");
  await tablet.page.evaluate(
    (kept) => {
      for (const [key, value] of Object.entries(kept)) localStorage.setItem(key, JSON.stringify(value));
    },
    JSON.parse(fixture.replace(/PLAYER_([A-Z]+)/g, (_, name) => blanks[name])),
  );
  await tablet.page.goto(`${tablet.server.url}/club`);
  await tablet.reads("Го 7×7", '[name="terms"]');
  await eventually(async () => (await anya.storage())["dango.lessons"]?.solved.includes("ko/unsent"));
  await tablet.press("player");
  await tablet.reads("Боря", ".switcher");
});
