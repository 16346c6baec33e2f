// Players and clubs that are made through the API, and the ways in which a page gets to them.

import { setTimeout } from "node:timers/promises";

/** A device of a player that is no browser. */
export class Player {
  constructor(server, device, member) {
    Object.assign(this, { server, ...device, member });
  }

  static async named(server, name) {
    return new Player(server, await server.post("/api/players", { name }));
  }

  static async withCard(server, { code, member }) {
    return new Player(server, await server.post("/api/players/sign-in", { code }), member);
  }

  /** With a body it is a POST. */
  async ask(path, body, seatToken) {
    const headers = { "dango-player": this.token, ...(seatToken && { authorization: `Bearer ${seatToken}` }) };
    const options = { method: body ? "POST" : "GET", body: JSON.stringify(body), headers };
    const response = await fetch(`${this.server.url}/api/${path}`, options);
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.json();
  }

  /** What the server has of their storage. */
  async storage() {
    const { items } = await this.ask("me/items");
    return Object.fromEntries(items.filter(({ value }) => value).map(({ key, value }) => [key, JSON.parse(value)]));
  }

  async store(storage) {
    const items = Object.entries(storage).map(([key, value]) => ({ key, value: JSON.stringify(value) }));
    await this.ask("me/items", { revision: (await this.ask("me/items")).revision, items });
  }

  /** Takes an action in a club's game. */
  async act(game, action) {
    const [{ seats }, { seq }] = [await this.ask(`games/${game}/club`), await this.ask(`games/${game}`)];
    return this.ask(`games/${game}/actions`, { seq, action }, seats.b ?? seats.w);
  }
}

/** A club whose pupils have not used their cards. A name may be followed by a strength, as in `Аня/5k`. */
export async function makeClub(server, names) {
  const teacher = await Player.named(server, "Мария Петровна");
  const { id } = await teacher.ask("clubs", { name: "Школа 57" });
  const listed = names.map((entry) => entry.split("/")).map(([name, strength]) => ({ name, strength }));
  const cards = await teacher.ask(`clubs/${id}/members`, { names: listed });
  return { teacher, cards, path: `/club/${id}`, api: `clubs/${id}` };
}

/** Opens a card's link, as a camera would, and waits for the screen that follows. */
export async function scan(visitor, { code }) {
  await visitor.page.goto(`${visitor.server.url}/player#key=${code}`);
  await visitor.page.locator(".tabs, .home-start").waitFor();
}

/** Does something that makes the page load again. */
export async function reloading(visitor, doing) {
  await Promise.all([visitor.page.waitForEvent("load"), doing()]);
  await visitor.page.locator("main h1").waitFor({ state: "attached" });
}

/** Reads or writes a key as the pages do, for whoever is at the device. */
export const stored = ({ page }, key) => page.evaluate(async (key) => (await import("/js/storage.js")).read(key), key);
export const store = ({ page }, storage) =>
  page.evaluate(async (storage) => {
    const { write } = await import("/js/storage.js");
    for (const [key, value] of Object.entries(storage)) write(key, value);
  }, storage);

/** Asks until the answer is truthy. The limit only keeps a broken test from hanging. */
export async function eventually(ask) {
  for (let tries = 0; tries < 1200; tries++) {
    const answer = await ask();
    if (answer) return answer;
    await setTimeout(50);
  }
  throw new Error(`it never happened: ${ask}`);
}
