// The home screen: learn, play or invite, and go back to a game. All else is quiet, and further down.

/** @import { Catalog } from "api-types" */
/** @import { IconName } from "../shell/icons.js" */
import * as api from "../api.js";
import { hrefOf } from "../backend/index.js";
import { html, update } from "../dom.js";
import { progress } from "../even/progress.js";
import { t } from "../i18n/index.js";
import { solvedNames } from "../learn/progress.js";
import { firstOffer } from "../network/first-offer.js";
import { noServerNote } from "../online/no-server.js";
import { player } from "../player/device.js";
import { handOver, listenForRecords } from "../review/incoming.js";
import { showFailure } from "../shell/failure.js";
import { icon } from "../shell/icons.js";
import { navigate } from "../shell/navigation.js";
import { NEXT_LESSON, screenTile } from "../shell/screen-links.js";
import { setTitle } from "../shell/title.js";
import { openDialog } from "../shell/widgets.js";
import { GameList } from "./game-list.js";
import { openOptions } from "./options.js";
import { PlayOffer } from "./play-offer.js";
import { sharePanel } from "./share.js";

const MORE_SCREENS = /** @type {const} */ (["lobby", "review", "gallery", "print", "table", "decks"]);

/**
 * @param {HTMLElement} root
 * @param {string} _rest
 * @param {AbortSignal} signal
 */
export function mount(root, _rest, signal) {
  api.catalog().then(
    (catalog) => signal.aborted || show(root, catalog, signal),
    (error) => showFailure(root, error, signal),
  );
}

/**
 * @param {HTMLElement} root
 * @param {Catalog} catalog
 * @param {AbortSignal} signal
 */
function show(root, catalog, signal) {
  const start = html("div", { class: "home-start" });
  const ratings = html("section", { class: "progress" });
  const more = html("section", { class: "more-places" });
  const primer = html("section", { class: "primer" });
  const games = new GameList(signal, () => signal.aborted || render());
  const offer = new PlayOffer(catalog, () => signal.aborted || render());

  function invite() {
    if (catalog.online) openOptions(null, catalog, { ...offer.picked, opponent: "person" });
    else openDialog(t.noServer.title, noServerNote());
  }

  function render() {
    setTitle(t.home.title);
    const isNew = solvedNames().length === 0;
    update(
      start,
      html("div", { class: "hero" }, html("h1", {}, t.home.title), html("p", {}, t.home.tagline)),
      html(
        "a",
        { class: "way", href: hrefOf(NEXT_LESSON) },
        way("stones", isNew ? t.home.ways.begin : t.home.ways.learn),
      ),
      offer.render(),
      html(
        "button",
        { class: "way", type: "button", name: "invite", onclick: invite },
        way("people", t.home.ways.invite),
      ),
    );
    update(ratings, progress(catalog, render));
    update(
      more,
      html("h2", {}, t.home.explore),
      html(
        "div",
        {},
        MORE_SCREENS.map((place) => screenTile(place)),
      ),
    );
    update(
      primer,
      html("h2", {}, t.home.primerTitle),
      html(
        "ol",
        {},
        t.home.primer.map(([title, text]) => html("li", {}, html("h3", {}, title), html("p", {}, text))),
      ),
      html("a", { class: "button", href: hrefOf("/rules") }, t.home.fullRules),
    );
    games.render();
  }

  const homework = html("div", { class: "homework-notice", hidden: true });
  if (player) {
    // The club's own page says so if the server is away.
    import("../club/homework-links.js")
      .then(({ showHomeworkNotice }) => showHomeworkNotice(homework, signal))
      .catch(() => {});
  }
  root.append(
    html(
      "div",
      { class: "home" },
      html("div", { class: "home-first" }, sharePanel(signal), homework, start, games.element),
      ratings,
      firstOffer(signal),
      more,
      primer,
    ),
  );
  addEventListener("prefschange", render, { signal });
  listenForRecords((file) => {
    handOver(file);
    navigate("/review");
  }, signal);
  render();
  games.loadMore();
}

/** @type {(picture: IconName, words: string[]) => Element[]} */
const way = (picture, [name, about]) => [
  icon(picture),
  html("span", {}, html("strong", {}, name), html("small", {}, about)),
];
