// Putting marks and labels on the board: the tools, and what a tap with each does.

/** @import { Markup } from "api-types" */
/** @import { Study } from "./study.js" */
import { drawMark } from "../board/marks.js";
import { html, svg } from "../dom.js";
import { t } from "../i18n/index.js";
import { icon } from "../shell/icons.js";
import { repeatable } from "../shell/taps.js";
import { button, field } from "../shell/widgets.js";
import { editDialog } from "./edit-dialog.js";

const SYMBOLS = /** @type {const} */ (["triangle", "square", "circle", "cross"]);
const TOOLS = /** @type {const} */ ([...SYMBOLS, "letter", "number", "text", "arrow", "erase"]);

/** @typedef {(typeof TOOLS)[number]} Tool */
/** @typedef {{ tool: Tool, from?: string }} Marking `from` is the start of an arrow that waits for its end. */

/** A longer label can't be read on a point. */
const MAX_LABEL_LENGTH = 8;

/** A point has room for one symbol or label. Territory, dimming and lines go with any of them. */
const takesPoint = (/** @type {Markup} */ { kind }) => kind === "label" || SYMBOLS.some((symbol) => symbol === kind);

/** @type {(study: Study, marking: Marking) => HTMLElement[]} */
export function markPalette(study, { tool: chosen, from }) {
  const toolButton = (/** @type {Tool} */ tool) =>
    repeatable(
      html(
        "button",
        {
          type: "button",
          name: `tool-${tool}`,
          class: "button quiet",
          title: t.review.markTools[tool],
          "aria-label": t.review.markTools[tool],
          "aria-pressed": String(tool === chosen),
          onclick: () => study.markWith({ tool }),
        },
        toolPicture(tool),
      ),
    );
  const hints = t.review.markHints;
  const hint =
    chosen === "arrow" ? (from ? hints.arrowEnd : hints.arrow) : chosen === "erase" ? hints.erase : hints.put;
  return [
    html("div", { class: "mark-tools", role: "group", "aria-label": t.review.marks }, TOOLS.map(toolButton)),
    html("p", { class: "note", role: "status" }, hint),
    button("marks-done", t.review.done, () => study.markWith(null)),
  ];
}

/** @param {Tool} tool */
function toolPicture(tool) {
  if (tool === "erase") return icon("eraser");
  if (tool === "arrow") return icon("send");
  if (tool === "letter" || tool === "number" || tool === "text") return { letter: "A", number: "1", text: "Abc" }[tool];
  const symbol = drawMark({ kind: tool, at: "" });
  return svg("svg", { class: "icon symbol", viewBox: "-.4 -.4 .8 .8", "aria-hidden": "true" }, symbol);
}

/** @type {(study: Study, marking: Marking, at: string) => void} */
export function markPoint(study, { tool, from }, at) {
  if (tool === "text") return askForLabel(study, at);
  if (tool === "arrow") study.markWith({ tool, from: from ? undefined : at });
  if (tool === "arrow" && (!from || from === at)) return;
  study.changeMarks(study.tree.keyOf(study.node), (marks) => {
    if (tool === "erase") return marks.filter((mark) => mark.at !== at && mark.to !== at);
    if (tool === "arrow") {
      const others = marks.filter((mark) => !(mark.kind === "arrow" && mark.at === from && mark.to === at));
      return others.length < marks.length ? others : [...marks, { kind: "arrow", at: from ?? at, to: at }];
    }
    const kind = tool === "letter" || tool === "number" ? "label" : tool;
    const isThere = marks.some((mark) => mark.at === at && mark.kind === kind);
    const text = kind === "label" ? nextLabel(marks, tool) : undefined;
    return withMark(marks, at, isThere ? null : { kind, at, text });
  });
}

/** @type {(marks: Markup[], at: string, mark: Markup | null) => Markup[]} */
const withMark = (marks, at, mark) => [
  ...marks.filter((other) => other.at !== at || !takesPoint(other)),
  ...(mark ? [mark] : []),
];

/** @type {(marks: Markup[], tool: Tool) => string} The first that isn't on the board. After Z come A2, B2… */
function nextLabel(marks, tool) {
  const used = new Set(marks.map(({ text }) => text));
  for (let index = 0; ; index++) {
    const letter = String.fromCharCode(65 + (index % 26)) + (index < 26 ? "" : Math.floor(index / 26) + 1);
    const label = tool === "letter" ? letter : String(index + 1);
    if (!used.has(label)) return label;
  }
}

/** @type {(study: Study, at: string) => void} */
function askForLabel(study, at) {
  const key = study.tree.keyOf(study.node);
  const value = study.tree.node(study.node).marks.find((mark) => mark.at === at && mark.kind === "label")?.text;
  const input = html("input", { name: "label", value, maxlength: MAX_LABEL_LENGTH, autofocus: true });
  editDialog(study, t.review.labelAt(at), [field(t.review.labelText, input)], () => {
    const text = input.value.trim();
    return study.changeMarks(key, (marks) =>
      text || value ? withMark(marks, at, text ? { kind: "label", at, text } : null) : marks,
    );
  });
}
