// The screens of online play are audited where they come up, in server/online.test.js.

import { test } from "node:test";
import { audit } from "./support/audit.js";
import { PHONE, SITE, useApp } from "./support/browser.js";

const visit = useApp();

/** The longer of the two languages, on the narrowest screen. */
const RUSSIAN_PHONE = { ...PHONE, locale: "ru-RU" };

test("the home page and its dialogs suit everyone", async (t) => {
  const visitor = await visit(t, RUSSIAN_PHONE);
  const { page } = visitor;
  await visitor.start("friend-go");
  await page.goBack();
  await page.locator(".game-list a").waitFor();
  await audit(page);
  for (const name of ["menu", "settings", "options-dango"]) await visitor.auditDialog(name);

  await visitor.press("invite-go");
  if (!SITE) await page.getByLabel("Часы").selectOption("byoyomi");
  await audit(page);
  await page.goto(`${visitor.server.url}/game/lost`);
  await visitor.button("retry").waitFor();
  await audit(page);
});

test("a game, its dialogs, its count and its review suit everyone", async (t) => {
  const visitor = await visit(t, RUSSIAN_PHONE);
  const { page } = visitor;
  const deck = "free-block,keima";
  await visitor.openArranged({ game: "dango", size: 5, deck }, "free-block, free-block, keima, B2 C4, keima");
  await visitor.touch("C4");
  await page.locator(".note.bad").first().waitFor();
  await audit(page);
  for (const name of ["resign", "share", "deal"]) await visitor.auditDialog(name);

  await visitor.openArranged({ game: "dango", size: 5, deck: "keima" }, "keima, B2 C4, keima, D1 E3, pass, pass");
  await audit(page);
  await visitor.submit("accept");
  await page.getByRole("link", { name: "Разбор" }).tap();
  await visitor.press("analyse");
  await page.locator('.report progress[value="1"]').waitFor({ state: "attached", timeout: 300_000 });
  await visitor.press("try");
  await visitor.button("draw-keima").waitFor();
  await audit(page);
  for (const name of ["comment", "play-on"]) await visitor.auditDialog(name);
  await visitor.press("open");
  await audit(page);
});
