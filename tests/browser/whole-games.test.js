import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, SITE, useApp } from "./support/browser.js";
import { playToTheCount } from "./support/player.js";

const visit = useApp();

/** Accepts the count, and checks that the sum on the screen adds up to the announced result. */
async function acceptAndCheckTheSum(visitor, komi) {
  const view = await visitor.submit("accept");
  await visitor.assertShows(view);
  const rows = await visitor.page
    .locator(".count :is(tbody, tfoot) tr")
    .evaluateAll((all) =>
      all.map((row) => [...row.cells].slice(1).map((cell) => Number(cell.textContent.replace(",", ".")) || 0)),
    );
  const [territory, prisoners, komiRow, total] = rows;
  assert.deepEqual(komiRow, [0, komi]);
  for (const side of [0, 1]) assert.equal(territory[side] + prisoners[side] + komiRow[side], total[side]);
  assert.equal((await visitor.marks("territory")).length, territory[0] + territory[1]);
  assert.equal(view.result.text, `${total[0] > total[1] ? "B" : "W"}+${Math.abs(total[0] - total[1])}`);
  return view;
}

function cardsDrawn({ log }, color) {
  const draws = log.filter(({ by, card, event }) => by === color && card && event.type !== "block");
  return draws.length + draws.filter((entry) => entry.doubling).length;
}

test("Dango on 13×13 against the bot, from the first card to the count, through a reload and a server kill", async (t) => {
  const visitor = await visit(t);
  const { page, server } = visitor;
  const { setup } = await visitor.start("play-dango");
  const mishaps = [];

  await playToTheCount(visitor, {
    ordinaryMoves: 6,
    async afterStep(steps, view) {
      // After a Double the page draws by itself, so only a drawn card is sure to stay as it is.
      if (!view.state.card || steps < 10 + 15 * mishaps.length || mishaps.length === 2) return;
      if (mishaps.push(steps) === 1 || SITE) {
        await page.reload();
      } else {
        await server.kill();
        await visitor.reads("No connection");
        await server.restart();
        await page.locator("main").getByText("No connection").waitFor({ state: "detached" });
      }
      assert.deepEqual(await visitor.settled(), view);
      await visitor.assertShows(view);
    },
  });

  const view = await acceptAndCheckTheSum(visitor, setup.komi);
  assert.equal(mishaps.length, 2);
  assert.deepEqual([view.setup.size, cardsDrawn(view, "b"), cardsDrawn(view, "w")], [13, 36, 36]);
  await visitor.reads(`wins by ${view.result.margin} point`);
  await visitor.reads("Black has no cards left, and plays ordinary Go from here.", ".log");
});

test("Go on 9×9 against the bot, to the count and a rematch", async (t) => {
  const visitor = await visit(t);
  await visitor.page.evaluate(() => localStorage.setItem("dango.prefs", '{"level": 1}'));
  await visitor.page.reload();
  await visitor.start("play-go");
  await playToTheCount(visitor, { ordinaryMoves: 15 });
  const view = await acceptAndCheckTheSum(visitor, 6.5);
  assert.deepEqual([view.setup.size, view.deck], [9, null]);

  const rematch = await visitor.start("rematch");
  assert.deepEqual(rematch.setup, { ...view.setup, computer: "b" });
  assert.equal((await visitor.stones("b")).length, 1);
});

test("two players at one phone play Dango by touch, in Russian", async (t) => {
  const visitor = await visit(t, { ...PHONE, locale: "ru-RU" });
  await visitor.start("friend-dango");
  await playToTheCount(visitor, { ordinaryMoves: 4, afterStep: () => visitor.assertFitsWidth() });
  const view = await acceptAndCheckTheSum(visitor, 10.5);
  assert.deepEqual([cardsDrawn(view, "b"), cardsDrawn(view, "w")], [36, 36]);
  await visitor.reads("выиграли");
  await visitor.assertFitsWidth();
  const words = (await visitor.page.locator("main").innerText()).replace(view.deal.hash.slice(0, 8), "");
  assert.doesNotMatch(words, /[a-z]{2}/, "no English word is left");
});
