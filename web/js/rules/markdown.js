// Reads the little Markdown that the rules are written in. The text becomes elements, never HTML.

/** @import { Child } from "../dom.js" */
import { html } from "../dom.js";

const ITEM = /^(?:-|\d+\.) /;

/**
 * Headings, paragraphs, flat lists, tables and quotations, with a blank line between two blocks.
 * @param {string} text
 * @returns {HTMLElement[]}
 */
export function blocks(text) {
  return text
    .trim()
    .split(/(?:\r?\n){2,}/)
    .map((block) => blockOf(block.split(/\r?\n/)));
}

/** @param {string[]} lines */
function blockOf(lines) {
  const [first] = lines;
  const level = first.match(/^(#{1,3}) /)?.[1].length;
  if (level) return html(/** @type {"h1"} */ (`h${level}`), {}, inline(first.slice(level + 1)));
  if (first.startsWith(">")) return html("blockquote", {}, blocks(lines.map((line) => line.slice(2)).join("\n")));
  if (first.startsWith("|")) return table(lines);
  if (!ITEM.test(first)) return html("p", {}, inline(lines.join(" ")));
  const items = lines.join("\n").split(/\n(?! )/);
  return html(
    first.startsWith("-") ? "ul" : "ol",
    {},
    items.map((item) => html("li", {}, inline(item.replace(ITEM, "").replace(/\s+/g, " ")))),
  );
}

/**
 * Each cell names its column, so that a narrow screen can stack a row.
 * @param {string[]} lines
 */
function table(lines) {
  const [head, , ...rows] = lines.map((line) =>
    line
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
  const cell = (/** @type {string} */ text, /** @type {number} */ column) =>
    column === 0
      ? html("th", { scope: "row" }, inline(text))
      : html("td", { "data-column": head[column] }, inline(text));
  return html(
    "table",
    { "data-columns": head.length },
    html(
      "thead",
      {},
      html(
        "tr",
        {},
        head.map((text) => html("th", { scope: "col" }, inline(text))),
      ),
    ),
    html(
      "tbody",
      {},
      rows.map((row) => html("tr", {}, row.map(cell))),
    ),
  );
}

/**
 * @param {string} text
 * @returns {Child[]}
 */
function inline(text) {
  return text.split(/(\*\*.+?\*\*|\*.+?\*|`.+?`|\[.+?\]\(.+?\))/).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part.startsWith("**")) return html("strong", {}, part.slice(2, -2));
    if (part.startsWith("["))
      return html("a", { href: part.split("](")[1].slice(0, -1) }, part.slice(1).split("](")[0]);
    return html(part.startsWith("`") ? "code" : "em", {}, part.slice(1, -1));
  });
}
