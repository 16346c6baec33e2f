// Two people in one game, each on a phone.

import { PHONE } from "./browser.js";

/** A game of Go, which each opens by their private link. `prepare` gets Black's page first. */
export async function seatTwo(visit, t, settings = {}, prepare = () => {}) {
  const [b, w] = await Promise.all([visit(t, PHONE, null), visit(t, PHONE, null)]);
  const { id, seats } = await b.server.post("/api/games", { game: "go", size: 7, ...settings });
  await prepare(b.page);
  for (const [color, player] of Object.entries({ b, w })) {
    await player.page.goto(`${player.server.url}/game/${id}#seat=${seats[color]}`);
    await player.page.locator(".game").waitFor();
  }
  return { b, w };
}

export async function play(player, vertex) {
  await player.settled();
  await player.touch(vertex);
  return player.submit("confirm");
}

export async function say(player, text) {
  await player.page.getByLabel("Write to your opponent").fill(text);
  await player.press("send");
  await player.reads(text, ".chat");
}

/** For `page.route`: the server gets the request, and the page no answer. */
export async function loseTheAnswer(route) {
  await route.fetch();
  await route.abort();
}
