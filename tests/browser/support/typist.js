// A person with a keyboard and nothing else.

import { Visitor } from "./visitor.js";

export class Typist extends Visitor {
  constructor({ page, server }) {
    super(page, server, false);
    this.confirmsStones = true;
  }

  async activate(name) {
    await this.tabTo(`button[name="${name}"]:enabled`);
    await this.page.keyboard.press("Enter");
  }

  async touch(...vertices) {
    for (const vertex of vertices) {
      await this.arrowTo(vertex);
      await this.page.keyboard.press("Space");
    }
  }

  async type(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** What a screen reader says of the point that the board's cursor is on. */
  pointInFocus() {
    return this.page.evaluate(
      () => document.getElementById(document.activeElement.getAttribute("aria-activedescendant")).ariaLabel,
    );
  }
}
