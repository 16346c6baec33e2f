// The site's neural network: loaded on first need, and then kept.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, PHONE, SITE, useApp } from "../support/browser.js";
import { takeStep } from "../support/player.js";

const visit = useApp();

const FILE = /network-\w+\.bin$/;
const WITH_NETWORK = { skip: !readdirSync(SITE).some((name) => FILE.test(name)) && "the site has no network" };

test("the network is loaded for the first hint that needs it, and then works offline", WITH_NETWORK, async (t) => {
  const visitor = await visit(t, { ...DESKTOP, serviceWorkers: "allow" });
  const { page, server } = visitor;
  const downloads = () => server.host.sent.filter(({ name }) => FILE.test(name)).length;
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await takeStep(visitor, await visitor.start("play-go"));
  assert.equal(downloads(), 0);

  await visitor.openArranged({ game: "go", size: 13 });
  await visitor.press("hint");
  await visitor.submit("confirm");
  assert.equal(downloads(), 1);

  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.context().setOffline(true);
  await page.reload();
  await visitor.press("hint");
  await visitor.submit("confirm");
  assert.deepEqual([downloads(), (await visitor.stones("w")).length], [1, 1]);
});

test("a ranked game goes on when the network fails to load, and says so until a retry", WITH_NETWORK, async (t) => {
  const visitor = await visit(t, PHONE);
  const { page } = visitor;
  await page.route(FILE, async (route) => {
    const body = await (await route.fetch()).body();
    await route.fulfill({ body: body.fill(0, 1000, 2000) });
  });
  await visitor.openArranged({ game: "go", size: 7, color: "w", opponent: { type: "rank", rank: "15k" } });
  await visitor.reads("arrived damaged", ".network-needed");
  assert(await page.getByText("nearest ordinary level").isVisible());
  assert.equal((await visitor.stones("b")).length, 1);

  await page.unroute(FILE);
  await visitor.press("download-network");
  await page.locator(".network-needed").waitFor({ state: "hidden" });
  await visitor.submit("pass");
});
