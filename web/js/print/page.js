// `/print` offers cards, rules and boards as PDF. `/print/DECK` starts with that deck.

/** @import { Catalog, DeckView, PrintOrder } from "api-types" */
import * as api from "../api.js";
import { cardBack, cardFace } from "../cards/card.js";
import { explainWithDeck } from "../decks/errors.js";
import { showMissingDeck } from "../decks/missing.js";
import { countCards, deckDropdown, deckFields, knownDeck, readDeck } from "../decks/source.js";
import { classes, html, update } from "../dom.js";
import { language, t } from "../i18n/index.js";
import { LANGUAGES } from "../i18n/languages.js";
import { download } from "../shell/download.js";
import { showFailure } from "../shell/failure.js";
import { icon } from "../shell/icons.js";
import { speak } from "../shell/speech.js";
import { dropdown, segments, toggle } from "../shell/widgets.js";
import { describeLink, lessonsLink } from "./lessons-link.js";
import { fetchPdf, usualPaper } from "./pdf.js";
import { countSheets } from "./sheets.js";

export const styles = ["paper"];

const MOST_SETS = 20;
const HIGHEST_FIRST_SET = 80;
const MOST_CARDS = 1600;
const CARDS_IN_A_PACK = 36;
const EXTRAS = /** @type {const} */ ([
  "rules",
  "rules-summary",
  "pack-table",
  "board-9",
  "board-13",
  "stones",
  "small-board-13",
  "small-stones",
]);
const PRINT_LANGUAGES = /** @type {const} */ (["en", "ru"]);

const defaultLanguage = () => PRINT_LANGUAGES.find((tag) => tag === language) ?? "en";

/** @type {(last: number, label?: (number: number) => string) => [number, string][]} */
const upTo = (last, label = String) => Array.from({ length: last }, (_, index) => [index + 1, label(index + 1)]);

/** @typedef {(typeof PRINT_LANGUAGES)[number]} PrintLanguage */
/** @typedef {"cards" | (typeof EXTRAS)[number]} Item */

/**
 * @param {HTMLElement} root
 * @param {string} deck
 * @param {AbortSignal} signal
 */
export function mount(root, deck, signal) {
  api.catalog().then(
    (catalog) => {
      if (signal.aborted) return;
      const key = knownDeck(deck, catalog);
      if (key) root.append(new PrintScreen(catalog, key, signal).element);
      else showMissingDeck(root, "/print", signal);
    },
    (error) => showFailure(root, error, signal),
  );
}

class PrintScreen {
  #header = html("header");
  #choices = html("div", { class: "print-choices" });
  #offer = html("div", { class: "print-offer" });
  #code = html("p", { class: "note print-code" });
  #link = lessonsLink();
  #extrasHeading = html("h2");
  #extras = html("ul", { class: "print-extras" });
  #catalog;
  #key = "";
  /** @type {{ deck: DeckView, unprintable?: string } | null} */
  #read = null;
  /**
   * Null means the language of the page.
   * @type {PrintLanguage | null}
   */
  #lang = null;
  #paper = usualPaper();
  /** @type {"full" | "small"} */
  #size = "full";
  #sets = 1;
  #firstSet = 1;
  #backs = false;
  /** @type {Set<Item>} */
  #waiting = new Set();
  /** @type {{ item: Item, error: unknown } | null} */
  #failure = null;

  /**
   * @param {Catalog} catalog
   * @param {string} key
   * @param {AbortSignal} signal
   */
  constructor(catalog, key, signal) {
    this.#catalog = catalog;
    this.element = html(
      "div",
      { class: "paper-page" },
      this.#header,
      html("section", { class: "sheet print-cards" }, this.#choices, this.#offer),
      this.#code,
      html("section", {}, this.#extrasHeading, this.#extras),
    );
    addEventListener("prefschange", () => this.#render(), { signal });
    this.#chooseDeck(key);
    this.#render();
  }

  /** @param {string} key */
  async #chooseDeck(key) {
    const fields = deckFields(key);
    const deck = this.#catalog.decks.find(({ name }) => name === key);
    this.#key = key;
    this.#read = deck ? { deck } : null;
    this.#failure = null;
    if ("deck_file" in fields) {
      // A deck that can't be read is explained when its download is asked for.
      const read = await readDeck(fields.deck_file).catch(() => null);
      if (this.#key === key) this.#read = read;
    }
    this.#renderOffers();
  }

  /** @param {Item} item */
  async #download(item) {
    if (this.#waiting.has(item)) return;
    const [lang, paper] = [this.#lang ?? defaultLanguage(), this.#paper];
    /** @type {PrintOrder} */
    const order = { ...deckFields(this.#key), lang, paper };
    const parts = [this.#size === "small" ? "small-cards" : "cards", "rules"];
    const cards = { parts, backs: this.#backs, sets: this.#sets, first_set: this.#firstSet };
    Object.assign(order, item === "cards" ? cards : { parts: [item] });
    this.#waiting.add(item);
    this.#failure = null;
    this.#renderOffers();
    try {
      order.lessons_url = (await this.#link).url;
      download(await fetchPdf(order), `dango-${item}-${lang}-${paper}.pdf`);
      speak(t.paper.print.ready);
    } catch (error) {
      this.#failure = { item, error };
    }
    this.#waiting.delete(item);
    this.#renderOffers();
  }

  #render() {
    const words = t.paper.print;
    update(this.#header, html("h1", {}, t.screens.print[0]), html("p", { class: "note" }, words.about));
    update(this.#extrasHeading, words.extras);
    this.#link.then((link) => update(this.#code, describeLink(link)));
    /** @type {[PrintLanguage, string][]} */
    const languages = PRINT_LANGUAGES.map((tag) => [tag, LANGUAGES[tag].name]);
    const papers = /** @type {["a4" | "letter", string][]} */ (Object.entries({ a4: "A4", letter: "Letter" }));
    const sizes = /** @type {["full" | "small", string][]} */ (Object.entries(words.sizes));
    this.#choices.replaceChildren(
      deckDropdown(this.#catalog, this.#key, (key) => this.#chooseDeck(key)),
      segments("size", words.size, sizes, this.#size, (size) => {
        this.#size = size;
        this.#renderOffers();
      }),
      html(
        "div",
        { class: "print-sets" },
        dropdown("sets", words.sets, upTo(MOST_SETS, words.setsFor), this.#sets, (sets) => {
          this.#sets = sets;
          this.#renderOffers();
        }),
        dropdown("first-set", words.firstSet, upTo(HIGHEST_FIRST_SET), this.#firstSet, (first) => {
          this.#firstSet = first;
          this.#renderOffers();
        }),
      ),
      segments("lang", words.language, languages, this.#lang ?? defaultLanguage(), (lang) => {
        this.#lang = lang;
      }),
      segments("paper", words.paper, papers, this.#paper, (paper) => {
        this.#paper = paper;
      }),
      toggle("backs", words.backs, this.#backs, (backs) => {
        this.#backs = backs;
        this.#renderOffers();
      }),
    );
    this.#renderOffers();
  }

  #renderOffers() {
    const words = t.paper.print;
    const cards = this.#read?.deck.cards ?? [];
    const count = countCards({ cards });
    const [action, shape] = [cards.findLast((card) => !card.picture), cards.findLast((card) => card.picture)];
    const unprintable = this.#read?.unprintable;
    const [sets, areSmall] = [this.#sets, this.#size === "small"];
    const areTooMany = 2 * sets * count > MOST_CARDS;
    update(
      this.#offer,
      html(
        "div",
        { class: classes("print-fan", areSmall && "small"), "aria-hidden": "true" },
        this.#backs && cardBack("b"),
        action && cardFace(action, "w"),
        shape && cardFace(shape, "b"),
      ),
      html("p", { role: "status" }, count > 0 && words.sheets(2 * sets, count, countSheets(count, sets, areSmall))),
      html(
        "p",
        { class: "note" },
        areSmall ? words.aboutSmall : sets > 1 && words.smallSaves(countSheets(count || 1, sets, true)),
      ),
      html("p", { class: "note" }, words.numbered(this.#firstSet, this.#firstSet + sets - 1)),
      html("p", { class: "note" }, words.actualSize, " ", this.#backs ? words.duplex : words.noBacks),
      unprintable
        ? html("p", { class: "note bad", role: "alert" }, words.unprintable([...unprintable].join(" ")))
        : null,
      areTooMany
        ? html("p", { class: "note bad", role: "alert" }, words.tooMany(Math.floor(MOST_CARDS / (2 * count))))
        : this.#button("cards", words.downloadCards, null),
      this.#problem("cards"),
    );
    update(
      this.#extras,
      EXTRAS.map((item) => {
        const [title, about] = words.items[item];
        const isTooLarge = item === "pack-table" && count > CARDS_IN_A_PACK;
        return html(
          "li",
          {},
          html(
            "div",
            {},
            html("h3", {}, title),
            html("p", { class: "note" }, isTooLarge ? words.largerThanPack : about),
          ),
          !isTooLarge && this.#button(item, "PDF", `${title}: PDF`),
          this.#problem(item),
        );
      }),
    );
  }

  /**
   * @param {Item} item
   * @param {string} text
   * @param {string | null} label
   */
  #button(item, text, label) {
    return html(
      "button",
      {
        type: "button",
        name: `print-${item}`,
        class: item === "cards" ? "button primary" : "button",
        "aria-label": label,
        "aria-disabled": this.#waiting.has(item) && "true",
        onclick: () => this.#download(item),
      },
      icon("download"),
      text,
    );
  }

  /** @param {Item} item */
  #problem(item) {
    const failure = this.#failure;
    return failure?.item === item && html("p", { class: "note bad", role: "alert" }, explainWithDeck(failure.error));
  }
}
