// Lays out the review, and draws it again when the study changes.

/** @import { Source } from "./loading.js" */
/** @import { Study } from "./study.js" */
import { Board } from "../board/board.js";
import { html, update } from "../dom.js";
import { formatNumber, t } from "../i18n/index.js";
import { prefs } from "../prefs.js";
import { speak } from "../shell/speech.js";
import { repeatable } from "../shell/taps.js";
import { setTitle } from "../shell/title.js";
import { button, toggle } from "../shell/widgets.js";
import { collectionBar } from "./collection.js";
import { editButtons } from "./edit-bar.js";
import { markPalette } from "./marking.js";
import { boardMarks } from "./marks.js";
import { nodePanel } from "./panel.js";
import { cardsLeft, player } from "./players.js";
import { report, showOffer } from "./report.js";
import { reviewTools } from "./tools.js";
import { VariationTree } from "./variation-tree.js";
import { describeGame, joined } from "./words.js";

export class ReviewScreen {
  #heading = html("h1", { class: "visually-hidden" });
  #players = html("div", { class: "players" });
  #palette = html("div", { class: "mark-palette" });
  #earlier = html("span");
  #slider = html("input", { type: "range", name: "move", min: 0 });
  #later = html("span");
  #panel = html("div", { class: "node-panel" });
  #edits = html("div", { class: "edit-bar" });
  #cardsLeft = html("section", { class: "tracker" });
  #tools = html("div", { class: "tools" });
  #reportTitle = html("h2");
  #report = html("div", { class: "report" });
  #offer = html("div", { class: "network-place" });
  #switches = html("div", { class: "switches" });
  #facts = html("div", { class: "game-facts" });
  #source;
  #tree;
  /** @type {(string | null)[]} */
  #said = [];

  /**
   * @param {Study} study
   * @param {Source} source
   * @param {AbortSignal} signal
   */
  constructor(study, source, signal) {
    this.#tree = new VariationTree(study, signal);
    this.#source = source;
    this.board = new Board(study.review.size);
    this.#slider.addEventListener("input", () => study.seek(this.#slider.valueAsNumber));
    this.element = html(
      "div",
      { class: "game review" },
      this.#heading,
      this.#players,
      html("div", { class: "board-place" }, this.board.element),
      html(
        "div",
        { class: "prompt" },
        this.#palette,
        html("div", { class: "stepper" }, this.#earlier, this.#slider, this.#later),
        this.#tree.element,
        this.#panel,
        this.#edits,
      ),
      html("section", { class: "analysis" }, this.#reportTitle, this.#report, this.#offer),
      this.#cardsLeft,
      html("div", { class: "extras" }, this.#switches, this.#tools, this.#facts),
    );
  }

  /** @param {Study} study */
  render(study) {
    const rows = study.tree.rowsAt(study.node);
    const focused = this.element.querySelector(":focus-visible");
    this.board.show(rows, boardMarks(study, rows));
    this.board.element.classList.toggle("staging", Boolean(study.trial?.draft));
    setTitle(t.review.title);
    update(this.#heading, t.review.title);
    update(
      this.#players,
      this.#source.games > 1 && collectionBar(this.#source),
      player(study, "b"),
      player(study, "w"),
    );
    update(this.#palette, study.marking ? markPalette(study, study.marking) : []);
    this.#renderStepper(study);
    update(this.#panel, nodePanel(study));
    update(this.#edits, editButtons(study));
    this.#cardsLeft.hidden = !(prefs.tracker && study.cards);
    update(this.#cardsLeft, cardsLeft(study));
    this.#narrate();
    update(this.#reportTitle, t.review.analysis);
    update(this.#report, report(study));
    showOffer(this.#offer, study);
    update(this.#switches, switches(study));
    update(this.#tools, reviewTools(study, this.#source));
    update(this.#facts, facts(study, this.#source));
    // On a phone, the buttons of a move that is being tried need the place under the board.
    this.#tree.element.hidden = Boolean(study.trial);
    this.#tree.render();
    // If the focused button was removed, keyboard users need the focus somewhere useful.
    if (focused && !this.element.querySelector(":focus:not(:disabled)")) {
      (study.trial?.draft ? this.board.element : this.#slider).focus();
    }
  }

  /** Reads out what the panel says of the position, whenever that changes. */
  #narrate() {
    const lines = [...this.#panel.querySelectorAll("h2, p:not([role=alert])")].map((line) => line.textContent);
    for (const line of lines) if (!this.#said.includes(line)) speak(line);
    this.#said = lines;
  }

  /** @param {Study} study */
  #renderStepper(study) {
    const last = study.line.length - 1;
    /** @type {(name: "first" | "back" | "next" | "last", depth: number) => HTMLElement} */
    const step = (name, depth) =>
      repeatable(
        button(name, t.review.steps[name], () => study.seek(depth), { icon: name, iconOnly: true, look: "quiet" }),
      );
    update(this.#earlier, step("first", 0), step("back", study.depth - 1));
    update(this.#later, step("next", study.depth + 1), step("last", Number.POSITIVE_INFINITY));
    Object.assign(this.#slider, { max: last, value: study.depth, ariaLabel: t.review.slider });
  }
}

/** @param {Study} study */
function switches(study) {
  /** @type {(name: "showsNumbers" | "showsOwners") => HTMLElement} */
  const switchFor = (name) =>
    toggle(name, t.review[name], study[name], (isOn) => {
      study[name] = isOn;
      study.listener.changed();
    });
  return [switchFor("showsNumbers"), study.analysis.progress > 0 && switchFor("showsOwners")];
}

/** @type {(study: Study, source: Source) => (HTMLElement | false)[]} */
function facts({ review, warnings }, { lostGames }) {
  const parts = [
    describeGame(review),
    `${t.options.komi} ${formatNumber(review.komi)}`,
    !review.deck && `${t.options.rules}: ${t.options.ruleSets[review.rules]}`,
  ];
  return [
    html("p", {}, joined(parts)),
    lostGames > 0 && html("p", { class: "note bad" }, t.review.lostGames(lostGames)),
    warnings.length > 0 &&
      html(
        "ul",
        { class: "warnings", tabindex: 0, "aria-label": t.review.warnings },
        warnings.map(({ message, detail }) => html("li", {}, t.review.problem(detail, message))),
      ),
  ];
}
