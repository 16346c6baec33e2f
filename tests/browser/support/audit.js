// What every screen owes to everyone.

import assert from "node:assert/strict";
import { AxeBuilder } from "@axe-core/playwright";

/** The themes differ only in colours, so the other rules need to run only once. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** Fails if axe finds a violation in either theme, or if the page is wider than its window. */
export async function audit(page) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-theme="${colorScheme}"]`).waitFor({ state: "attached" });
    const axe = new AxeBuilder({ page }).setLegacyMode();
    const { violations } = await (colorScheme === "dark" ? axe.withRules(COLOUR_RULES) : axe).analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
    assert.deepEqual(found, [], `${page.url()} in the ${colorScheme} theme`);
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.equal(width, page.viewportSize().width, `${page.url()} overflows`);
  const spills = await page
    .locator("dialog")
    .evaluateAll((all) => all.some((one) => one.scrollWidth > one.clientWidth));
  assert(!spills, `a dialog at ${page.url()} overflows`);
}
