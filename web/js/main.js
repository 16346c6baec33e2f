// Starts the app: the theme, the top bar, and the screen that the address names.

import { language, loadPreferredLanguage } from "./i18n/index.js";
import { followSwitches, player } from "./player/device.js";
import { prefs } from "./prefs.js";
import { startRouter } from "./shell/router.js";
import { ignoreSecondTaps } from "./shell/taps.js";
import { renderTopBar } from "./shell/top-bar.js";

const bar = /** @type {HTMLElement} */ (document.querySelector(".top-bar"));
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function applyPrefs() {
  const isDark = prefs.theme === "dark" || (prefs.theme !== "light" && systemIsDark.matches);
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
  document.documentElement.lang = language;
  const page = getComputedStyle(document.documentElement).getPropertyValue("--page");
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", page);
  renderTopBar(bar);
}

followSwitches();
loadPreferredLanguage().then(() => {
  applyPrefs();
  addEventListener("prefschange", applyPrefs);
  addEventListener("popstate", () => renderTopBar(bar));
  systemIsDark.addEventListener("change", applyPrefs);

  ignoreSecondTaps();
  // If this fails the screens still work, on what the device has.
  const ready = player && import("./player/visits.js").then(({ startVisits }) => startVisits()).catch(console.error);
  startRouter(/** @type {HTMLElement} */ (document.querySelector("main")), ready);
});
