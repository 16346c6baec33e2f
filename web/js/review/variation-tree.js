// The record as a tree of moves, with a sign on each that has a comment or is a mistake.

/** @import { Grade } from "api-types" */
/** @import { Study } from "./study.js" */
import { classes, html, svg, update } from "../dom.js";
import { describe } from "../game/words.js";
import { t } from "../i18n/index.js";

/** In pixels. */
const CELL = 34;
/** A tooltip shows this much of a comment. */
const EXCERPT_LENGTH = 200;

/** @type {Partial<Record<Grade, string>>} */
const SIGNS = { doubtful: "?!", mistake: "?", blunder: "??" };

/** @param {number} index Of a column or a row. */
const middle = (index) => (index + 0.5) * CELL;

/** Only the part in view is drawn, since a record may have 50,000 nodes. */
export class VariationTree {
  #study;
  #links = svg("g", { class: "tree-links" });
  #nodes = svg("g");
  #picture = svg("svg", { "aria-hidden": "true" }, this.#links, this.#nodes);
  /** @type {string | null} The node that was last scrolled to, and where it stood. */
  #followed = null;

  /**
   * @param {Study} study
   * @param {AbortSignal} signal
   */
  constructor(study, signal) {
    this.#study = study;
    const props = { class: "variation-tree", role: "group", tabindex: 0, onscroll: () => this.#draw() };
    this.element = html("div", props, this.#picture);
    addEventListener("resize", () => this.#draw(), { signal });
  }

  render() {
    const { layout, node } = this.#study;
    if (this.element.hidden) {
      this.#followed = null;
      return;
    }
    this.element.ariaLabel = t.review.tree;
    this.#picture.setAttribute("width", String(layout.columns.length * CELL));
    this.#picture.setAttribute("height", String(layout.rows * CELL));
    const [x, y] = [middle(layout.columnOf[node]), middle(layout.rowOf[node])];
    if (this.#followed !== `${x} ${y}`) this.#scrollTo(x, y);
    this.#followed = `${x} ${y}`;
    this.#draw();
  }

  /** @type {(x: number, y: number) => void} Keeps a node in view, with the moves around it. */
  #scrollTo(x, y) {
    const { element } = this;
    const within = (/** @type {number[]} */ ...[scrolled, at, length, margin]) =>
      Math.min(Math.max(scrolled, at + margin - length), at - margin);
    const { clientWidth: width, clientHeight: height } = element;
    element.scrollLeft = within(element.scrollLeft, x, width, Math.min(2.5 * CELL, width / 2));
    element.scrollTop = within(element.scrollTop, y, height, Math.min(1.5 * CELL, height / 2));
  }

  #draw() {
    const { layout, tree, line } = this.#study;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.element;
    const [left, top] = [scrollLeft, scrollTop].map((start) => Math.max(0, Math.floor(start / CELL) - 1));
    const [right, bottom] = [scrollLeft + clientWidth, scrollTop + clientHeight].map((end) => end / CELL + 2);

    /** @param {number} node */
    const link = (node) => {
      const { parent } = tree.node(node);
      if (typeof parent !== "number") return "";
      const [from, row, column] = [layout.rowOf[parent], layout.rowOf[node], layout.columnOf[node]];
      if (row < top || from > bottom) return "";
      const turn = middle(Math.min(bottom, Math.max(from, row - 1)));
      const start = `M${middle(column - 1)} ${middle(Math.max(from, top - 1))}V${turn}`;
      return row > bottom ? start : `${start}L${middle(column)} ${middle(row)}`;
    };
    /** @type {(nodes: number[], name: string) => SVGElement} */
    const links = (nodes, name) => svg("path", { class: name, d: [...new Set(nodes.map(link))].join("") });

    const inColumns = layout.columns.slice(left, right).flat();
    update(this.#links, links(inColumns, "other"), links(line.slice(left, right), "followed"));
    const inView = inColumns.filter((node) => layout.rowOf[node] >= top && layout.rowOf[node] <= bottom);
    update(
      this.#nodes,
      inView.map((node) => treeNode(this.#study, node)),
    );
  }
}

/** @type {(study: Study, node: number) => SVGElement} */
function treeNode(study, node) {
  const { tree, layout, analysis, retry } = study;
  const { comment, log, grade: ownGrade } = tree.node(node);
  const move = tree.moveOf(node);
  const grade = analysis.verdictAt(node)?.grade ?? ownGrade;
  const sign = grade && SIGNS[grade];
  const words = [log.map(describe).join(" "), sign && t.review.grades[grade], comment?.slice(0, EXCERPT_LENGTH)];
  return svg(
    "g",
    {
      class: classes("tree-node", move?.by, node === study.node && "current"),
      transform: `translate(${middle(layout.columnOf[node])} ${middle(layout.rowOf[node])})`,
      onclick: () => study.goTo(node),
    },
    // While a better move is looked for, the words may give it away.
    !retry && svg("title", {}, words.filter(Boolean).join("\n") || t.review.position),
    svg("rect", { class: "cell", x: -CELL / 2, y: -CELL / 2, width: CELL, height: CELL, rx: 8 }),
    move
      ? [svg("circle", { r: 11.5 }), svg("text", { dy: ".35em" }, move.number)]
      : svg("path", { class: "no-move", d: "M0-8 8 0 0 8-8 0z" }),
    comment && svg("path", { class: "commented", d: "M4-16h12v9h-6l-4 4v-4H4z" }),
    sign &&
      svg(
        "g",
        { class: `sign ${grade}`, transform: "translate(9.5 9.5)" },
        svg("circle", { r: 7 }),
        svg("text", { dy: ".35em" }, sign),
      ),
  );
}
