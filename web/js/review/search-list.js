// A list with a search field, which shows a page of its rows at a time.

import { html, update } from "../dom.js";
import { t } from "../i18n/index.js";
import { button } from "../shell/widgets.js";

/** @typedef {{ words: string, row(): HTMLElement }} Item `words` is what a search looks through. */

/** @type {(text: string) => string} Without case and accents, so that «е» finds «ё», and "x" finds "×". */
const plain = (text) =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .replaceAll("×", "x");

export class SearchList {
  /** @type {Item[]} */
  #items = [];
  #pageSize;
  #pages = 1;
  #search = html("input", { type: "search", name: "search", autocomplete: "off", oninput: () => this.#startOver() });
  #label = html("span");
  #count = html("p", { class: "note", role: "status" });
  #list = html("ul");
  #more = html("div", { class: "buttons" });
  element = html(
    "div",
    { class: "search-list" },
    html("label", { class: "field" }, this.#label, this.#search),
    this.#count,
    this.#list,
    this.#more,
  );

  /** @param {number} pageSize */
  constructor(pageSize) {
    this.#pageSize = pageSize;
  }

  /** @param {Item[]} items */
  show(items) {
    this.#items = items.map(({ words, row }) => ({ words: plain(words), row }));
    this.#draw();
  }

  focus() {
    this.#search.focus();
  }

  #startOver() {
    this.#pages = 1;
    this.#draw();
  }

  #showMore() {
    const firstNew = this.#list.children.length;
    this.#pages++;
    this.#draw();
    this.#list.children[firstNew]?.querySelector("button")?.focus();
  }

  #draw() {
    const wanted = plain(this.#search.value).split(/\s+/).filter(Boolean);
    const found = this.#items.filter(({ words }) => wanted.every((word) => words.includes(word)));
    const shown = found.slice(0, this.#pages * this.#pageSize);
    update(this.#label, t.review.search);
    update(this.#count, wanted.length > 0 && t.review.found(found.length, this.#items.length));
    update(
      this.#list,
      shown.map(({ row }) => row()),
    );
    update(this.#more, shown.length < found.length && button("more", t.review.showMore, () => this.#showMore()));
  }
}

/**
 * A row's button, with a title over its details.
 * @param {{ title: string, details: string }} words
 * @param {import("../dom.js").Props} props
 */
export const rowButton = ({ title, details }, props) =>
  html("button", { type: "button", class: "button", ...props }, html("strong", {}, title), html("small", {}, details));
