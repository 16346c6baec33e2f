import assert from "node:assert/strict";
import { test } from "node:test";
import { useApp } from "../support/browser.js";

const visit = useApp(["--engine", "GNU Go=gnugo --mode gtp --level 1", "--engine", "Gone=no-such-program"]);

async function startAgainst(t, name) {
  const visitor = await visit(t);
  await visitor.press("options-go");
  await visitor.page.locator('select[name="level"]').selectOption(name);
  await visitor.page.getByLabel("Black").check();
  await visitor.start("start");
  return visitor;
}

test("an outside engine can be chosen as the opponent at Go", async (t) => {
  const visitor = await startAgainst(t, "GNU Go");
  await visitor.acts(() => visitor.touch("E5"));
  await visitor.reads("GNU Go", ".players");
  assert.equal((await visitor.stones("w")).length, 1);
});

test("an engine that does not run says so, and the game is kept", async (t) => {
  const visitor = await startAgainst(t, "Gone");
  await visitor.touch("E5");
  await visitor.reads("The engine is not running. Your game is kept.");
  await visitor.page.reload();
  await visitor.button("retry").waitFor();
  assert.deepEqual(await visitor.stones("b"), ["E5"]);
});
