// A person at the page. They act only by clicking or tapping; the API is read to choose where.

import assert from "node:assert/strict";
import { audit } from "./audit.js";
import { HOME_SHORTCUT, takeShortcut } from "./home.js";

const COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
/** The bit of `compareDocumentPosition` for an element that comes earlier. */
const PRECEDES = 2;

export class Visitor {
  constructor(page, server, hasTouch) {
    Object.assign(this, { page, server, hasTouch, confirmsStones: hasTouch });
  }

  get api() {
    return `/api/games/${this.page.url().split("/").pop()}`;
  }

  button(name) {
    return this.page.locator(`button[name="${name}"]`);
  }

  press(name) {
    return HOME_SHORTCUT.test(name) ? takeShortcut(this, name) : this.activate(name);
  }

  /** The pause against double clicks has tests of its own; waiting it out would double a game's time. */
  async activate(name) {
    await this.page.evaluate(() => document.querySelector(".resting")?.classList.remove("resting"));
    return this.hasTouch ? this.button(name).tap() : this.button(name).click();
  }

  /** Presses a button that leads to a game. */
  async start(name) {
    const before = this.page.url();
    await this.press(name);
    await this.page.waitForURL((url) => url.href !== before);
    return this.settled();
  }

  /** The game, once the page shows the same as the server and the computer has moved. */
  async settled() {
    for (;;) {
      const view = await this.server.get(this.api);
      const isComputersTurn = view.choices && view.state.turn === view.setup.computer;
      await this.#shows(view.seq + (isComputersTurn ? 1 : 0));
      if (!isComputersTurn) return view;
    }
  }

  /** Does something that must be accepted as an action. */
  async acts(doing) {
    const seq = Number(await this.page.locator(".game").getAttribute("data-seq"));
    await doing();
    await this.#shows(seq + 1);
    return this.settled();
  }

  submit(name) {
    return this.acts(() => this.press(name));
  }

  async placeOf(vertex) {
    const grid = this.page.locator(".board-place .grid rect");
    await this.page.locator(".board-place .board").scrollIntoViewIfNeeded();
    return grid.evaluate(
      (rect, [column, row]) => {
        document.querySelector(".resting")?.classList.remove("resting");
        const { x, y } = new DOMPoint(column, rect.width.baseVal.value + 1 - row).matrixTransform(rect.getScreenCTM());
        return [x, y];
      },
      [COLUMNS.indexOf(vertex[0]), Number(vertex.slice(1))],
    );
  }

  async touch(...vertices) {
    for (const vertex of vertices) {
      const place = await this.placeOf(vertex);
      await (this.hasTouch ? this.page.touchscreen.tap(...place) : this.page.mouse.click(...place));
    }
  }

  async hover(vertex) {
    await this.page.mouse.move(...(await this.placeOf(vertex)));
  }

  /** Presses Tab until the focus is on this element. */
  async tabTo(selector) {
    const target = this.page.locator(selector).first();
    await target.waitFor();
    for (let presses = 0; presses < 200; presses++) {
      const side = await target.evaluate((element) => document.activeElement.compareDocumentPosition(element));
      if (side === 0) return;
      await this.page.keyboard.press(side & PRECEDES ? "Shift+Tab" : "Tab");
    }
    assert.fail(`Tab does not reach ${selector}`);
  }

  /** Brings the board's cursor to a point by keys. */
  async arrowTo(vertex) {
    await this.tabTo('.board[role="grid"]');
    const from = await this.page.locator(".board:focus .cursor").getAttribute("data-at");
    const right = COLUMNS.indexOf(vertex[0]) - COLUMNS.indexOf(from[0]);
    const up = Number(vertex.slice(1)) - Number(from.slice(1));
    for (let step = 0; step < Math.abs(right); step++)
      await this.page.keyboard.press(right > 0 ? "ArrowRight" : "ArrowLeft");
    for (let step = 0; step < Math.abs(up); step++) await this.page.keyboard.press(up > 0 ? "ArrowUp" : "ArrowDown");
  }

  /** Waits until a screen reader has been told this. */
  hears(text) {
    return this.reads(text, ".speech");
  }

  /** The points that show a kind of mark, sorted. */
  marks(kind) {
    return this.#points(`.mark.${kind}`);
  }

  stones(color) {
    return this.#points(`.stone[data-color="${color}"]`);
  }

  async reads(text, where = ".prompt") {
    await this.page.locator(where).filter({ hasText: text }).waitFor();
  }

  async assertShows({ state: { board } }) {
    for (const [color, mark] of Object.entries({ b: "X", w: "O" })) {
      const stones = board.flatMap((row, y) =>
        [...row].flatMap((found, x) => (found === mark ? `${COLUMNS[x]}${board.length - y}` : [])),
      );
      assert.deepEqual(await this.stones(color), stones.sort());
    }
  }

  /** Opens the dialog of this button, audits it and closes it. */
  async auditDialog(name) {
    await this.press(name);
    await this.page.locator("dialog").waitFor();
    await audit(this.page);
    await this.press("close");
  }

  async assertFitsWidth() {
    const overflow = await this.page.evaluate(() => document.documentElement.scrollWidth);
    assert.equal(overflow, this.page.viewportSize().width);
  }

  /**
   * Opens a game that the API has brought to a position. The script is like "keima, C3 E4, pass, free";
   * since the server deals, games are made until one has the cards in the script's order.
   */
  async openArranged(settings, script = "") {
    for (let attempt = 0; attempt < 2000; attempt++) {
      const game = await this.server.post("/api/games", { opponent: { type: "same-screen" }, ...settings });
      if (!(await this.#follows(game, script))) continue;
      await this.page.evaluate(
        ({ id, seats }) => localStorage.setItem(`dango.game.${id}`, JSON.stringify({ seats })),
        game,
      );
      await this.page.goto(`${this.server.url}/game/${game.id}`);
      return this.settled();
    }
    throw new Error(`no deal went like "${script}"`);
  }

  async #follows({ id, seats }, script) {
    let view = await this.server.get(`/api/games/${id}`);
    for (const step of script.split(/,\s*/).filter(Boolean)) {
      const { turn, pile } = view.state;
      const isCard = pile[turn].includes(step);
      const play = { type: "play", points: step === "pass" ? [] : step.split(" ") };
      const action = isCard ? { type: "draw" } : step === "free" ? { type: "free" } : play;
      view = await this.server.post(`/api/games/${id}/actions`, { seq: view.seq, action }, seats[turn]);
      const drawn =
        view.state.card ?? (view.state.doubled ? "double" : view.log.findLast((entry) => entry.number)?.card);
      if (isCard && drawn !== step) return false;
    }
    return true;
  }

  #points(selector) {
    return this.page.locator(`.board-place ${selector}`).evaluateAll((all) => all.map((one) => one.dataset.at).sort());
  }

  #shows(seq) {
    return this.page.waitForFunction((seq) => Number(document.querySelector(".game")?.dataset.seq) >= seq, seq);
  }
}
