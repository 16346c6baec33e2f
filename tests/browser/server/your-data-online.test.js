// What "Your data" does with games that only a server has.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { DESKTOP, useApp } from "../support/browser.js";

const visit = useApp();

test("an unfinished online game keeps its seat, and games that can't be exported are reported", async (t) => {
  const visitor = await visit(t, DESKTOP, "/data");
  const { page, server } = visitor;
  const online = await server.post("/api/games", { game: "go" });
  const unreachable = await server.post("/api/games", { game: "go", opponent: { type: "same-screen" } });
  const games = [{ ...online, seats: { b: online.seats.b } }, { ...online, id: "0".repeat(16) }, unreachable];
  await page.evaluate((games) => {
    for (const [index, { id, seats }] of games.entries()) {
      localStorage.setItem(`dango.game.${id}`, JSON.stringify({ seats, opened: 10 - index }));
    }
  }, games);
  await page.route(`**/${unreachable.id}/export`, (route) => route.abort());
  const saving = page.waitForEvent("download");
  await visitor.press("save-data");
  const path = await (await saving).path();
  await visitor.reads("Seats without their games: 1", ".done");
  await visitor.reads(/Games: 1Erased.*Games: 1The server is not answering/, ".failed");
  const file = JSON.parse(await readFile(path, "utf8"));
  assert.deepEqual([Object.keys(file.storage).length, file.games], [3, {}]);

  const other = await visit(t, DESKTOP, "/data");
  await other.page.locator('input[name="file"]').setInputFiles(path);
  await other.reads("Seats without their games: 3", ".done");
  await other.page.locator(".brand").click();
  await other.page.locator(`[data-game="${online.id}"] a`).click();
  await other.reads("Your turn");
});
