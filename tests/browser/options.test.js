import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, useApp } from "./support/browser.js";

const visit = useApp();

test("komi follows the board, the rule set and the handicap, and the measured one is a tap away", async (t) => {
  const visitor = await visit(t, PHONE);
  const { page } = visitor;
  const komi = () => page.locator('input[name="komi"]').inputValue();
  const choose = (name, value) => page.locator(`select[name="${name}"]`).selectOption(value);
  await visitor.press("options-dango");
  await choose("level", "1");
  assert.equal(await komi(), "10.5");
  assert.equal(await page.locator('option[value="light"]').textContent(), "Light (36)");
  await visitor.press("fair-komi");
  assert.equal(await komi(), "4.5");
  await choose("size", "9");
  assert.deepEqual([await komi(), await visitor.button("fair-komi").count()], ["1.5", 0]);
  await page.getByLabel("Go", { exact: true }).check();
  await choose("rules", "chinese");
  assert.equal(await komi(), "7.5");

  await page.locator('input[name="komi"]').fill("3");
  await choose("handicap", "4");
  assert.equal(await page.getByLabel("By nigiri").count(), 0);
  const { setup } = await visitor.start("start");
  assert.deepEqual([setup.komi, setup.handicap, setup.computer], [0.5, 4, "w"]);
});

test("in the count, the header's prisoners are those of the table", async (t) => {
  const visitor = await visit(t);
  const walls = [1, 2, 3, 4, 5, 6, 7].map((row) => `D${row}, E${row}`).join(", ");
  await visitor.openArranged({ game: "go", size: 7 }, `${walls}, pass, C7, pass, C6, pass, pass`);
  await visitor.reads("Prisoners: 2", '.player[data-color="b"]');
});

test("Start stays where it is when the terms, other fields or a refusal come", async (t) => {
  for (const device of [PHONE, DESKTOP]) {
    const visitor = await visit(t, device);
    const { page } = visitor;
    // The box is measured in the very task that opens the dialog, before any answer can have come.
    const first = await visitor.button("options").evaluate((options) => {
      options.click();
      const { x, y, width, height } = document.querySelector('[name="start"]').getBoundingClientRect();
      return { x, y, width, height };
    });
    const assertStill = async () => assert.deepEqual(await visitor.button("start").boundingBox(), first);
    await page.locator("dialog .terms").waitFor();
    await assertStill();
    await page.getByLabel("One screen").check();
    await page.getByLabel("Komi").fill("six");
    await assertStill();
    await visitor.press("start");
    await visitor.reads("Komi must be a number", "dialog");
    await assertStill();
  }
});
