// A game that waits for its second player: the link for the one who made it, the seat for everyone else.

/** @import { View } from "api-types" */
import * as api from "../api.js";
import { hrefOf } from "../backend/index.js";
import { opponent } from "../board/geometry.js";
import { stoneIcon } from "../board/stone-icon.js";
import { html, update } from "../dom.js";
import { namesOfMissed } from "../even/handicap.js";
import { watchGame } from "../game/connection.js";
import { describeSettings, gameTitle } from "../game/words.js";
import { nicknameField } from "../home/nickname.js";
import { onLanguageChange, t } from "../i18n/index.js";
import { openSeats } from "../my-games.js";
import { prefs } from "../prefs.js";
import { reloadScreen } from "../shell/navigation.js";
import { setTitle } from "../shell/title.js";
import { button } from "../shell/widgets.js";
import { playSound } from "../sound.js";
import { showPrivateLink } from "./dialogs.js";
import { explainOnline } from "./errors.js";
import { linkBox } from "./link-box.js";
import { absenceRule } from "./prompts.js";
import { join, tokensOf } from "./seats.js";

/** @param {View} view */
export const hasBegun = ({ waiting, result }) => !waiting && result?.reason !== "cancelled";

/**
 * @param {HTMLElement} root
 * @param {View} view
 * @param {AbortSignal} signal
 */
export function showInvitation(root, view, signal) {
  const seats = openSeats(view.id);
  const isHost = tokensOf(seats).length > 0;
  const page = html("div", { class: "invitation" });
  const problem = html("p", { class: "note bad", role: "alert" });
  const showAnew = () => signal.aborted || reloadScreen();

  /** @param {Promise<unknown>} request If someone else acted first, the reload shows the game's present state. */
  const reloadAfter = (request) =>
    request.then(showAnew, (error) =>
      api.isRefusal(error, "seat-taken", "stale-seq") ? showAnew() : update(problem, explainOnline(error)),
    );

  function hostsPart() {
    const withdraw = () => reloadAfter(api.act(view, tokensOf(seats)[0], { type: "cancel" }));
    return [
      html("h1", {}, t.online.invitation.send),
      html("p", { class: "waiting" }, view.setup.public ? t.online.invitation.waitsInLobby : t.online.invitation.waits),
      terms(view, true),
      linkBox(`/game/${view.id}`, t.online.invitation.link),
      problem,
      html(
        "div",
        { class: "buttons" },
        button("move-seat", t.online.share.moveSeat, () => showPrivateLink(view.id, seats), { look: "quiet" }),
        button("withdraw", t.online.invitation.withdraw, withdraw, { look: "quiet" }),
      ),
    ];
  }

  function guestsPart() {
    const host = view.waiting && view.players[opponent(view.waiting)].name;
    const accept = (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      reloadAfter(join(view.id, prefs.nickname));
    };
    return [
      html(
        "h1",
        {},
        host ? [html("bdi", {}, host), t.online.invitation.invitesYou] : t.online.invitation.youAreInvited,
      ),
      terms(view, false),
      html(
        "form",
        { onsubmit: accept },
        nicknameField(),
        html("button", { class: "button primary", name: "join" }, t.online.invitation.accept),
      ),
      problem,
      html("p", { class: "note" }, t.online.invitation.orWatch),
    ];
  }

  function render() {
    page.replaceChildren(...(view.result ? withdrawn() : isHost ? hostsPart() : guestsPart()));
    setTitle(page.querySelector("h1")?.textContent);
  }

  root.append(page);
  render();
  onLanguageChange(render, signal);
  if (view.result) return;

  let wasOnline = true;
  const listener = {
    view(/** @type {View} */ next) {
      if (next.seq === view.seq) return;
      if (hasBegun(next)) playSound("chime");
      showAnew();
    },
    online(/** @type {boolean} */ isOnline) {
      if (isOnline !== wasOnline) update(problem, !isOnline && t.game.reconnecting);
      wasOnline = isOnline;
    },
  };
  watchGame(view.id, seats, listener, signal);
}

/** @type {(view: View, isHost: boolean) => HTMLElement} */
function terms({ setup, deck, waiting, absence_limit_ms: limit }, isHost) {
  const free = waiting ?? "w";
  const color = isHost ? opponent(free) : free;
  return html(
    "div",
    { class: "terms" },
    stoneIcon(color),
    html(
      "p",
      {},
      html("strong", {}, t.online.invitation.youPlay(color)),
      html("small", {}, [gameTitle(setup), ...describeSettings(setup)].join(" · ")),
      html(
        "small",
        {},
        [setup.even && (setup.even.falls_short ? t.even.fallsShort : t.even.isEven), namesOfMissed(deck)]
          .filter(Boolean)
          .join(" "),
      ),
      typeof limit === "number" && html("small", {}, absenceRule(limit)),
    ),
  );
}

function withdrawn() {
  return [
    html("h1", {}, t.result.cancelled),
    html(
      "div",
      { class: "buttons" },
      html("a", { class: "button", href: hrefOf("/lobby") }, t.screens.lobby[0]),
      html("a", { class: "button primary", href: hrefOf("/") }, t.common.home),
    ),
  ];
}
