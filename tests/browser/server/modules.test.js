// These import or replace the pages' own modules, so they need a server's unbundled files.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, useApp } from "../support/browser.js";

const visit = useApp();

test("an element that an update keeps has the new listeners, and only those", async (t) => {
  const { page } = await visit(t);
  const result = await page.evaluate(async () => {
    const { html, update } = await import("/js/dom.js");
    const [parent, calls] = [html("div"), []];
    const show = (onclick) => update(parent, html("p", {}, html("button", { onclick }, "Same")));
    show(null);
    const first = parent.querySelector("button");
    for (const name of ["one", "two", null, "three"]) {
      show(name && (({ currentTarget }) => calls.push(currentTarget === first && name)));
      parent.querySelector("button").click();
    }
    return calls;
  });
  assert.deepEqual(result, ["one", "two", "three"]);
});

test("a third language is one file and a line, and falls back to English for the application's text", async (t) => {
  const visitor = await visit(t, { ...DESKTOP, locale: "de-AT" }, "/gallery");
  const { page } = visitor;
  const rewrite = (pattern, source, change) =>
    page.route(pattern, async (route) => {
      const response = await route.fetch({ url: new URL(source, route.request().url()).href });
      await route.fulfill({ response, body: change(await response.text()) });
    });
  const line = 'de: { name: "Deutsch", load: () => import("./de.js") },';
  await rewrite("**/i18n/languages.js", "languages.js", (text) => text.replace("  ru:", `${line} ru:`));
  await rewrite("**/i18n/de.js", "en.js", (text) => text.replace("All the cards", "Alle Karten"));
  await visitor.reads("All the cards", "h1");
  const loaded = [];
  page.on("request", (request) => loaded.push(...(request.url().match(/(?<=i18n\/)\w\w(?=\.js)/) ?? [])));
  await page.reload();
  await visitor.reads("Alle Karten", "h1");
  await visitor.reads("Keima", "#keima h3");
  assert.deepEqual(loaded, ["de"]);

  await visitor.press("language");
  await visitor.press("language-ru");
  await page.locator('html[lang="ru"] h1', { hasText: "Все карты" }).waitFor();
  assert.deepEqual(loaded, ["de", "ru"]);
});
