// The editor of one deck.

/** @import { CardView, Catalog, ReadDeck } from "api-types" */
import { hrefOf } from "../backend/index.js";
import { cardFace, cardName } from "../cards/card.js";
import { batched, classes, html, update } from "../dom.js";
import { openOptions } from "../home/options.js";
import { t } from "../i18n/index.js";
import { download } from "../shell/download.js";
import { focusOn } from "../shell/focus.js";
import { icon } from "../shell/icons.js";
import { navigate } from "../shell/navigation.js";
import { speak } from "../shell/speech.js";
import { button, confirmDialog, field } from "../shell/widgets.js";
import { DeckDraft } from "./draft.js";
import { cleanName, deckFile } from "./file.js";
import { forgetDeck } from "./saved.js";
import { openShapeDialog } from "./shape-dialog.js";
import { countCards } from "./source.js";

export class DeckEditor {
  #head = html("div", { class: "deck-head" });
  #total = html("div", { class: "deck-tally" });
  #shapesHeading = html("h2");
  #shapes = html("ul", { class: "deck-cards" });
  #actionsHeading = html("h2");
  #actions = html("ul", { class: "deck-cards" });
  #foot = html("div", { class: "deck-foot" });
  #catalog;
  #draft;

  /**
   * @param {{ id: string, read: ReadDeck, catalog: Catalog }} opened
   * @param {AbortSignal} signal
   */
  constructor({ id, read, catalog }, signal) {
    const actions = catalog.decks[0].cards.filter((card) => !card.picture);
    const changed = batched(() => this.#renderCards(), signal);
    this.#catalog = catalog;
    this.#draft = new DeckDraft(id, read, actions, changed);
    this.element = html(
      "div",
      { class: "paper-page deck-editor" },
      this.#head,
      this.#total,
      html("section", {}, this.#shapesHeading, this.#shapes),
      html("section", {}, this.#actionsHeading, this.#actions),
      this.#foot,
    );
    addEventListener("prefschange", () => this.#render(), { signal });
    this.#render();
  }

  #render() {
    const words = t.paper.editor;
    const draft = this.#draft;
    const name = html("input", {
      name: "deck-name",
      value: draft.deck.name,
      maxlength: draft.limits.name_characters,
      autocomplete: "off",
      oninput: ({ currentTarget: { value } }) => cleanName(value) && draft.rename(cleanName(value)),
      onblur: ({ currentTarget }) => {
        currentTarget.value = draft.deck.name;
      },
    });
    const play = () => openOptions("dango", this.#catalog, { deck: draft.id });
    const save = () =>
      download(new Blob([deckFile(draft.deck)], { type: "application/toml" }), `${draft.deck.name}.toml`);
    update(
      this.#head,
      html("a", { class: "button quiet", href: hrefOf("/decks") }, icon("back"), words.allDecks),
      html("h1", {}, words.title),
      field(words.name, name),
      html(
        "div",
        { class: "deck-uses" },
        button("play", words.play, play, { look: "primary", icon: "play" }),
        html("a", { class: "button", href: hrefOf(`/table/${draft.id}`) }, icon("phone"), words.atBoard),
        html("a", { class: "button", href: hrefOf(`/print/${draft.id}`) }, icon("printer"), words.print),
        button("save-file", words.saveFile, save, { icon: "download" }),
      ),
    );
    update(
      this.#foot,
      html("p", { class: "note" }, words.limits(draft.limits), " ", words.kept),
      button("delete", words.remove, () => this.#askToDelete()),
    );
    this.#renderCards();
  }

  #renderCards() {
    const { editor: words, problems } = t.paper;
    const { deck, problem, limits, canUndo } = this.#draft;
    const shapes = deck.cards.filter((card) => card.picture);
    const actions = deck.cards.filter((card) => !card.picture);
    update(
      this.#total,
      html("strong", {}, words.total(countCards(deck), limits.cards)),
      button("undo", t.game.undo, () => this.#undo(), { look: "quiet", icon: "undo", disabled: !canUndo }),
      problem && html("p", { class: "note bad", role: "alert" }, problems[problem]),
    );
    update(this.#shapesHeading, words.shapes(countCards({ cards: shapes })));
    update(this.#actionsHeading, words.actions(countCards({ cards: actions })));
    const add = html(
      "button",
      { type: "button", name: "add-shape", class: "add-shape", onclick: () => this.#editShape(null) },
      icon("pencil"),
      words.addShape,
    );
    update(
      this.#shapes,
      html("li", {}, add),
      shapes.map((card) => this.#item(card)),
    );
    update(
      this.#actions,
      actions.map((card) => this.#item(card)),
    );
  }

  /** @param {CardView} card */
  #item(card) {
    const words = t.paper.editor;
    const { id, count } = card;
    const name = cardName(card);
    /** @type {(kind: "fewer" | "more", sign: string, by: number) => HTMLElement} */
    const step = (kind, sign, by) =>
      html(
        "button",
        {
          type: "button",
          name: `${kind}-${id}`,
          class: "button",
          "aria-label": words[kind](name),
          // A disabled button would drop the focus.
          "aria-disabled": count + by < 0 && "true",
          // When a shape leaves with its last copy, the next one moves under the finger.
          "data-repeatable": !card.picture || count + by > 0,
          onclick: () => this.#step(id, by),
        },
        sign,
      );
    const edit = { type: "button", name: `edit-${id}`, class: "card-button", "aria-label": words.edit(name) };
    return html(
      "li",
      { class: classes(count === 0 && "absent") },
      card.picture
        ? html("button", { ...edit, onclick: () => this.#editShape(id) }, cardFace(card, "b"))
        : cardFace(card, "b"),
      html("div", { class: "stepper" }, step("fewer", "−", -1), html("span", {}, count), step("more", "+", 1)),
    );
  }

  /**
   * @param {string} id
   * @param {number} by
   */
  #step(id, by) {
    const draft = this.#draft;
    const card = draft.card(id);
    if (!card || card.count + by < 0) return;
    const place = draft.deck.cards.filter((other) => other.picture).indexOf(card);
    if (!draft.setCount(id, card.count + by)) return;
    speak(t.paper.editor.counted(cardName(card), card.count + by, countCards(draft.deck)));
    if (draft.card(id)) return;
    // The shape is gone, so the focus goes to what stood before it.
    this.#shapes.children[place].querySelector("button")?.focus();
  }

  #undo() {
    this.#draft.undo();
    speak(t.paper.editor.undone(countCards(this.#draft.deck)));
    if (!this.#draft.canUndo) focusOn(this.#shapesHeading);
  }

  /** @param {string | null} id */
  #editShape(id) {
    const before = this.#draft.deck;
    openShapeDialog(this.#draft, id, () => {
      if (this.#draft.deck === before) return;
      speak(t.paper.editor.total(countCards(this.#draft.deck), this.#draft.limits.cards));
      const changed = this.#draft.deck.cards.find((card) => !before.cards.includes(card));
      const place = this.#shapes.querySelector(`[name="${changed ? `edit-${changed.id}` : "add-shape"}"]`);
      if (place instanceof HTMLElement) place.focus();
    });
  }

  #askToDelete() {
    const words = t.paper.editor;
    confirmDialog(words.removeQuestion(this.#draft.deck.name), words.remove, () => {
      forgetDeck(this.#draft.id);
      navigate("/decks", { replace: true });
    });
  }
}
