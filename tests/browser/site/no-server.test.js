// On the site, online play says that it needs a server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "../support/audit.js";
import { PHONE, useApp } from "../support/browser.js";

const visit = useApp();
const MESSAGE = "Online play needs a server";

test("the invitation, the options, the lobby and a game's link say that they need a server", async (t) => {
  const visitor = await visit(t, PHONE);
  const { page } = visitor;

  await visitor.press("invite-go");
  await visitor.reads(MESSAGE, "dialog");
  assert.equal(await page.locator("dialog input").count(), 0);
  await visitor.press("close");

  await page.locator('main a[href$="/lobby"]').tap();
  await visitor.reads(MESSAGE, ".lobby");
  assert.equal(await visitor.button("challenge").count(), 0);
  await audit(page);
  await page.getByRole("link", { name: "Home" }).tap();

  await visitor.press("options-go");
  await page.getByLabel("Online").check();
  await visitor.reads(MESSAGE, "dialog");
  assert.equal(await page.locator('dialog :is(select, [name="start"], [name="nickname"])').count(), 0);
  await page.getByLabel("One screen").check();
  await visitor.press("start");

  await visitor.press("share");
  await visitor.reads("only in this browser", "dialog");
  assert.equal(await page.locator('[name="link"], [name="move-seat"]').count(), 0);
  await page.locator("dialog").getByRole("link", { name: "Your data" }).tap();
  await visitor.button("save-data").waitFor();
});

test("names and clubs say that they need a server", async (t) => {
  const visitor = await visit(t, PHONE);
  for (const screen of ["player", "club"]) {
    await visitor.press("menu");
    await visitor.page.locator(`dialog a[href$="/${screen}"]`).tap();
    await visitor.reads(screen === "club" ? "Club" : "Your name", "h1");
    await visitor.reads("Names and clubs need a server", "main");
    assert.equal(await visitor.page.locator("main input").count(), 0);
  }
});
