// The QR code on the printed rules, on a server that phones can reach.

import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "../support/audit.js";
import { PHONE, useApp } from "../support/browser.js";

const visit = useApp(["--public-url", "https://go.club.example"]);

test("the rules lead to the shared address, even when they are printed on the server's own computer", async (t) => {
  const visitor = await visit(t, PHONE);
  const { page, server } = visitor;
  await page.goto(`${server.url}/print`);
  await visitor.reads("https://go.club.example/path", ".print-code");
  await audit(page);
  const [request] = await Promise.all([
    page.waitForRequest("**/api/print"),
    page.waitForEvent("download"),
    visitor.press("print-rules"),
  ]);
  assert.equal(request.postDataJSON().lessons_url, "https://go.club.example/path");
});
