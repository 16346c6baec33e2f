// Two people asking things of each other, leaving, and losing the connection.

import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "../support/audit.js";
import { PHONE, useApp } from "../support/browser.js";
import { loseTheAnswer, play, say, seatTwo } from "../support/pair.js";

const visit = useApp(["--claim-time", "1"]);

async function invite(t) {
  const host = await visit(t, PHONE);
  await host.press("invite-go");
  await host.page.getByLabel("Black").check();
  await host.press("start");
  await host.reads("If you are away for 1 s on your turn", ".terms");
  return { host, path: new URL(host.page.url()).pathname };
}

const goHome = (player) => player.page.goto(player.server.url);

test("a guest whose host never came can only annul the game, and the host invites again", async (t) => {
  const { host, path } = await invite(t);
  await goHome(host);
  const guest = await visit(t, PHONE, path);
  await guest.press("join");
  await guest.reads("Annul the game");
  await guest.submit("claim");
  await guest.reads("nobody wins");
  await audit(guest.page);

  await host.page.getByRole("link", { name: "The game was annulled" }).tap();
  await host.press("rematch");
  await host.reads("Send this link to a friend", "h1");
  await guest.press("join");
  await host.reads("Your turn");
});

test("the second to accept an invitation is told why they only watch", async (t) => {
  const { path } = await invite(t);
  const late = await visit(t, PHONE, null);
  await late.page.routeWebSocket(/updates/, () => {});
  await late.page.goto(late.server.url + path);
  await late.button("join").waitFor();
  await late.server.post(`/api/games/${path.split("/").pop()}/join`, {});
  await late.press("join");
  await late.reads("Someone else accepted the invitation first.");
});

test("the list tells of a takeback and a rematch, and a game can be removed from it", async (t) => {
  const { b, w } = await seatTwo(visit, t);
  await play(b, "C3");
  await play(w, "E5");
  const address = b.page.url();
  await goHome(w);
  await b.settled();
  await b.submit("takeback");
  await w.reads("Your opponent asks to take a move back", ".game-list");
  await w.page.goto(address);
  await w.submit("decline");
  await b.reads("Your opponent declined. You can ask again after the next move.");

  await b.press("resign");
  await b.submit("yes");
  await b.submit("rematch");
  await w.settled();
  await w.submit("decline-rematch");
  await b.reads("Your opponent declined the rematch.");
  await b.submit("rematch");
  await goHome(b);
  await b.reads("You offered a rematch", ".game-list");
  await w.start("rematch");
  await b.reads("Your opponent’s turn", ".game-list");
  await audit(b.page);

  const games = b.page.locator(".game-list li");
  await games.filter({ hasText: "resignation" }).getByLabel("Remove from the list").tap();
  await b.press("yes");
  await b.page.reload();
  await b.reads("Your opponent’s turn", ".game-list");
  assert.equal(await games.count(), 1);
});

test("a double tap on Take back asks, and does not withdraw", async (t) => {
  const { b, w } = await seatTwo(visit, t, {}, (page) => page.clock.install());
  await play(b, "C3");
  await b.page.clock.pauseAt(Date.now() + 5000);
  await b.button("takeback").scrollIntoViewIfNeeded();
  await b.button("takeback").tap();
  await b.reads("You asked to take back move 1.");
  const { x, y, width, height } = await b.button("takeback").boundingBox();
  await b.page.touchscreen.tap(x + width / 2, y + height / 2);
  await say(b, "Sorry");
  await w.reads("Sorry", ".chat");
  assert.equal((await b.server.get(b.api)).takeback.request.by, "b");
});

test("a move made offline survives a touch, and the deadline shows meanwhile", async (t) => {
  const { b, w } = await seatTwo(visit, t);
  await play(b, "C3");
  await play(w, "E5");
  await b.settled();
  await b.page.context().setOffline(true);
  await b.reads("your opponent may claim the win");
  await b.touch("D4");
  await b.press("confirm");
  await b.reads("Your move will be sent");
  await b.touch("D4", "F2");
  await b.acts(() => b.page.context().setOffline(false));
  assert.deepEqual(await b.stones("b"), ["C3", "D4"]);
});

test("a line of chat is posted once however often it is sent, and can be erased", async (t) => {
  let isMute = false;
  const { b, w } = await seatTwo(visit, t, {}, (page) =>
    page.routeWebSocket(/updates/, (socket) => {
      socket.connectToServer().onMessage((message) => isMute || socket.send(message));
    }),
  );
  await say(w, "Hello");
  isMute = true;
  await b.page.route("**/chat", loseTheAnswer, { times: 1 });
  await b.page.getByLabel("Write to your opponent").fill("Good luck");
  await b.press("send");
  await b.reads("not answering", ".chat");
  await say(b, "Good luck");
  await say(b, "Done");
  await w.reads("Done", ".chat");
  assert.equal(await w.page.locator(".chat").getByText("Good luck").count(), 1);

  isMute = false;
  await b.page.context().setOffline(true);
  await b.page.getByLabel("Write to your opponent").fill("Lost");
  await b.press("send");
  await b.reads("not answering", ".chat");
  await b.page.context().setOffline(false);
  await b.page.locator(".chat").getByText("not answering").waitFor({ state: "detached" });

  await b.press("erase-chat");
  await b.press("yes");
  await w.page.locator(".chat").getByText("Good luck").waitFor({ state: "detached" });
  assert.deepEqual(await w.page.locator(".chat li").allInnerTexts(), ["You: Hello"]);
});

test("the owner takes a seat back from another device, even if the answer is lost", async (t) => {
  const { b, w } = await seatTwo(visit, t);
  await b.press("share");
  await b.press("move-seat");
  const link = await b.page.getByLabel("Your private link").inputValue();
  const path = link.replace(b.server.url, "");
  const tablet = await visit(t, PHONE, path);
  await play(tablet, "C3");
  await tablet.press("share");
  await tablet.press("move-seat");
  await tablet.reads("Only the device that made the link", "dialog");

  await b.page.route("**/take-back", loseTheAnswer, { times: 1 });
  await b.press("take-seat-back");
  await tablet.reads("The seat was taken back on another device.");
  await b.reads("not answering", "dialog");
  await b.press("close");
  await play(w, "E5");
  await b.page.locator(".presence.here").waitFor();
  await play(b, "D4");
  await (await visit(t, PHONE, path)).reads("This private link has no seat", "h1");

  await b.press("share");
  await b.press("move-seat");
  await b.press("take-seat-back");
  await b.reads("The old link no longer works", "dialog");
});
