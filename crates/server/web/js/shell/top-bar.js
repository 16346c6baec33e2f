// The bar above every screen, and the settings that it opens.

import { html, update } from "../dom.js";
import { t } from "../i18n/index.js";
import { prefs, setPrefs } from "../prefs.js";
import { button, openDialog, segments, toggle } from "./widgets.js";

/** @param {HTMLElement} bar */
export function renderTopBar(bar) {
  const switchLanguage = () => setPrefs({ language: prefs.language === "ru" ? "en" : "ru" });
  const soundLabel = prefs.sound ? t.settings.mute : t.settings.unmute;
  update(
    bar,
    html("a", { class: "brand", href: "/" }, html("img", { src: "/img/icon.svg", alt: "" }), t.common.dango),
    button("language", t.settings.otherLanguage, switchLanguage, { look: "quiet" }),
    button("sound", soundLabel, () => setPrefs({ sound: !prefs.sound }), {
      look: "quiet",
      icon: prefs.sound ? "sound" : "muted",
      iconOnly: true,
    }),
    button("settings", t.settings.title, openSettings, { look: "quiet", icon: "settings", iconOnly: true }),
  );
}

function openSettings() {
  const themes = /** @type {const} */ (["system", "light", "dark"]);
  const switches = /** @type {const} */ (["atari", "tracker", "autoDraw"]);
  openDialog(
    t.settings.title,
    segments(
      "theme",
      t.settings.theme,
      themes.map((theme) => [theme, t.settings.themes[theme]]),
      prefs.theme,
      (theme) => setPrefs({ theme }),
    ),
    switches.map((name) => toggle(name, t.settings[name], prefs[name], (on) => setPrefs({ [name]: on }))),
  );
}
