// After a press, another button may appear in the same place. So a row of buttons takes no second
// press for a moment.

const DOUBLE_TAP_MS = 450;

export class DoubleTapGuard {
  #element;
  #timer = 0;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    element.addEventListener("click", ({ target, detail }) => {
      // Turning a shape, by a button with only an icon, may be as quick as one likes.
      if (detail > 0 && target instanceof Element && target.closest("button:not(.icon-only)")) this.rest();
    });
    // A key that is held down presses again and again.
    element.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
  }

  rest() {
    this.#element.classList.add("resting");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#element.classList.remove("resting"), DOUBLE_TAP_MS);
  }
}
