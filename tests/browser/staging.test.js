import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useApp } from "./support/browser.js";

const visit = useApp();

test("a shape follows the mouse, and turns and flips by key, wheel and button", async (t) => {
  const visitor = await visit(t);
  const { page } = visitor;
  await visitor.openArranged({ game: "dango", deck: "empty-triangle" }, "empty-triangle");
  await visitor.hover("G7");
  assert.deepEqual(await visitor.marks("ghost"), ["G7", "G8", "H7"]);
  await page.keyboard.press("r");
  assert.deepEqual(await visitor.marks("ghost"), ["G6", "G7", "H7"]);
  await page.keyboard.press("f");
  assert.deepEqual(await visitor.marks("ghost"), ["F7", "G6", "G7"]);
  await page.mouse.wheel(0, 100);
  await page.locator('.mark.ghost[data-at="G8"]').waitFor();
  assert.deepEqual(await visitor.marks("ghost"), ["F7", "G7", "G8"]);

  await visitor.hover("A13");
  assert.deepEqual(await visitor.marks("ghost"), ["A12", "B12", "B13"], "it stays on the board");
  await visitor.touch("C3");
  await visitor.press("turn");
  assert.deepEqual(await visitor.stones("b"), []);
  await visitor.submit("confirm");
  assert.deepEqual(await visitor.stones("b"), ["C3", "C4", "D3"]);
  assert.deepEqual(await visitor.marks("last"), ["C3", "C4", "D3"]);
  await page.locator('.recent-cards [data-card="empty-triangle"]').waitFor();
});

test("without mirror there is no flip", async (t) => {
  const visitor = await visit(t);
  await visitor.openArranged({ game: "dango", deck: "keima", mirror: false }, "keima");
  await visitor.hover("G7");
  const ghost = await visitor.marks("ghost");
  await visitor.page.keyboard.press("f");
  assert.deepEqual([await visitor.marks("ghost"), await visitor.button("flip").count()], [ghost, 0]);
});

test("a shape shows where it can't go and why", async (t) => {
  const visitor = await visit(t);
  await visitor.openArranged({ game: "dango", size: 9, deck: "stretch,place-3" }, "place-3, A2 B2 C1, stretch");
  await visitor.hover("B2");
  assert.deepEqual(await visitor.marks("refused"), ["B2"]);
  await visitor.reads("There is already a stone there.");
  await visitor.touch("A1");
  await visitor.reads("Suicide");
  assert.deepEqual(await visitor.marks("refused"), ["A1", "B1"]);
  assert(await visitor.button("confirm").isDisabled());
});

test("stones that are each suicide can be staged, and their kill is previewed", async (t) => {
  const visitor = await visit(t, PHONE);
  const script =
    "place-3, A3 B3 C3, place-3, A2 B2 C2, place-3, D3 E3 E5, place-3, D2 E2 B1, place-3, A5 B5 C5, place-3, D1 A4 B4, place-3";
  await visitor.openArranged({ game: "dango", size: 5, deck: "place-3", rounds: 4 }, script);
  await visitor.touch("A1", "C1");
  await visitor.reads("No liberty so far");
  await visitor.touch("E1");
  await visitor.reads("This takes 7 stones off the board.");
  assert.equal((await visitor.marks("doomed")).length, 7);
  assert.equal((await visitor.submit("confirm")).state.prisoners.b, 7);
});

test("a finger only stages, can drag the shape, and takes a free stone back with a second tap", async (t) => {
  const visitor = await visit(t, PHONE);
  await visitor.openArranged({ game: "dango", size: 9, deck: "stretch,place-2" }, "stretch");
  const device = await visitor.page.context().newCDPSession(visitor.page);
  for (const [type, vertex] of [["touchStart", "C3"], ["touchMove", "D5"], ["touchMove", "E7"], ["touchEnd"]]) {
    const touchPoints = vertex ? [await visitor.placeOf(vertex)].map(([x, y]) => ({ x, y })) : [];
    await device.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await visitor.page.locator('.mark.staged[data-at="E7"]').waitFor();
  assert.deepEqual([await visitor.marks("staged"), await visitor.stones("b")], [["E7", "F7"], []]);

  await visitor.openArranged({ game: "dango", size: 9, deck: "place-2" }, "place-2");
  await visitor.touch("C3", "G7", "C3");
  assert.deepEqual(await visitor.marks("staged"), ["G7"]);
  await visitor.reads("1 more to go.");
  assert(await visitor.button("confirm").isDisabled());
});

test("a single stone needs confirming by touch but not by mouse, and ko is explained", async (t) => {
  const byTouch = await visit(t, PHONE);
  await byTouch.start("friend-go");
  await byTouch.touch("C3", "D4");
  assert.deepEqual([await byTouch.marks("staged"), (await byTouch.settled()).seq], [["D4"], 0]);

  const byMouse = await visit(t);
  await byMouse.openArranged({ game: "go" }, "A2, B2, J9, C1, H9, A1");
  await byMouse.acts(() => byMouse.touch("B1"));
  assert.deepEqual([await byMouse.marks("barred"), await byMouse.marks("atari")], [["A1"], ["B1"]]);
  await byMouse.touch("A1");
  await byMouse.reads("Ko:");
  assert.equal((await byMouse.settled()).seq, 7);
});

test("a double click draws for one player only, and Enter confirms after a button was clicked", async (t) => {
  const visitor = await visit(t);
  await visitor.openArranged({ game: "dango", size: 9, deck: "keima,keima" }, "keima");
  await visitor.touch("D4");
  await visitor.press("turn");
  const staged = await visitor.marks("staged");
  await visitor.acts(() => visitor.page.keyboard.press("Enter"));
  assert.deepEqual(await visitor.stones("b"), staged);

  await visitor.page.clock.install({ time: 0 });
  await visitor.openArranged({ game: "dango", deck: "miss-turn,miss-turn" });
  await visitor.page.clock.pauseAt(3_600_000);
  const { x, y } = await visitor.button("draw").boundingBox();
  const { seq } = await visitor.acts(() => visitor.page.mouse.click(x + 20, y + 20));
  await visitor.page.mouse.click(x + 20, y + 20);
  assert.equal((await visitor.settled()).seq, seq);
});

test("a move can be made by keys alone", async (t) => {
  const visitor = await visit(t);
  const { keyboard } = visitor.page;
  await visitor.openArranged({ game: "dango", size: 9, deck: "stretch" });
  await visitor.acts(() => keyboard.press("d"));
  await visitor.page.locator(".board").focus();
  for (const key of ["ArrowLeft", "ArrowUp", "r", " "]) await keyboard.press(key);
  await visitor.acts(() => keyboard.press("Enter"));
  assert.deepEqual(await visitor.stones("b"), ["D5", "D6"]);
});

test("dots show where a shape can go only when there is little room for it", async (t) => {
  const visitor = await visit(t);
  // Two squares leave a third only the columns D and E.
  const script = "dango, B1 B2 C1 C2, dango, B4 B5 C4 C5, dango";
  await visitor.openArranged({ game: "dango", size: 5, deck: "dango,dango" }, script);
  await visitor.press("find");
  await visitor.page.locator(".mark.staged").first().waitFor();
  assert.deepEqual(await visitor.marks("room"), []);

  await visitor.openArranged({ game: "dango", size: 5, deck: "dango,dango" }, `${script}, D1 D2 E1 E2, dango`);
  await visitor.page.locator(".mark.room").first().waitFor();
  assert.deepEqual(await visitor.marks("room"), ["D3", "D4", "D5", "E3", "E4", "E5"]);
});
