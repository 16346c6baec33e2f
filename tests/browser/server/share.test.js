import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { useApp } from "../support/browser.js";

const ADDRESS = "http://192.168.1.5:8361";

describe("a server that other devices can reach", () => {
  const visit = useApp(["--public-url", ADDRESS]);

  test("shows its address and a QR code on the home page", async (t) => {
    const { page } = await visit(t);
    await page.locator(".share-panel .qr").waitFor();
    assert.equal(await page.getByLabel("The address for phones").inputValue(), ADDRESS);
  });
});

describe("a server that is not shared", () => {
  const visit = useApp();

  test("shows no address", async (t) => {
    const { page } = await visit(t);
    await page.locator(".share-panel").waitFor({ state: "attached" });
    await page.waitForLoadState("networkidle");
    assert.equal(await page.locator(".share-panel").isVisible(), false);
  });
});
