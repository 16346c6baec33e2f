// The small buttons under the prompt.

/** @import { GameSession } from "./session.js" */
import { paceField } from "../cards/pace.js";
import { html } from "../dom.js";
import { t } from "../i18n/index.js";
import { showLinks, showNoLinks } from "../online/dialogs.js";
import { button, confirmDialog, openDialog } from "../shell/widgets.js";
import { offersEstimate } from "./estimate.js";

const look = "quiet";

/**
 * Those that help with a move, which even a small screen shows without scrolling.
 * @param {GameSession} session
 */
export function helpTools(session) {
  const { view, token, isRemote } = session;
  if (!token || view.result) return [];
  return [
    ...(isRemote ? [takebackButton(session)] : helpButtons(session)),
    offersEstimate(view) && scoreButton(session),
  ];
}

/**
 * @param {GameSession} session
 * @param {boolean} hasServer
 */
export function tools(session, hasServer) {
  const { view, token, seats } = session;
  const choosePace = () => openDialog(t.scene.pace, paceField(), html("p", { class: "note" }, t.scene.aboutPace));
  const playing = [
    view.deck && button("pace", t.scene.pace, choosePace, { look, icon: "pace" }),
    resignButton(session),
  ];
  const share = hasServer ? () => showLinks(view.id, seats) : showNoLinks;
  return [
    ...(token && !view.result ? playing : []),
    button("sgf", "SGF", () => session.downloadRecord(), { look, icon: "download", title: t.game.download }),
    // A club's game opens for its members alone, and its seats need no link.
    !view.club && button("share", t.online.share.title, share, { look, icon: "link", iconOnly: true }),
  ];
}

/** @param {GameSession} session */
function scoreButton(session) {
  const score = button("estimate", t.estimate.score, () => session.toggleEstimate(), {
    look,
    icon: "score",
    title: t.estimate.title,
    disabled: !session.view.choices || Boolean(session.scene),
  });
  score.setAttribute("aria-pressed", String(Boolean(session.estimate)));
  return score;
}

/** @param {GameSession} session */
function helpButtons(session) {
  const undo = () => session.act({ type: "undo" });
  return [
    button("undo", t.game.undo, undo, { look, icon: "undo", disabled: !session.view.can_undo }),
    button("hint", t.game.hint, () => session.hint(), { look, icon: "hint", disabled: !session.choices }),
  ];
}

/** @param {GameSession} session */
function takebackButton(session) {
  const { can_ask, request } = session.view.takeback;
  const { takeback } = t.online;
  if (request?.by === session.color) {
    return button("takeback", takeback.withdraw, () => session.act({ type: "decline-takeback" }), {
      look,
      icon: "close",
    });
  }
  const move = request ? null : can_ask[session.color];
  const ask = () => move && session.act({ type: "ask-takeback", move });
  return button("takeback", takeback.ask(move), ask, { look, icon: "undo", disabled: !move });
}

/** @param {GameSession} session */
function resignButton(session) {
  if (session.view.can_annul) {
    const { question, label, yes } = t.online.callOff;
    const callOff = () => confirmDialog(question, yes, () => session.act({ type: "cancel" }));
    return button("call-off", label, callOff, { look, icon: "close" });
  }
  const resign = () => {
    const { setup, state } = session.view;
    const question = setup.opponent.type === "same-screen" ? t.game.resignAs(state.turn) : t.game.resignQuestion;
    confirmDialog(question, t.game.resign, () => session.act({ type: "resign" }));
  };
  return button("resign", t.game.resign, resign, { look, icon: "resign" });
}
