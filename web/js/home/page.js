// The home screen: start a game, or go back to one.

/** @import { Catalog, GameKind, NewGame } from "api-types" */
import * as api from "../api.js";
import { hrefOf } from "../backend/index.js";
import { Board } from "../board/board.js";
import { cardFace, findCard } from "../cards/card.js";
import { classes, html, update } from "../dom.js";
import { progress } from "../even/progress.js";
import { keepingUp } from "../even/ratings.js";
import { explain, t } from "../i18n/index.js";
import { startGame } from "../my-games.js";
import { firstOffer } from "../network/first-offer.js";
import { noServerNote } from "../online/no-server.js";
import { player } from "../player/device.js";
import { handOver, listenForRecords } from "../review/incoming.js";
import { showFailure } from "../shell/failure.js";
import { navigate } from "../shell/navigation.js";
import { screenTile } from "../shell/screen-links.js";
import { setTitle } from "../shell/title.js";
import { button, openDialog } from "../shell/widgets.js";
import { computersFor, usualComputer, usualSize } from "./computers.js";
import { GameList } from "./game-list.js";
import { openOptions } from "./options.js";
import { sharePanel } from "./share.js";

const MORE_SCREENS = /** @type {const} */ (["lobby", "review", "gallery", "print", "table", "decks"]);
const SHOWN_CARDS = ["dango", "ponnuki", "replace"];
const SHOWN_BOARD = [".......", "..XO...", ".X.XO..", "..XO.O.", "..XXO..", "...XO..", "......."];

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
  /** @type {{ game: GameKind, failure?: unknown } | null} The game that is being started, or failed to. */
  let starting = null;

  /** @param {NewGame} wanted */
  async function quickStart(wanted) {
    if (starting && !starting.failure) return;
    starting = { game: wanted.game };
    render();
    await startGame(wanted).catch((failure) => {
      // The options offer the network, or another opponent.
      const needsNetwork = api.isRefusal(failure, "needs-network");
      starting = needsNetwork ? null : { game: wanted.game, failure };
      render();
      if (needsNetwork) openOptions(wanted.game, catalog);
    });
  }

  /**
   * On a first visit to the site, the engine may take some seconds more to arrive.
   * @param {GameKind} game
   */
  function offerWithProgress(game) {
    const { failure, game: started } = starting ?? {};
    const text = started === game && (failure ? explain(failure) : t.home.loading);
    return offer(
      game,
      catalog,
      quickStart,
      html("p", { class: classes("note", failure ? "bad" : "slow"), role: "status" }, text),
    );
  }

  function render() {
    setTitle(t.home.title);
    update(
      start,
      html("div", { class: "hero" }, html("h1", {}, t.home.title), html("p", {}, t.home.tagline)),
      html(
        "section",
        { class: "first-steps" },
        html("h2", {}, t.home.newHere),
        screenTile("learn"),
        screenTile("tutorial"),
      ),
      html("div", { class: "offers" }, offerWithProgress("dango"), offerWithProgress("go")),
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
      sharePanel(signal),
      homework,
      start,
      ratings,
      firstOffer(signal),
      games.element,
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

/**
 * @param {GameKind} game
 * @param {Catalog} catalog
 * @param {(wanted: NewGame) => void} start
 * @param {HTMLElement} note
 */
function offer(game, catalog, start, note) {
  const words = t.home.offers[game];
  const againstBot = () => {
    const { opponent } = usualComputer(computersFor(catalog, game, usualSize(game)), game);
    start(opponent ? { game, color: "b", opponent } : keepingUp(catalog, game));
  };
  const invite = () =>
    catalog.online ? openOptions(game, catalog, { opponent: "person" }) : openDialog(t.noServer.title, noServerNote());
  return html(
    "section",
    { class: "offer" },
    html(
      "div",
      { class: "offer-picture", "aria-hidden": "true" },
      game === "dango" ? fanOfCards(catalog) : smallBoard(),
    ),
    html("div", { class: "offer-words" }, html("h2", {}, words.title), html("p", {}, words.text)),
    html(
      "div",
      { class: "buttons" },
      button(`play-${game}`, words.play, againstBot, { look: "primary" }),
      button(`invite-${game}`, t.home.invite, invite),
      button(`friend-${game}`, t.home.withFriend, () => start({ game, opponent: { type: "same-screen" } })),
      button(`options-${game}`, t.home.options, () => openOptions(game, catalog)),
      note,
    ),
  );
}

/** @param {Catalog} catalog */
function fanOfCards(catalog) {
  const cards = SHOWN_CARDS.flatMap((id) => findCard(catalog.decks[0], id) ?? []);
  return html(
    "div",
    { class: "fan" },
    cards.map((card, index) => cardFace(card, index === 0 ? "w" : "b")),
  );
}

function smallBoard() {
  const board = new Board(SHOWN_BOARD.length, { coordinates: false });
  board.show(SHOWN_BOARD);
  return board.element;
}
