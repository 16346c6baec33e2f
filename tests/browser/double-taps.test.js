// The guard against double taps covers the screens that have no test of their own for it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useApp } from "./support/browser.js";
import { doubleTap } from "./support/double-tap.js";

const visit = useApp();

test("a double tap acts once in the top bar and on the home page", async (t) => {
  const visitor = await visit(t, PHONE);
  const { page } = visitor;
  await doubleTap(visitor, "sound", () => page.getByLabel("Turn sound on").waitFor());
  assert.equal(await visitor.button("sound").getAttribute("aria-label"), "Turn sound on");

  const other = await visit(t, PHONE);
  await doubleTap(other, "play", () => other.reads("Your turn"));
  const keys = await other.page.evaluate(() => Object.keys(localStorage));
  assert.equal(keys.filter((key) => key.startsWith("dango.game.")).length, 1);
  assert.equal((await other.settled()).seq, 0);
  assert.deepEqual(await other.marks("staged"), []);
});
