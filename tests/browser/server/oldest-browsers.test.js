// The check of the pages against the oldest supported browsers must notice what they lack.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

const CHECK = join(import.meta.dirname, "../../../scripts/check-browsers.js");

const TOO_NEW = {
  "static.js": "AbortSignal.any([]);",
  "destructured.js": "export const { any } = AbortSignal;",
  "method.js": 'document.createElement("div").showPopover();',
  "global.js": "requestIdleCallback(() => {});",
  "built-in.js": "Object.groupBy([], String);",
  "set.js": "new Set().union(new Set());",
  "untyped.js": "export const reverse = (list) => list.toReversed();",
  "lookbehind.js": "export const pattern = /(?<=a)b/;",
  "static-block.js": "export class A { static { A.b = 1; } }",
  "nesting.css": "a { & b { color: red; } }",
  "function.css": "a { color: color-mix(in srgb, var(--a), blue); }",
  "property.css": "a { field-sizing: content; }",
  "selector.css": "a:popover-open { color: red; }",
  "at-rule.css": "@starting-style { a { color: red; } }",
  "unit.css": "a { height: 2lh; }",
  "unprefixed.css": "a { user-select: none; }",
};
const OLD_ENOUGH = {
  "old.js": 'AbortSignal.timeout(1); [1].findLast(Boolean); fetch("/").then((answer) => answer.json());',
  "old.css": "a:has(b) { height: 1dvh; user-select: none; -webkit-user-select: none; }",
};

test("syntax, APIs and styles that are too new fail the check, and older ones pass", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "dango-browsers-"));
  t.after(() => rm(folder, { recursive: true }));
  for (const [name, text] of Object.entries({ ...TOO_NEW, ...OLD_ENOUGH })) await writeFile(join(folder, name), text);
  const { status, stderr } = spawnSync(process.execPath, [CHECK, "."], { cwd: folder, encoding: "utf8" });
  assert.deepEqual([...new Set(stderr.match(/^[^:\n]+/gm))].sort(), Object.keys(TOO_NEW).sort(), stderr);
  assert.equal(status, 1);
});
