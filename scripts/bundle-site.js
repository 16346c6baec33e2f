// The second half of `build-site`: puts the pages and the built WebAssembly modules together.

import { createHash } from "node:crypto";
import { copyFile, cp, mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { basename, join, relative, resolve } from "node:path";
import { build } from "esbuild";
import { siteNetwork } from "./site-network.js";

const [modules, site] = process.argv.slice(2).map((path) => resolve(path));
const STAGE = join(modules, "stage");
const BUILT_NAME = /^(v-[0-9a-f]{12}|network-[0-9a-f]{12}\.bin)$/;
const POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'";
const COMMON = { bundle: true, minify: true, charset: "utf8", target: "es2022", logLevel: "error" };

const network = await checkedNetwork();
await rm(STAGE, { recursive: true, force: true });
await mkdir(STAGE);
for (const folder of ["img", "text"]) await cp(join("web", folder), join(STAGE, folder), { recursive: true });
await Promise.all(["app", "lessons", "paper"].map(bundleWorker));
const template = await readFile("web/index.html", "utf8");
await bundleStyles();
const firstScripts = await bundlePages();

const entries = await readdir(STAGE, { recursive: true, withFileTypes: true });
const files = entries
  .filter((entry) => entry.isFile())
  .map((entry) => relative(STAGE, join(entry.parentPath, entry.name)).replaceAll("\\", "/"))
  .sort();
const version = await versionOf(files);

// Only an earlier build's files are removed, since the folder may hold others.
for (const name of await readdir(site)) if (BUILT_NAME.test(name)) await rm(join(site, name), { recursive: true });
await rename(STAGE, join(site, version)).catch(() => cp(STAGE, join(site, version), { recursive: true }));
if (network) await writeFile(join(site, network.file), network.content);
await writeFile(join(site, "index.html"), page());
await writeFile(join(site, "app.webmanifest"), await manifest());
await build({
  ...COMMON,
  entryPoints: ["site/service-worker.js"],
  outfile: join(site, "service-worker.js"),
  define: { VERSION: JSON.stringify(version), FILES: JSON.stringify(files) },
});
console.log(`The site is in ${site}`);

/** The module reads it once here, so that a file that it can't use stops the build. */
async function checkedNetwork() {
  const content = await siteNetwork(modules);
  if (!content) return null;
  console.log(`The site's network is ${await askApp("network", content)}`);
  // Some hosts would unpack a file whose name ends in .gz.
  return { file: `network-${createHash("sha256").update(content).digest("hex").slice(0, 12)}.bin`, content };
}

/** @param {string} name */
async function bundleWorker(name) {
  await copyFile(join(modules, name, "dango_wasm_bg.wasm"), join(STAGE, `${name}.wasm`));
  await build({
    ...COMMON,
    entryPoints: ["site/worker.js"],
    outfile: join(STAGE, `${name}-worker.js`),
    alias: { "built/bindings": join(modules, name, "dango_wasm.js") },
    define: { MODULE_FILE: JSON.stringify(`${name}.wasm`), SITE_HAS_NETWORK: String(network !== null) },
  });
}

/** Those that every screen needs become one file. */
async function bundleStyles() {
  const imports = [...template.matchAll(/href="\/css\/(.+?)"/g)].map(([, name]) => `@import "./${name}";`);
  const options = { ...COMMON, target: undefined, external: ["*.svg"] };
  const stdin = { contents: imports.join(""), resolveDir: "web/css", loader: /** @type {const} */ ("css") };
  await build({ ...options, stdin, outfile: join(STAGE, "css/first.css") });
  await build({ ...options, entryPoints: ["web/css/*.css"], outdir: join(STAGE, "css") });
}

/**
 * Gives the scripts that the home page needs, so that they can all be asked for at once.
 * Both languages are among them, since the spare one costs less time than asking for the right one later.
 */
async function bundlePages() {
  const made = {
    "built/catalog": `export default ${await askApp("catalog")}`,
    "built/network": `export default ${JSON.stringify(network && { file: network.file, bytes: network.content.length })}`,
    "./faces.js": `export const FACES = ${await readFile("crates/print/src/faces.json", "utf8")}`,
  };
  const { metafile } = await build({
    ...COMMON,
    entryPoints: ["web/js/main.js"],
    outdir: STAGE,
    format: "esm",
    splitting: true,
    metafile: true,
    plugins: [
      {
        name: "site",
        setup(bundler) {
          bundler.onResolve({ filter: /backend\/index\.js$/ }, () => ({ path: resolve("web/js/backend/browser.js") }));
          bundler.onResolve({ filter: /^(built\/(catalog|network)|\.\/faces\.js)$/ }, ({ path }) => ({
            path,
            namespace: "made",
          }));
          bundler.onLoad({ filter: /./, namespace: "made" }, ({ path }) => ({ contents: made[path] }));
        },
      },
    ],
  });
  const { outputs } = metafile;
  const isFirst = (/** @type {string} */ file) =>
    /^web\/js\/(main|home\/page|i18n\/(en|ru))\.js$/.test(outputs[file].entryPoint ?? "");
  const needed = new Set(Object.keys(outputs).filter(isFirst));
  for (const file of needed) {
    for (const { path, kind } of outputs[file].imports) if (kind === "import-statement") needed.add(path);
  }
  return [...needed].map((file) => basename(file));
}

/** @type {(path: string, body?: Uint8Array) => Promise<string>} */
async function askApp(path, body) {
  const source = await readFile(join(modules, "app/dango_wasm.js"));
  const { initSync, answer } = await import(`data:text/javascript;base64,${source.toString("base64")}`);
  initSync({ module: await readFile(join(modules, "app/dango_wasm_bg.wasm")) });
  const request = { method: body ? "POST" : "GET", path, now: 0, seed: Array(32).fill(0), games: {} };
  const result = answer(JSON.stringify(request), body ?? new Uint8Array());
  const text = new TextDecoder().decode(result.body);
  if (JSON.parse(result.reply).is_refusal) throw new Error(`${path}: ${JSON.parse(text).message}`);
  return text;
}

/** @param {string[]} files */
async function versionOf(files) {
  const hash = createHash("sha256").update(template);
  for (const file of files) hash.update(file).update(await readFile(join(STAGE, file)));
  return `v-${hash.digest("hex").slice(0, 12)}`;
}

function page() {
  const head = [
    `<link rel="stylesheet" href="${version}/css/first.css">`,
    ...firstScripts.map((name) => `<link rel="modulepreload" href="${version}/${name}">`),
    `<script type="module" src="${version}/main.js"></script>`,
  ];
  return template
    .replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${POLICY}">\n    <title>`)
    .replace(/ *<link rel="stylesheet".*\n/g, "")
    .replace(/<script .*/, head.join("\n    "))
    .replaceAll('"/img/', `"${version}/img/`)
    .replace('"/app.webmanifest"', '"app.webmanifest"');
}

async function manifest() {
  // Without an id of its own, an installed site is known by its folder.
  const { id: _, icons, ...rest } = JSON.parse(await readFile("web/app.webmanifest", "utf8"));
  const moved = icons.map((icon) => ({ ...icon, src: version + icon.src }));
  return JSON.stringify({ ...rest, start_url: "./", scope: "./", icons: moved }, null, 2);
}
