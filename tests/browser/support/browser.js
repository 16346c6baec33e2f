// Real Chromium, and a back end, for the tests of one file. With DANGO_SITE naming a built site, that
// is the back end, and otherwise a server.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { hurryCards } from "./home.js";
import { Server } from "./server.js";
import { Host, SiteClient, skipBotPauses } from "./site.js";
import { Visitor } from "./visitor.js";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const SITE = process.env.DANGO_SITE;
/** A test that needs a server, in a file whose other tests run against both back ends. */
export const serverTest = SITE ? () => {} : test;

export function launchChromium() {
  // The headless shell opens a profile several times faster, having no window around the page.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const onPath = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert(executablePath, "Chromium is not on PATH; install it, or set CHROMIUM to its path");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * Gives a function that opens a new browser profile for a test, at a path unless that is null, and
 * fails the test if its page misbehaves.
 */
export function useApp(serverFlags, serverEnv) {
  let browser;
  let server;
  before(async () => {
    server = await (SITE ? Host.start(SITE) : Server.start(serverFlags, serverEnv));
    browser = await launchChromium();
  });
  after(() => Promise.all([browser?.close(), server?.remove()]));

  return async (test, device = DESKTOP, path = "/") => {
    // Only the tests of use offline need every file fetched.
    const context = await browser.newContext({
      locale: "en-GB",
      reducedMotion: "reduce",
      serviceWorkers: "block",
      ...device,
    });
    await context.addInitScript(hurryCards);
    if (SITE) await context.addInitScript(skipBotPauses);
    const page = await context.newPage();
    const faults = [];
    const isOwn = (url) => new URL(url).origin === new URL(server.url).origin;
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
    page.on("request", (request) => isOwn(request.url()) || faults.push(`loaded ${request.url()}`));
    test.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    if (path) await page.goto(server.url + path);
    return new Visitor(page, SITE ? new SiteClient(server, context) : server, Boolean(device.hasTouch));
  };
}
