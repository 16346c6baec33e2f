// KataGo's networks, which `scripts/test` installs.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

const CACHE = process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache");
const FOLDER = join(CACHE, "dango/katago/etc/conda/test-files/katago/0/cpp/tests/models");

export const SMALL_NETWORK = join(FOLDER, "g170-b6c96-s175395328-d26788732.bin.gz");
export const PUBLISHED_NETWORK = join(FOLDER, "g170e-b10c128-s1141046784-d204142634.bin.gz");

/** Options for a test that needs them. CI may not skip it. */
export const NEEDS_NETWORKS = { skip: !existsSync(FOLDER) && !process.env.CI && "KataGo's networks are missing" };
