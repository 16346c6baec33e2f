import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { PHONE, SITE, serverTest, useApp } from "./support/browser.js";

const visit = useApp();

serverTest("the first screen needs under 200 KB, compressed", async (t) => {
  const visitor = await visit(t, PHONE);
  await visitor.button("play").waitFor();
  await visitor.page.waitForLoadState("networkidle");
  const sizes = await visitor.page.evaluate(() =>
    ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type)).map((file) => file.transferSize),
  );
  const total = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${total} bytes in ${sizes.length} requests`);
  assert(sizes.length > 20 && total > 20_000, "the files were fetched, not cached");
  assert(total < 200_000, `${total} bytes`);
});

test("the manifest names icons of the sizes that a home screen needs", async (t) => {
  const { page } = await visit(t, PHONE);
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  const { display, icons } = JSON.parse(data);
  assert.deepEqual([errors, display], [[], "standalone"]);
  const touchIcon = await page.locator('link[rel="apple-touch-icon"]').getAttribute("href");
  const found = await page.evaluate(
    (sources) =>
      Promise.all(
        sources.map(async (src) => {
          const image = Object.assign(new Image(), { src });
          await image.decode();
          return `${image.width}x${image.height}`;
        }),
      ),
    [touchIcon, ...icons.map((icon) => icon.src)],
  );
  assert.deepEqual(found, ["180x180", ...icons.map((icon) => icon.sizes)]);
  assert(found.includes("192x192") && found.includes("512x512"));
});

test("the menu leads to every screen, and each names the tab and takes the focus", async (t) => {
  const visitor = await visit(t, PHONE);
  const { page } = visitor;
  const titles = new Set();
  const paths = [
    "lobby",
    "review",
    "path",
    "puzzles",
    "sets",
    "editor",
    "learn",
    "tutorial",
    "rules",
    "gallery",
    "print",
    "table",
    "decks",
    "data",
    "player",
    "club",
    "",
  ];
  for (const path of paths) {
    await visitor.press("menu");
    await page.locator(`dialog a[href$="/${path}"]`).tap();
    await page.waitForFunction((known) => !["Dango", ...known].includes(document.title), [...titles]);
    await page.locator("main :focus").waitFor({ state: "attached" });
    await page.evaluate(() => dispatchEvent(new Event("prefschange")));
    assert.equal(await page.locator("main :focus").count(), 1, `/${path} keeps the focus when it is drawn again`);
    assert.equal(await page.locator(".failure").count(), 0);
    titles.add(await page.title());
  }
});

serverTest("a link keeps its hash, and a screen that failed to load can be tried again", async (t) => {
  const visitor = await visit(t);
  const { page } = visitor;
  await page.route("**/js/review/page.js", (route) => route.abort(), { times: 1 });
  const link = page.locator('main a[href^="/review"]');
  await link.evaluate((element) => element.setAttribute("href", "/review#top"));
  await link.click();
  await visitor.reads("This screen could not be loaded.", "main");
  await visitor.press("retry");
  await visitor.reads("Drop an SGF", "main");
  assert.equal(page.url(), `${visitor.server.url}/review#top`);
});

test("with reduced motion the loading icon waits a moment, and then stands still", async (t) => {
  const visitor = await visit(t);
  // The delay starts again only if a screen was there before.
  await visitor.button("play").waitFor();
  const opacities = await visitor.page.locator("main").evaluate((main) => {
    main.replaceChildren();
    const [animation] = main.getAnimations({ subtree: true });
    return [100, 400, 800].map((time) => {
      animation.currentTime = time;
      return getComputedStyle(main, "::after").opacity;
    });
  });
  assert.deepEqual(opacities, ["0", "0.6", "0.6"]);
});

test("what an earlier release kept in the browser still opens", async (t) => {
  const visitor = await visit(t);
  const { page, server } = visitor;
  const coached = await server.post("/api/games", { game: "go", color: "b", opponent: { type: "bot", level: 1 } });
  const [muted, joined] = await Promise.all([1, 2].map(() => server.post("/api/games", { game: "go" })));
  // Only the server can make ids and tokens.
  const blanks = { COACHED: coached, MUTED: muted, JOINED: joined };
  const fixture = (await readFile(new URL("fixtures/storage-1.json", import.meta.url), "utf8"))
    .replace(/(\w+)_ID/g, (_, game) => blanks[game].id)
    .replace(/(\w+)_TOKEN/g, (_, game) => blanks[game].seats.b);
  await page.evaluate((kept) => {
    for (const [key, value] of Object.entries(kept)) localStorage.setItem(key, JSON.stringify(value));
  }, JSON.parse(fixture));

  await page.reload();
  await page.locator('html[lang="ru"][data-theme="dark"]').getByLabel("Включить звук").waitFor();
  const listed = page.locator(".game-list a");
  await listed.first().waitFor();
  assert.deepEqual(
    await listed.evaluateAll((links) => links.map((link) => link.href.match(/\/game\/.*/)[0])),
    [muted, coached, joined].map(({ id }) => `/game/${id}`),
  );
  await visitor.press("settings");
  const switches = await page.getByRole("switch").evaluateAll((all) => all.map((one) => one.checked));
  assert.deepEqual(switches, [false, false, true]);
  await visitor.press("close");
  await visitor.press("options-go");
  assert.equal(await page.locator('[name="level"]').inputValue(), "3");
  if (!SITE) {
    await page.getByLabel("По сети").check();
    assert.equal(await page.locator('[name="nickname"]').inputValue(), "Аня");
  }

  await page.goto(`${server.url}/game/${coached.id}`);
  await visitor.reads("Начните возле угла", ".coach");
  await page.goto(`${server.url}/game/${muted.id}`);
  await page.getByPlaceholder("Чат отключён").waitFor();
  await page.goto(`${server.url}/game/${joined.id}`);
  await visitor.reads("Ваш ход");
  await page.goto(`${server.url}/review`);
  await visitor.reads("Мой вариант", ".comment");
  await visitor.button("return").waitFor();
  await visitor.press("discard");
  await visitor.press("yes");
  await visitor.reads("Исходная запись", ".comment");
});
