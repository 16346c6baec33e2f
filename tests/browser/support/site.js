// The static site, in a folder of a host that does nothing but give files.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const FOLDER = "/some/folder/";
/** Nothing for .wasm, which not every host knows. */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const CLIENT = new URL("../../../web/js/backend/app-worker.js", import.meta.url);

export class Host {
  /** @param {string} site The folder that `scripts/build-site` wrote. It may be changed while the host runs. */
  static async start(site) {
    const host = Object.assign(new Host(), { site, packed: new Map(), sent: [] });
    host.server = createServer((request, response) => host.#answer(request, response));
    await once(host.server.listen(0, "127.0.0.1"), "listening");
    host.origin = `http://127.0.0.1:${host.server.address().port}`;
    /** A screen's path can be added to it, as to a server's. */
    host.url = `${host.origin}${FOLDER}?`;
    return host;
  }

  async remove() {
    this.server.closeAllConnections();
    await new Promise((resolve) => this.server.close(resolve));
  }

  async #answer(request, response) {
    const { pathname } = new URL(request.url, this.origin);
    if (pathname === "/client") return response.setHeader("content-type", "text/html").end("<!doctype html>");
    const name = pathname.startsWith(FOLDER) ? pathname.slice(FOLDER.length) || "index.html" : "no such file";
    const file = pathname === "/client.js" ? CLIENT : join(this.site, name);
    try {
      if (!this.packed.has(file)) this.packed.set(file, gzipSync(await readFile(file)));
    } catch {
      return response.writeHead(404).end();
    }
    const type = TYPES[extname(String(file))] ?? "application/octet-stream";
    this.sent.push({ name, bytes: this.packed.get(file).length });
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip", "cache-control": "max-age=600" });
    response.end(this.packed.get(file));
  }
}

/** Asks the application as a test asks a server: from another tab of the same browser, with its own Worker. */
export class SiteClient {
  #tab;

  constructor(host, context) {
    Object.assign(this, { host, context, url: host.url });
  }

  async get(path) {
    return JSON.parse(await this.#ask(path, {}));
  }

  async post(path, body, token) {
    return JSON.parse(await this.postForFile(path, body, token));
  }

  postForFile(path, body, token) {
    return this.#ask(path, { body: JSON.stringify(body), token });
  }

  /** Another tab, with a Worker of its own. */
  sibling() {
    return new SiteClient(this.host, this.context);
  }

  async #ask(path, call) {
    this.#tab ??= this.#open();
    const { isRefusal, bytes } = await (await this.#tab).evaluate(
      async ([path, call]) => {
        const worker = path === "print" ? "paper" : /^(lessons|puzzles)/.test(path) ? "lessons" : "app";
        const { isRefusal, body } = await globalThis.workers[worker].ask(path, call);
        return { isRefusal, bytes: await new Response(body).bytes() };
      },
      [path.replace("/api/", ""), call],
    );
    if (isRefusal) throw new Error(`${path}: ${Buffer.from(bytes)}`);
    return Buffer.from(bytes);
  }

  async #open() {
    const [version] = (await readFile(join(this.host.site, "index.html"), "utf8")).match(/v-\w{12}/);
    const tab = await this.context.newPage();
    await tab.goto(`${this.host.origin}/client`);
    await tab.evaluate(async (folder) => {
      const { AppWorker } = await import("/client.js");
      globalThis.workers = {
        app: new AppWorker(`${folder}/app-worker.js`),
        lessons: new AppWorker(`${folder}/lessons-worker.js`),
        paper: new AppWorker(`${folder}/paper-worker.js`),
      };
    }, `${FOLDER}${version}`);
    return tab;
  }
}

/** As `--bot-pause 0` does for a server. It runs in the page. */
export function skipBotPauses() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (job) {
    postMessage.call(this, { ...job, notBefore: undefined });
  };
}
