// The top bar's language switch.

import { html } from "../dom.js";
import { chooseLanguage, language, t } from "../i18n/index.js";
import { LANGUAGES } from "../i18n/languages.js";
import { button, openDialog } from "./widgets.js";

/** With two languages it switches to the other one, and with more it opens a list. */
export function languageButton() {
  const others = Object.keys(LANGUAGES).filter((tag) => tag !== language);
  if (others.length === 1)
    return button("language", LANGUAGES[others[0]].name, () => switchTo(others[0]), { look: "quiet" });
  return button("language", t.settings.language, openList, { look: "quiet", icon: "globe", iconOnly: true });
}

function openList() {
  const buttons = Object.entries(LANGUAGES).map(([tag, { name }]) => {
    const choose = () => {
      dialog.close();
      switchTo(tag);
    };
    return Object.assign(button(`language-${tag}`, name, choose, { look: tag === language ? "primary" : undefined }), {
      lang: tag,
    });
  });
  const dialog = openDialog(t.settings.language, html("div", { class: "language-list" }, buttons));
}

/** @param {string} tag */
function switchTo(tag) {
  chooseLanguage(tag).catch(() => openDialog(t.settings.language, html("p", {}, t.settings.languageNotLoaded)));
}
