// The board editor, at /editor.

/** @import { DeckView } from "api-types" */
/** @import { Gestures } from "../board/input.js" */
/** @import { Tool } from "./position.js" */
import { catalog } from "../api.js";
import { Board } from "../board/board.js";
import { listenToArrows, listenToPointer } from "../board/input.js";
import { drawMark, markOf } from "../board/marks.js";
import { stoneIcon } from "../board/stone-icon.js";
import { cardFace, cardName, findCard } from "../cards/card.js";
import { cardPicker } from "../cards/picker.js";
import { html, svg, update } from "../dom.js";
import { onLanguageChange, t } from "../i18n/index.js";
import { showFailure } from "../shell/failure.js";
import { repeatable } from "../shell/taps.js";
import { button, dropdown, openDialog, segments } from "../shell/widgets.js";
import { MOST_CARDS, Position, SIZES, TOOLS } from "./position.js";
import { useButtons } from "./uses.js";

export const styles = ["editor"];

/**
 * @param {HTMLElement} root
 * @param {string} _rest
 * @param {AbortSignal} signal
 */
export function mount(root, _rest, signal) {
  catalog().then(
    ({ decks }) => signal.aborted || show(root, decks[0], signal),
    (error) => showFailure(root, error, signal),
  );
}

/** @type {(root: HTMLElement, deck: DeckView, signal: AbortSignal) => void} */
function show(root, deck, signal) {
  const position = new Position();
  /** @type {Tool} */
  let tool = "b";
  /** @type {Board | undefined} */
  let board;
  const [heading, place, tools] = [
    html("h1"),
    html("div", { class: "board-place" }),
    html("fieldset", { class: "editor-tools" }),
  ];
  const [settings, cards, uses] = ["editor-settings", "editor-cards", "buttons"].map((name) =>
    html("div", { class: name }),
  );
  const commentName = html("span");
  const comment = html("textarea", {
    name: "comment",
    rows: 2,
    maxlength: 2000,
    oninput: () => position.setComment(comment.value),
  });
  const problem = html("p", { class: "note bad", role: "alert" });

  /** @type {<Given extends unknown[]>(change: (...given: Given) => void) => (...given: Given) => void} */
  const thenRender =
    (change) =>
    (...given) => {
      change(...given);
      update(problem);
      render();
    };
  /** @type {Gestures} */
  const gestures = {
    hover() {},
    press() {},
    drag() {},
    wheel: () => false,
    release: thenRender((cell) => cell && position.toggle(tool, cell)),
  };

  function pickCard() {
    const add = thenRender((/** @type {string} */ id) => {
      dialog.close();
      position.change({ cards: [...position.drawn.cards, id] });
    });
    const ids = deck.cards.map(({ id }) => id);
    const dialog = openDialog(t.editor.addCard, cardPicker(deck, ids, position.drawn.turn, add));
  }

  /** @type {(id: string, index: number) => HTMLElement | undefined} */
  function cardButton(id, index) {
    const card = findCard(deck, id);
    const onclick = thenRender(() =>
      position.change({ cards: position.drawn.cards.filter((_, other) => other !== index) }),
    );
    const label = card && t.editor.removeCard(cardName(card));
    const look = {
      type: "button",
      name: `card-${index}`,
      class: "card-button",
      title: label,
      "aria-label": label,
      onclick,
    };
    return card && html("button", look, cardFace(card, position.drawn.turn));
  }

  /** @param {Tool} value */
  function toolChoice(value) {
    const picture =
      value === "b" || value === "w"
        ? stoneIcon(value)
        : svg("svg", { viewBox: "-.5 -.5 1 1", class: "tool-mark" }, drawMark({ kind: value, at: "", text: "A" }));
    picture.setAttribute("aria-hidden", "true");
    const name = t.editor.tools[value];
    const input = {
      type: "radio",
      name: "tool",
      value,
      checked: value === tool,
      "aria-label": name,
      onchange: () => (tool = value),
    };
    return html("label", { title: name }, html("input", input), html("span", {}, picture));
  }

  function render() {
    const { drawn, size } = position;
    if (board?.size !== size) {
      board = new Board(size);
      listenToPointer(board, gestures);
      listenToArrows(board, gestures);
      place.replaceChildren(board.element);
    }
    board.show(
      drawn.board,
      drawn.marks.map((mark) => markOf(mark, size)),
    );
    update(heading, t.screens.editor[0]);
    tools.ariaLabel = t.editor.tool;
    update(tools, html("div", { class: "segments" }, TOOLS.map(toolChoice)));
    /** @type {["b" | "w", string][]} */
    const colors = [
      ["b", t.common.colors.b],
      ["w", t.common.colors.w],
    ];
    update(
      settings,
      segments(
        "turn",
        t.editor.turn,
        colors,
        drawn.turn,
        thenRender((turn) => position.change({ turn })),
      ),
      dropdown(
        "size",
        t.options.size,
        SIZES.map((lines) => [lines, `${lines}×${lines}`]),
        size,
        thenRender((lines) => position.resize(lines)),
      ),
    );
    update(
      cards,
      drawn.cards.map(cardButton),
      drawn.cards.length < MOST_CARDS && button("add-card", t.editor.addCard, pickCard, { icon: "cards" }),
      html(
        "div",
        { class: "editor-undo" },
        repeatable(
          button(
            "undo",
            t.editor.undo,
            thenRender(() => position.undo()),
            { icon: "undo", iconOnly: true, disabled: !position.canUndo },
          ),
        ),
        button(
          "clear",
          t.editor.clear,
          thenRender(() => position.clear()),
          { icon: "bin", iconOnly: true },
        ),
      ),
    );
    update(commentName, t.editor.comment);
    if (comment.value !== drawn.comment) comment.value = drawn.comment;
    update(uses, useButtons(position, problem));
  }

  const side = html(
    "div",
    { class: "editor-side" },
    tools,
    settings,
    cards,
    html("label", { class: "editor-comment" }, commentName, comment),
    problem,
    uses,
  );
  root.append(html("div", { class: "board-editor" }, heading, place, side));
  onLanguageChange(render, signal);
  render();
}
