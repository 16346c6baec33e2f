// Keeps the site for use offline.
//
// All files of a version lie in a folder named after their content, and only the page names that
// folder. So a page of one version can never get a file of another.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Another copy of the site may lie in another folder of the same host. */
const PREFIX = `dango ${scope} `;
const CACHE = PREFIX + VERSION;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || !(origin + pathname).startsWith(scope)) return;
  const isPage = [scope, `${scope}index.html`].includes(origin + pathname);
  // Only by now is the tab that opens this version among the clients.
  if (pathname.endsWith(`/${VERSION}/main.js`)) event.waitUntil(deleteOldVersions());
  const kept = isPage ? caches.match(scope, { cacheName: CACHE }) : caches.match(event.request, { ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});

async function install() {
  const page = await fetch(scope, { cache: "reload" });
  const html = await page.text();
  // In the middle of an upload, or behind a host's cache, the page may still be another version's.
  if (!page.ok || !html.includes(VERSION)) throw new Error("the page is not of this version");
  const cache = await caches.open(CACHE);
  await cache.addAll(["app.webmanifest", ...FILES.map((file) => `${VERSION}/${file}`)]);
  await cache.put(scope, new Response(html, { headers: { "content-type": "text/html; charset=utf-8" } }));
  await worker.skipWaiting();
}

/** A tab of an old version still loads its screens from its cache, so that stays while any other is open. */
async function deleteOldVersions() {
  const tabs = await worker.clients.matchAll({ type: "window" });
  if (tabs.length > 1) return;
  // Caches are listed in the order of their making, and a later one is a version being installed.
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
}

export {};
