// The real binary, on loopback, with a database of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const BINARY = process.env.DANGO_BINARY ?? fileURLToPath(new URL("../../../target/release/dango", import.meta.url));

export class Server {
  /** It has no network and downloads none, unless `flags` or `env` say otherwise. */
  static async start(flags = [], env = {}) {
    const server = new Server();
    server.env = { ...process.env, DANGO_NETWORK: "none", ...env };
    server.folder = await mkdtemp(join(tmpdir(), "dango-"));
    server.flags = flags;
    await server.restart();
    return server;
  }

  /** Starts the process, on the port that it had before. */
  async restart() {
    const listen = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const database = `sqlite://${join(this.folder, "games.db")}`;
    const flags = ["--listen", listen, "--database", database, "--bot-pause", "0", "--log", "warn", ...this.flags];
    this.process = spawn(BINARY, ["serve", ...flags], { env: this.env, stdio: ["ignore", "pipe", "inherit"] });
    const failed = once(this.process, "exit").then(([code]) => [`it ended with code ${code}`]);
    const [line] = await Promise.race([once(createInterface(this.process.stdout), "line"), failed]);
    this.url = line.match(/http:\S+/)?.[0];
    if (!this.url) throw new Error(`the server did not start: ${line}`);
  }

  async kill() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  async remove() {
    await this.kill();
    await rm(this.folder, { recursive: true });
  }

  async get(path) {
    return (await this.#ask(path, {})).json();
  }

  async post(path, body, token) {
    return JSON.parse(await this.postForFile(path, body, token));
  }

  async postForFile(path, body, token) {
    const headers = { authorization: `Bearer ${token}` };
    const response = await this.#ask(path, { method: "POST", body: JSON.stringify(body), headers });
    return Buffer.from(await response.arrayBuffer());
  }

  async #ask(path, { headers, ...options }) {
    // No connection is kept, since the server may be killed between two requests.
    const response = await fetch(this.url + path, { ...options, headers: { ...headers, connection: "close" } });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response;
  }
}
