// The rules, at /rules. Their text is the manual's own page, in which a quotation is a ruling.

import { ApiError } from "../api.js";
import { fileUrl } from "../backend/index.js";
import { html, update } from "../dom.js";
import { words } from "../gallery/example.js";
import { prefs } from "../prefs.js";
import { showFailure } from "../shell/failure.js";
import { placeTile } from "../shell/places.js";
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
  Promise.all(["rules.md", "rules.ru.md"].map(fetchText)).then(
    ([english, russian]) => {
      if (signal.aborted) return;
      const page = html("article", { class: "course rules" });
      const render = () => update(page, parts(prefs.language === "ru" ? russian : english, page));
      root.append(page);
      addEventListener("prefschange", render, { signal });
      render();
    },
    (error) => showFailure(root, error, signal),
  );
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
    toggle("rulings", words().rules.showRulings, showsRulings, (on) => page.classList.toggle("without-rulings", !on)),
    html("nav", { "aria-label": words().rules.contents }, html("ul", {}, links)),
    ...all.slice(start),
    html("div", { class: "onward" }, placeTile("gallery"), placeTile("learn")),
  ];
}
