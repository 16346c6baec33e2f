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
  await doubleTap(other, "friend-dango", () => other.reads("Black’s turn"));
  assert.deepEqual(await other.page.evaluate(() => Object.keys(localStorage).length), 1);
  assert.equal(await other.page.locator(".game").getAttribute("data-seq"), "0");
});
