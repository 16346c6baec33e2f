// Opening a record in the review, and analysing, editing and saving it.

import { readFile } from "node:fs/promises";
import { SITE } from "./browser.js";

export async function drop(page, bytes) {
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], "game.sgf"));
      return data;
    },
    [...Buffer.from(bytes)],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

/** The visitor is at the home page. */
export async function openReview(visitor, record) {
  await visitor.button("pick-go").waitFor();
  await drop(visitor.page, record);
  await visitor.page.locator(".review").waitFor();
  return visitor;
}

export async function analyse(visitor) {
  await visitor.press("analyse");
  // The site loads its network meanwhile, and then begins anew.
  const analysis = SITE ? ".analysis:not(:has(network-offer progress))" : ".analysis";
  await visitor.page
    .locator(`${analysis} .report progress[value="1"]`)
    .waitFor({ state: "attached", timeout: 300_000 });
}

export async function download(visitor, name) {
  const [file] = await Promise.all([visitor.page.waitForEvent("download"), visitor.press(name)]);
  return readFile(await file.path(), "utf8");
}

export async function savedRecord(visitor) {
  return (await download(visitor, "save-record")).replace(/\n/g, "");
}

export async function comment(visitor, text) {
  await visitor.press("comment");
  await visitor.page.getByLabel("On this position").fill(text);
  await visitor.press("save");
  await visitor.page.locator("dialog").waitFor({ state: "detached" });
}
