// What only the static site does: storage in the browser, use offline, and new versions.

import assert from "node:assert/strict";
import { cp, mkdtemp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE, SITE, useApp } from "../support/browser.js";
import { takeStep } from "../support/player.js";
import { Visitor } from "../support/visitor.js";

const visit = useApp();

const WITH_SERVICE_WORKER = { ...DESKTOP, serviceWorkers: "allow" };

/** Waits until the site has all its files. */
const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

async function anotherTab({ page, server }, address = page.url()) {
  const tab = new Visitor(await page.context().newPage(), server, false);
  await tab.page.goto(address);
  return tab;
}

test("after one visit, games, lessons, the review and a PDF work with no network", async (t) => {
  const visitor = await visit(t, WITH_SERVICE_WORKER);
  const { page, server } = visitor;
  await isKept(page);
  const session = await page.context().newCDPSession(page);
  assert.deepEqual((await session.send("Page.getAppManifest")).errors, []);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // Every profile of a test is an incognito one.
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  await server.get("/api/catalog");
  await session.send("Network.clearBrowserCache");
  const { site } = server.host;
  Object.assign(server.host, { site: "/nowhere", packed: new Map() });
  t.after(() => Object.assign(server.host, { site }));
  await page.context().setOffline(true);

  await page.reload();
  // A newcomer gets handicap stones, so White has moved already.
  const { log } = await takeStep(visitor, await visitor.start("play-go"));
  assert.deepEqual(
    log.map(({ by }) => by),
    ["w", "b", "w"],
  );
  await page.goto(page.url().replace("/game/", "/review/"));
  await visitor.button("analyse").waitFor();
  await page.goto(`${server.url}/learn/liberties/corner`);
  await page.locator(".board").waitFor();
  await page.goto(`${server.url}/print`);
  const saving = page.waitForEvent("download");
  await page.locator("main .button.primary").first().click();
  assert.match(await readFile(await (await saving).path(), "latin1"), /^%PDF-/);
});

test("a move that has shown survives a crash of its tab, and the computer then replies", async (t) => {
  const visitor = await visit(t);
  const { page } = visitor;
  await page.evaluate(() => localStorage.setItem("dango.prefs", '{"level": 8}'));
  await page.reload();
  await visitor.start("play-go");
  const address = page.url();
  await visitor.touch("E5");
  await page.locator('.game[data-seq="1"]').waitFor();
  const crashed = page.waitForEvent("crash");
  (await page.context().newCDPSession(page)).send("Page.crash").catch(() => {});
  await crashed;

  const tab = await anotherTab({ page, server: visitor.server.sibling() }, address);
  assert.equal((await tab.settled()).seq, 2);
  assert.deepEqual(await tab.stones("b"), ["E5"]);
});

test("two tabs that move at once make one move, and each shows it", async (t) => {
  const one = await visit(t);
  await one.start("friend-go");
  const two = await anotherTab(one);
  await two.settled();
  const { seats } = await one.page.evaluate(
    (key) => JSON.parse(localStorage.getItem(key)),
    `dango.game.${one.api.split("/").pop()}`,
  );
  const clients = [one.server, one.server.sibling()];
  for (const [seq, row] of [1, 2, 3, 4, 5].entries()) {
    const token = seats[seq % 2 === 0 ? "b" : "w"];
    const moves = clients.map((client, index) =>
      client.post(`${one.api}/actions`, { seq, action: { type: "play", points: [`${"AJ"[index]}${row}`] } }, token),
    );
    const outcomes = (await Promise.allSettled(moves)).map(({ reason }) => reason?.message.match(/stale-seq/)?.[0]);
    assert.deepEqual(outcomes.sort(), ["stale-seq", undefined]);
  }
  await two.page.reload();
  await two.settled();
  const view = await two.acts(() => two.touch("E5"));
  assert.equal(view.log.length, 6);
  await one.settled();
  await one.assertShows(view);
});

test("when storage is full the move is refused in words, and the game goes on once there is room", async (t) => {
  const visitor = await visit(t, PHONE);
  const { page, server } = visitor;
  const session = await page.context().newCDPSession(page);
  const setQuota = (quotaSize) =>
    session.send("Storage.overrideQuotaForOrigin", { origin: server.host.origin, quotaSize });
  await setQuota(1);
  await visitor.press("play-go");
  await visitor.reads("no room left on this device", "main");
  await setQuota(undefined);
  await visitor.start("play-go");
});

test("an undo stops the computer's search, so that the next one need not wait for it", async (t) => {
  const visitor = await visit(t);
  const { page } = visitor;
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    globalThis.turns = [];
    Worker.prototype.postMessage = function (job) {
      postMessage.call(this, job);
      if (!job.path?.endsWith("computer-turn")) return;
      this.addEventListener("message", async ({ data }) => {
        if (data.id === job.id) globalThis.turns.push(JSON.parse(await new Response(data.answer.body).text()).code);
      });
      document.querySelector('[name="undo"]').click();
    };
  });
  // An undo that is stored before the Worker has read the game leaves no search to stop, so it is tried again.
  let turns = ["stale-seq"];
  for (let tries = 0; tries < 15 && turns[0] === "stale-seq"; tries++) {
    await visitor.openArranged({ game: "go", color: "b", opponent: { type: "bot", level: 8 } });
    await visitor.touch("E5");
    await page.waitForFunction(() => globalThis.turns.length > 0);
    turns = await page.evaluate(() => globalThis.turns);
  }
  assert.deepEqual(turns, ["cancelled"]);
});

test("a new version replaces the old whole, and a tab of the old one goes on working", {
  timeout: 120_000,
}, async (t) => {
  const old = await visit(t, WITH_SERVICE_WORKER);
  const { host } = old.server;
  await isKept(old.page);

  const site = await mkdtemp(join(tmpdir(), "dango-site-"));
  t.after(() => Object.assign(host, { site: SITE }) && rm(site, { recursive: true }));
  await cp(SITE, site, { recursive: true });
  const [before, after] = [(await readdir(site)).find((name) => name.startsWith("v-")), "v-000000000000"];
  await rename(join(site, before), join(site, after));
  for (const file of ["index.html", "service-worker.js", "app.webmanifest"].map((name) => join(site, name))) {
    await writeFile(file, (await readFile(file, "utf8")).replaceAll(before, after));
  }
  host.site = site;
  await old.page.evaluate(async () => {
    const replaced = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
    await (await navigator.serviceWorker.ready).update();
    await replaced;
  });

  const versionsIn = ({ page }) =>
    page.evaluate(() => [
      ...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/v-\w{12}/) ?? [])),
    ]);
  const fresh = await anotherTab(old);
  await (await old.page.context().newCDPSession(old.page)).send("Network.clearBrowserCache");
  for (const tab of [fresh, old]) {
    await tab.page.locator("main").getByRole("link", { name: "Start learning" }).click();
    await tab.page.locator(".exercise").waitFor();
  }
  assert.deepEqual([await versionsIn(old), await versionsIn(fresh)], [[before], [after]]);

  await old.page.close();
  await fresh.page.reload();
  while ((await fresh.page.evaluate(() => caches.keys())).length > 1) await fresh.page.waitForTimeout(50);
});
