// The bar above every screen, and the menu and the settings that it opens.

import { fileUrl, hrefOf } from "../backend/index.js";
import { paceField } from "../cards/pace.js";
import { html, update } from "../dom.js";
import { t } from "../i18n/index.js";
import { avatar } from "../player/avatar.js";
import { player, readDevice } from "../player/device.js";
import { prefs, setPrefs, THEMES } from "../prefs.js";
import { languageButton } from "./language-button.js";
import { GROUPS, screenLink, screenTile } from "./screen-links.js";
import { button, openDialog, segments, toggle } from "./widgets.js";

/** The links that the bar shows on a wide screen. The menu has every screen. */
const SHORTCUTS = /** @type {const} */ (["home", "path", "puzzles", "lobby", "rules"]);

/** @param {HTMLElement} bar */
export function renderTopBar(bar) {
  const soundLabel = prefs.sound ? t.settings.mute : t.settings.unmute;
  update(
    bar,
    html("a", { class: "skip button", href: "#content" }, t.common.skip),
    html(
      "a",
      { class: "brand", href: hrefOf("/") },
      html("img", { src: fileUrl("img/icon.svg"), alt: "" }),
      t.common.dango,
    ),
    html(
      "nav",
      { "aria-label": t.common.sections },
      SHORTCUTS.map((screen) => screenLink(screen)),
      player && screenLink("club"),
    ),
    languageButton(),
    button("sound", soundLabel, () => setPrefs({ sound: !prefs.sound }), {
      look: "quiet",
      icon: prefs.sound ? "sound" : "muted",
      iconOnly: true,
    }),
    button("settings", t.settings.title, openSettings, { look: "quiet", icon: "settings", iconOnly: true }),
    readDevice().players.length > 0 && playerButton(),
    button("menu", t.common.menu, openMenu, { look: "quiet", icon: "menu", iconOnly: true }),
  );
}

function playerButton() {
  const label = [t.common.whoPlays, player?.name].filter(Boolean).join(" ");
  const onclick = async () => (await import("../player/switcher.js")).openSwitcher();
  return html(
    "button",
    { type: "button", name: "player", class: "button quiet", title: label, "aria-label": label, onclick },
    avatar(player),
    player && html("bdi", {}, player.name),
  );
}

function openMenu() {
  const groups = Object.entries(GROUPS).map(([group, screens]) => [
    html("h3", {}, t.screenGroups[/** @type {keyof typeof GROUPS} */ (group)]),
    ...screens.map((screen) => screenTile(screen, { brief: true })),
  ]);
  openDialog(t.common.menu, html("div", { class: "menu" }, groups.flat()));
}

function openSettings() {
  const switches = /** @type {const} */ (["atari", "tracker", "autoDraw"]);
  openDialog(
    t.settings.title,
    segments(
      "theme",
      t.settings.theme,
      THEMES.map((theme) => [theme, t.settings.themes[theme]]),
      prefs.theme,
      (theme) => setPrefs({ theme }),
    ),
    paceField(),
    switches.map((name) => toggle(name, t.settings[name], prefs[name], (on) => setPrefs({ [name]: on }))),
    html(
      "details",
      { class: "keys" },
      html("summary", {}, t.settings.keysTitle),
      html(
        "dl",
        {},
        t.settings.keys.flatMap(([keys, job]) => [html("dt", {}, keys), html("dd", {}, job)]),
      ),
    ),
  );
}
