// Prints the licence texts of the crates that go into the binary, for a release's archive.
// Arguments go to `cargo tree`, to choose another package.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @param {string} words */
const cargo = (words) => execFileSync("cargo", words.split(" "), { encoding: "utf8", maxBuffer: 1 << 28 });

const tree = cargo(
  ["tree --locked --edges normal,no-proc-macro --prefix none --format {p}", ...process.argv.slice(2)].join(" "),
);
const linked = new Set(tree.split(/\r?\n/).map((line) => line.split(" ", 2).join(" ")));

/** @type {Map<string, string[]>} */
const cratesByText = new Map();
for (const crate of JSON.parse(cargo("metadata --locked --format-version 1")).packages) {
  const name = `${crate.name} v${crate.version}`;
  if (!crate.source || !linked.has(name)) continue;
  const folder = dirname(crate.manifest_path);
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    (file) => file.isFile() && /^(licen[cs]e|copying|copyright|notice)/i.test(file.name),
  );
  const texts = files.map((file) => readFileSync(join(folder, file.name), "utf8").trim());
  if (texts.length === 0) texts.push(`Licensed under ${crate.license}.`);
  const credit = `${name} ${crate.repository ?? ""}`;
  for (const text of texts) cratesByText.set(text, [...(cratesByText.get(text) ?? []), credit]);
}
for (const [text, crates] of cratesByText) console.log(`${"=".repeat(80)}\n${crates.join("\n")}\n\n${text}\n`);
