// The rules, at /rules. Their text is the manual's own page, in which a quotation is a ruling.

import { ApiError } from "../api.js";
import { fileUrl } from "../backend/index.js";
import { html, update } from "../dom.js";
import { onLanguageChange, t } from "../i18n/index.js";
import { showFailure } from "../shell/failure.js";
import { screenTile } from "../shell/screen-links.js";
import { toggle } from "../shell/widgets.js";
import { blocks } from "./markdown.js";

export const styles = ["course", "rules"];

/** @param {string} name */
async function fetchText(name) {
  const response = await fetch(fileUrl(`text/${name}`)).catch(() => null);
  if (!response?.ok) throw new ApiError("offline", name);
  return response.text();
}

/**
 * @param {HTMLElement} root
 * @param {string} _rest
 * @param {AbortSignal} signal
 */
export function mount(root, _rest, signal) {
  const page = html("article", { class: "course rules" });
  // After a failure, the message stays until the player tries again.
  const listening = new AbortController();
  signal.addEventListener("abort", () => listening.abort());
  async function render() {
    const { file } = t.rules;
    try {
      const text = await fetchText(file);
      if (listening.signal.aborted || file !== t.rules.file) return;
      update(page, parts(text, page));
      if (!page.isConnected) root.append(page);
    } catch (error) {
      listening.abort();
      showFailure(root, error, signal);
    }
  }
  onLanguageChange(render, listening.signal);
  render();
}

/**
 * @param {string} text
 * @param {HTMLElement} page
 */
function parts(text, page) {
  // The link to the other language has the top bar's button in its place.
  const all = blocks(text).filter((block) => !block.querySelector('a[href$=".md"]'));
  const headings = all.filter((block) => block.matches("h2, h3"));
  const links = headings.map((heading, index) => {
    heading.id = `part-${index + 1}`;
    return html("li", {}, html("a", { href: `#${heading.id}` }, heading.textContent));
  });
  const showsRulings = !page.classList.contains("without-rulings");
  const start = all.indexOf(headings[0]);
  return [
    ...all.slice(0, start),
    toggle("rulings", t.rules.showRulings, showsRulings, (on) => page.classList.toggle("without-rulings", !on)),
    html("nav", { "aria-label": t.rules.contents }, html("ul", {}, links)),
    ...all.slice(start),
    html("div", { class: "onward" }, screenTile("gallery"), screenTile("learn")),
  ];
}
