import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { audit } from "../support/audit.js";
import { DESKTOP, PHONE, useApp } from "../support/browser.js";
import { loseTheAnswer, play, say, seatTwo } from "../support/pair.js";
import { pass, takeStep } from "../support/player.js";

const visit = useApp(["--claim-time", "1", "--count-time", "599"]);

const HTML = "<img src=x><b>Аня</b>";

test("two phones and a spectator: a whole Dango game with clocks, a takeback, a lost connection and a dispute", async (t) => {
  const b = await visit(t, PHONE);
  await b.press("invite-dango");
  await b.page.getByLabel("nickname").fill(HTML);
  await b.page.getByLabel("Clock").selectOption("fischer");
  await b.page.getByLabel("Main time").selectOption("3600");
  await b.page.getByLabel("Black").check();
  await b.page.getByLabel("Board").selectOption("9");
  await b.page.getByLabel("Show the game in the lobby").check();
  await b.press("start");
  await b.page.getByRole("img", { name: "QR code" }).waitFor();
  const link = await b.page.getByLabel("The invitation’s link").inputValue();
  await audit(b.page);

  // Looking at an invitation takes no seat.
  const spectator = await visit(t, DESKTOP, new URL(link).pathname);
  await spectator.reads(`${HTML} invites you to play`, "h1");
  const w = await visit(t, PHONE, "/lobby");
  const challenge = w.page.getByRole("link", { name: "Play as White" });
  await challenge.waitFor();
  await audit(w.page);
  await challenge.tap();
  await w.page.getByLabel("nickname").fill("Boris");
  await audit(w.page);
  await w.press("join");
  await b.reads("Boris", ".players");
  await w.reads(HTML, ".players");
  await spectator.reads("You are watching");
  assert.match(await b.page.title(), /^● Your turn/);
  assert.doesNotMatch(await w.page.title(), /Your turn/);

  await say(b, HTML);
  await w.reads(`${HTML}: ${HTML}`, ".chat");
  await w.hears(`${HTML}: ${HTML}`);
  assert.equal(await w.page.locator("main :is(img, b)").count(), 0);
  assert.equal(await spectator.page.locator(".chat").count(), 0);

  const players = { b, w };
  let view = await b.settled();
  const { hash } = view.deal;
  async function playUntil(isTime) {
    while (!isTime()) {
      const mover = players[view.state.turn];
      await mover.settled();
      view = await (view.choices.task && !view.state.card ? pass(mover, view) : takeStep(mover, view));
    }
  }
  const blackHasJustPlaced = () =>
    view.state.turn === "w" && view.log.at(-1).by === "b" && view.log.at(-1).event.verb === "place" && !view.state.card;

  await playUntil(() => view.log.length > 2 && blackHasJustPlaced());
  const [move, { board }] = [view.takeback.can_ask.b, view.state];
  await b.submit("takeback");
  await w.reads(`Your opponent asks to take back move ${move}`);
  await audit(w.page);
  view = await w.submit("grant");
  await b.reads("A move was taken back.", ".banner");
  assert.deepEqual([view.state.turn, view.log.some(({ number }) => number === move)], ["b", false]);
  await b.assertShows(view);
  assert.notDeepEqual(view.state.board, board);

  await w.page.context().setOffline(true);
  await w.reads("No connection");
  await playUntil(() => view.state.turn === "w");
  await w.page.context().setOffline(false);
  await w.settled();
  await w.assertShows(view);
  const running = w.page.locator('[data-color="w"] .clock.running');
  await running.filter({ hasNotText: await running.innerText() }).waitFor();

  await playUntil(() => view.count);
  await Promise.all([b.settled(), w.settled()]);
  const suggested = await b.marks("dead");
  await b.submit("accept");
  await w.reads("Your opponent accepts this count.");
  const [disputed] = await w.stones("b");
  await w.acts(() => w.touch(disputed));
  await w.submit("accept");
  await b.reads("Your opponent changed the dead stones.");
  await b.reads(/the computer counts in \d:\d\d/);
  assert.notDeepEqual(await b.marks("dead"), suggested);
  view = await b.submit("resume");
  await playUntil(() => view.count);
  await Promise.all([b.settled(), w.settled()]);
  await w.submit("accept");
  await b.reads("Your opponent accepts this count.");
  view = await b.submit("accept");

  assert.deepEqual([view.result.reason, view.state.pile], ["count", { b: [], w: [] }]);
  for (const visitor of [b, w, spectator]) {
    await visitor.reads(`wins by ${view.result.margin} point`);
    await visitor.assertShows(view);
  }
  await spectator.press("deal");
  const [shownHash, seed] = await spectator.page.locator(".deal code").allInnerTexts();
  assert.deepEqual([shownHash, createHash("sha256").update(seed).digest("hex")], [hash, hash]);

  await b.submit("rematch");
  await w.reads("Your opponent offers a rematch");
  assert.notEqual((await w.start("rematch")).id, view.id);
  await w.reads("Your turn");
  await b.reads("You", '.player[data-color="w"]');
});

test("a move whose answer is lost counts once, and a socket that died in silence is replaced", async (t) => {
  const lines = [];
  const { b, w } = await seatTwo(visit, t, {}, async (page) => {
    await page.clock.install();
    await page.routeWebSocket(/updates/, (socket) => {
      const line = { isDead: false };
      lines.push(line);
      socket.connectToServer().onMessage((message) => line.isDead || socket.send(message));
    });
  });
  assert.doesNotMatch(b.page.url(), /seat/, "the token leaves the address bar");
  await b.page.getByRole("img", { name: "connected", exact: true }).waitFor();
  for (const line of lines) line.isDead = true;
  await b.page.route("**/actions*", loseTheAnswer, { times: 1 });
  await b.touch("C3");
  await b.press("confirm");
  await b.reads("Your move will be sent");
  await play(w, "E5");

  await b.page.clock.fastForward(30_000);
  const view = await b.settled();
  assert.deepEqual([view.seq, await b.stones("b"), await b.stones("w")], [2, ["C3"], ["E5"]]);
  await b.reads("Your turn");
});

test("a declined takeback keeps the staged reply, chat can be muted, and a game that was left is claimed", async (t) => {
  const { b, w } = await seatTwo(visit, t);
  await play(b, "C3");
  await w.settled();
  await w.touch("E5");
  await b.submit("takeback");
  await w.reads("Black played C3.");
  await w.submit("decline");
  await b.reads("The move stays.", ".banner");
  await w.submit("confirm");
  assert.deepEqual(await w.stones("w"), ["E5"]);

  await w.press("mute-chat");
  await say(b, "Hurry up");
  assert.equal(await w.page.getByText("Hurry up").count(), 0);
  await w.press("mute-chat");
  await w.reads("Hurry up", ".chat");

  await b.page.close();
  await w.reads("Your opponent is not connected.");
  await w.submit("claim");
  await w.reads("White wins: the opponent left");
});

test("byo-yomi counts its periods down, warns, and the flag ends the game", async (t) => {
  const clock = { type: "byoyomi", main: 0, periods: 2, period: 600 };
  const { b, w } = await seatTwo(visit, t, { clock }, (page) => page.clock.install());
  await play(b, "C3");
  await play(w, "E5");
  await b.reads("×2", ".clock.running");
  // With the line down, no word from the server sets the page's time right again.
  await b.page.routeWebSocket(/updates/, () => {});
  await b.page.context().setOffline(true);
  await b.reads("No connection");
  await b.page.clock.fastForward(1_195_000);
  await b.reads(/^0:0\d×[01]$/, ".clock.running.low");
  await b.hears("left.");

  const { id, seats } = await w.server.post("/api/games", { game: "go", clock: { ...clock, periods: 1, period: 1 } });
  for (const [seq, color] of ["b", "w"].entries()) {
    await w.server.post(
      `/api/games/${id}/actions`,
      { seq, action: { type: "play", points: [`C${seq + 1}`] } },
      seats[color],
    );
  }
  await w.page.goto(`${w.server.url}/game/${id}`);
  await w.reads("White wins on time");
});

test("a link is copied without the clipboard API, moves a seat, and can be withdrawn", async (t) => {
  const host = await visit(t);
  const { page } = host;
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await host.press("invite-go");
  await host.press("start");
  await host.press("move-seat");
  await page.locator('dialog [name="copy"]').click();
  await host.reads("Copied.", "dialog");
  const [address, link] = [page.url(), await page.getByLabel("Your private link").inputValue()];
  await page.goto(`${host.server.url}/review`);
  await page.locator("textarea").press("ControlOrMeta+v");
  assert.equal(await page.locator("textarea").inputValue(), link);

  await page.goto(`${address}#seat=0`);
  await host.reads("This private link has no seat", "h1");
  await host.press("retry");
  const phone = await visit(t, PHONE, link.replace(host.server.url, ""));
  await phone.press("withdraw");
  await host.reads("This invitation is no longer open", "h1");
});
