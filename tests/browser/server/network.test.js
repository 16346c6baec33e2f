// The offer of the neural network. The server downloads from a mirror on loopback.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { audit } from "../support/audit.js";
import { PHONE, useApp } from "../support/browser.js";
import { NEEDS_NETWORKS, PUBLISHED_NETWORK } from "../support/networks.js";

const mirror = createServer();
await once(mirror.listen(0, "127.0.0.1"), "listening");
const home = await mkdtemp(join(tmpdir(), "dango-home-"));
after(() => Promise.all([mirror.close(), rm(home, { recursive: true })]));

const visit = useApp([], {
  DANGO_NETWORK: "",
  DANGO_NETWORK_URL: `http://127.0.0.1:${mirror.address().port}/network`,
  HOME: home,
  XDG_DATA_HOME: home,
  no_proxy: "127.0.0.1",
});

/** Gives the mirror's response to the request that the press leads to. */
async function pressDownload(visitor) {
  const request = once(mirror, "request");
  await visitor.press("download-network");
  return (await request)[1];
}

test("the network is offered once, and after a refusal wherever it is needed", async (t) => {
  const visitor = await visit(t, PHONE);
  const { page } = visitor;
  await visitor.reads("Download it (11 MB)", "network-offer");
  await visitor.press("decline-network");
  await page.reload();
  await visitor.press("options-go");
  assert.equal(await page.locator("network-offer").count(), 0);

  await page.locator('select[name="level"]').selectOption("rank=top");
  await visitor.reads("Download it (11 MB)", "dialog network-offer");
  await visitor.press("start");
  await visitor.reads("This needs the neural network.", "dialog");
  await audit(page);
  await page.locator('select[name="size"]').selectOption("21");
  assert.equal(await page.locator('option[value^="rank="]').count(), 0);
});

test("a hint offers the network, and comes once a download has succeeded", NEEDS_NETWORKS, async (t) => {
  const visitor = await visit(t, PHONE);
  const { page } = visitor;
  await visitor.openArranged({ game: "go", size: 19 });
  await visitor.press("hint");
  await visitor.reads("would often be wrong", "dialog");
  (await pressDownload(visitor)).writeHead(404).end();
  await visitor.reads("could not be loaded", "dialog");

  const [response, network] = [await pressDownload(visitor), await readFile(PUBLISHED_NETWORK)];
  response.write(network.subarray(0, 5e6));
  await page.locator('dialog progress[value="5000000"]').waitFor();
  response.end(network.subarray(5e6));
  await visitor.submit("confirm");
  assert.match((await visitor.stones("b"))[0], /^[CDQR](3|4|16|17)$/);

  await page.goto(visitor.server.url);
  await visitor.press("options-go");
  await page.locator('select[name="level"]').selectOption({ label: "About 20 kyu" });
  await visitor.start("start");
  await visitor.reads("Computer: about 20 kyu", ".game-facts");
  await page.goto(visitor.server.url);
  assert.deepEqual((await visitor.start("play-go")).setup.opponent, { type: "rank", rank: "20k" });
});
