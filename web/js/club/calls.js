// What reaches a member on any screen: a new game of theirs, and what a teacher shows to everyone.

/** @import { Exhibit, MyClub } from "api-types" */
/** @import { ExhibitView } from "./exhibit.js" */
import { hrefOf } from "../backend/index.js";
import { html, update } from "../dom.js";
import { words } from "../i18n/club/index.js";
import { t } from "../i18n/index.js";
import { storedGame, storeGame } from "../my-games.js";
import { currentPath, navigate } from "../shell/navigation.js";
import { loadStyles } from "../shell/styles.js";
import { button, openDialog } from "../shell/widgets.js";
import { playSound } from "../sound.js";

const banner = html("div", { class: "call", role: "status" });
/** @type {Set<string> | null} The games that this page has heard of; null before its first visit. */
let known = null;
/** The games that this page has shown. */
const visited = new Set();
/** @type {string | null} The game that the banner calls to. */
let calling = null;
/** @type {{ view: ExhibitView, dialog: HTMLDialogElement } | null} */
let overlay = null;
let lastShown = "null";

/** @param {MyClub[]} clubs */
export async function showCalls(clubs) {
  await loadStyles(["club"]);
  callToGames(clubs);
  await showExhibit(clubs.find(({ role, shown }) => role === "pupil" && shown)?.shown ?? null);
}

/** @param {MyClub[]} clubs */
function callToGames(clubs) {
  const open = clubs.flatMap(({ games, role }) => games.map((game) => ({ ...game, role })));
  const unheard = open.filter(({ id }) => !known?.has(id));
  // Of the games that began before this page was loaded, only one that no device has heard of is news.
  const news = unheard.find(({ id }) => (known ? !visited.has(id) : !storedGame(id).seats));
  for (const { id, seats } of unheard) if (!storedGame(id).seats) storeGame(id, { seats, opened: Date.now() });

  const isIdle = /^\/(club\/\w+)?$/.test(currentPath()) && !document.querySelector("dialog[open]");
  if (news && known) playSound("chime");
  if (news && known && isIdle && news.role === "pupil") navigate(`/game/${news.id}`);
  else if (news) calling = news.id;
  if (!open.some(({ id }) => id === calling)) calling = null;
  known = new Set([...(known ?? []), ...open.map(({ id }) => id)]);
  renderBanner();
}

function renderBanner() {
  const [, screen, id] = currentPath().split("/");
  if (screen === "game") visited.add(id);
  if (visited.has(calling)) calling = null;
  const dismiss = () => {
    calling = null;
    renderBanner();
  };
  if (!banner.isConnected) document.querySelector(".top-bar")?.after(banner);
  update(
    banner,
    // The club's first screen says so itself.
    calling && !/^\/club\/\w+$/.test(currentPath())
      ? [
          words.calls.waiting,
          html("a", { class: "button primary", href: hrefOf(`/game/${calling}`) }, words.calls.play),
          button("dismiss-call", t.common.close, dismiss, { look: "quiet", icon: "close", iconOnly: true }),
        ]
      : [],
  );
}

/**
 * A pupil may close it, and it opens again when the teacher shows something else.
 * @param {Exhibit | null} shown
 */
async function showExhibit(shown) {
  const exhibit = shown?.type === "game" && currentPath() === `/game/${shown.id}` ? null : shown;
  if (JSON.stringify(exhibit) === lastShown) return;
  lastShown = JSON.stringify(exhibit);
  if (!exhibit) return overlay?.dialog.close();
  const { ExhibitView } = await import("./exhibit.js");
  if (!overlay) {
    const view = new ExhibitView();
    const dialog = openDialog(words.show.teacherShows, view.element);
    dialog.classList.add("wide");
    dialog.addEventListener("close", () => {
      view.show(null);
      overlay = null;
    });
    overlay = { view, dialog };
  }
  overlay.view.show(exhibit);
}

addEventListener("popstate", renderBanner);
renderBanner();
