// The neural network that goes into the site: the file that DANGO_NETWORK names, or else a download.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

/**
 * @param {string} folder Keeps a download for the next build.
 * @returns {Promise<Buffer | null>} Null for a site without a network.
 */
export async function siteNetwork(folder) {
  const { DANGO_NETWORK: named, DANGO_NETWORK_URL: mirror } = process.env;
  if (named) return named === "none" ? null : readFile(named);

  const { file, url, bytes, sha256 } = JSON.parse(await readFile("crates/server/src/network/published.json", "utf8"));
  const isPublished = (/** @type {Buffer} */ found) => createHash("sha256").update(found).digest("hex") === sha256;
  const kept = await readFile(join(folder, file)).catch(() => null);
  if (kept && isPublished(kept)) return kept;

  console.error(`Downloading ${file}`);
  // Unlike Node's own fetch, curl follows the usual settings for proxies.
  const flags = "--fail --location --silent --show-error --connect-timeout 30 --speed-time 30 --url".split(" ");
  let fetched;
  try {
    fetched = execFileSync("curl", [...flags, mirror || url], { maxBuffer: bytes });
  } catch {
    console.error(
      "warning: the network could not be downloaded, so this site has none. DANGO_NETWORK can name its file.",
    );
    return null;
  }
  if (!isPublished(fetched)) throw new Error(`the downloaded ${file} has the wrong checksum`);
  await writeFile(join(folder, file), fetched);
  return fetched;
}
