// The prompt beside the board: the state of the game, what to do next, and the buttons for it.

/** @import { BlockView } from "api-types" */
/** @import { Prompt } from "./prompt-type.js" */
/** @import { Draft } from "../move/draft.js" */
/** @import { Note } from "../move/draft-view.js" */
/** @import { Scene } from "./scenes.js" */
/** @import { GameSession } from "./session.js" */
import { cardName, cardRule, findCard } from "../cards/card.js";
import { explainCode, t } from "../i18n/index.js";
import { draftButtons, draftNote, taskSentence } from "../move/draft-view.js";
import { explainOnline } from "../online/errors.js";
import { claimOffer, deadline, statusNote, takebackPrompt, watchingNote } from "../online/prompts.js";
import { button } from "../shell/widgets.js";
import { countingPrompt, resultPrompt } from "./end-prompts.js";
import { tellEstimate } from "./estimate.js";
import { roleOf, tell, tellLastTurn } from "./story.js";
import { hasJustPassed, lastTurn } from "./words.js";

const PRIMARY = /** @type {const} */ ({ look: "primary" });

/**
 * @param {GameSession} session
 * @returns {Prompt}
 */
export function promptOf(session) {
  const prompt = promptForPhase(session);
  return {
    ...prompt,
    text: session.estimate && !session.scene ? tellEstimate(session, session.estimate) : prompt.text,
    note: urgentNote(session) ?? prompt.note ?? statusNote(session),
    countdown: prompt.countdown ?? deadline(session),
    buttons: session.unsent ? [button("dont-send", t.online.dontSend, () => session.cancel())] : prompt.buttons,
  };
}

/** @type {typeof promptOf} */
function promptForPhase(session) {
  const { view, scene, draft, block } = session;
  if (scene) return scenePrompt(session, scene);
  if (view.result) return resultPrompt(session, view.result);
  if (session.request) return takebackPrompt(session, session.request);
  if (view.count) return countingPrompt(session, view.count);
  if (block) return blockPrompt(session, block);
  if (draft && view.state.card) return cardPrompt(session, draft);
  if (draft) return ordinaryPrompt(session, draft);
  return session.mustDraw ? drawPrompt(session) : waitingPrompt(session);
}

/**
 * @param {GameSession} session
 * @returns {Note | null}
 */
function urgentNote({ view, token, isOnline, unsent, requests, advice }) {
  if (unsent) return { text: t.online.willResend, tone: "bad" };
  if (!isOnline) {
    const canBeLost = token && view.choices && (view.clock || view.absence_limit_ms);
    return { text: canBeLost ? t.online.reconnecting : t.game.reconnecting, tone: "bad" };
  }
  if (requests.failure) return { text: explainOnline(requests.failure), tone: "bad" };
  if (requests.isPending("hint")) return { text: t.game.thinkingOfHint };
  if (requests.isPending("estimate")) return { text: t.estimate.working };
  return advice && advice in t.game.advice
    ? { text: t.game.advice[/** @type {"play"} */ (advice)], tone: "good" }
    : null;
}

/** @type {(session: GameSession, scene: Scene) => Prompt} */
function scenePrompt(session, { by, number, card, entry, isNew, replay }) {
  const rule = card ? t.scene.rule(cardRule(card)) : "";
  const label = isNew ? t.scene.gotIt : replay && entry && t.scene.back;
  const whose = t.story.card(roleOf(session, by));
  return {
    title: replay ? t.scene.replayOf(number) : whose,
    text: replay?.text ?? (entry && !isNew ? tell(session, entry) : rule),
    buttons: [label && button("go-on", label, () => session.show.next(), { ...PRIMARY, key: "Enter" })],
  };
}

/** @type {typeof promptOf} */
function waitingPrompt(session) {
  const { view } = session;
  const { turn } = view.state;
  if (view.trouble) {
    const retry = button("retry", t.common.retry, () => session.askComputerAgain(), PRIMARY);
    return {
      title: t.game.computerStopped,
      text: explainCode(view.trouble.code),
      buttons: [session.token !== "" && retry],
    };
  }
  const card = findCard(view.deck, view.state.card ?? (view.state.doubled ? "double" : null));
  return {
    title:
      turn === view.setup.computer ? t.game.computerThinks : session.token ? t.game.opponentsTurn : t.game.toMove(turn),
    text: card ? t.story.drew(roleOf(session, turn), cardName(card)) : tellLastTurn(session),
    note: session.token ? null : { text: watchingNote(session) },
    ...claimOffer(session),
  };
}

/** @type {typeof promptOf} */
function drawPrompt(session) {
  const { view } = session;
  const double = view.state.doubled ? findCard(view.deck, "double") : null;
  return {
    title: double ? cardName(double) : turnTitle(session),
    text: double
      ? cardRule(double)
      : tellLastTurn(session) || (view.setup.dealer === "hand" ? t.game.firstByHand : t.game.firstDraw),
    note: freeCardNote(session),
    buttons: [
      ...heldCardButtons(session),
      button("draw", view.setup.dealer === "hand" ? t.game.enterCard : t.game.draw, () => session.draw(), {
        ...PRIMARY,
        key: "D",
      }),
    ],
  };
}

/** @type {(session: GameSession, draft: Draft) => Prompt} */
function cardPrompt(session, draft) {
  const { staging, task, card } = draft;
  const title = `${card ? cardName(card) : ""}${session.view.state.doubled ? " ×2" : ""}`;
  const pass = (/** @type {boolean} */ isOnlyChoice) =>
    button("pass", isOnlyChoice ? t.game.discard : t.game.pass, () => session.pass(), isOnlyChoice ? PRIMARY : {});
  if (task.stuck && staging.count === 0) return { title, text: taskSentence(draft), buttons: [pass(true)] };
  return {
    title,
    text: taskSentence(draft),
    note: draftNote(draft),
    buttons: [...draftButtons(draft), task.can_pass && pass(false), confirmButton(session, draft)],
  };
}

/** @type {(session: GameSession, draft: Draft) => Prompt} */
function ordinaryPrompt(session, draft) {
  if (session.openBorders.length > 0) {
    return {
      title: t.game.openBorders.title,
      text: t.game.openBorders.text,
      buttons: [
        button("pass", t.game.openBorders.pass, () => session.pass()),
        button("cancel", t.game.openBorders.playOn, () => session.cancel(), PRIMARY),
      ],
    };
  }
  const passEnds = hasJustPassed(session.view);
  const isStaged = draft.staging.count > 0 && !draft.staging.isHeld;
  return {
    title: turnTitle(session),
    text: tellLastTurn(session) || t.game.firstStone,
    note: draftNote(draft) ?? freeCardNote(session) ?? (passEnds ? { text: t.game.passEnds } : ordinaryGoNote(session)),
    buttons: [
      ...(isStaged ? [] : heldCardButtons(session)),
      button("pass", t.game.pass, () => session.pass(), session.remark?.advisesPass && !isStaged ? PRIMARY : {}),
      isStaged && confirmButton(session, draft),
    ],
  };
}

/** @type {(session: GameSession, block: BlockView) => Prompt} */
function blockPrompt(session, block) {
  const cancelled = lastTurn(session.view.log).at(block.first ? 0 : -1);
  const hasOther = (session.choices?.blocks.length ?? 0) > 1;
  const other = block.first ? t.game.block.second : t.game.block.first;
  return {
    title: t.game.block.title,
    text: cancelled ? t.game.block.cancels(tell(session, cancelled)) : "",
    note: { text: t.game.block.cost },
    buttons: [
      button("cancel", t.common.cancel, () => session.cancel(), { key: "Esc" }),
      hasOther && button("other-move", other, () => session.showBlock(!block.first)),
      button("confirm", t.game.block.confirm, () => session.confirm(), PRIMARY),
    ],
  };
}

/** @type {(session: GameSession, draft: Draft) => HTMLElement} */
function confirmButton(session, draft) {
  return button("confirm", t.game.confirm, () => session.confirm(), {
    ...PRIMARY,
    disabled: !draft.isLegal,
    key: "Enter",
  });
}

/** @param {GameSession} session */
function heldCardButtons(session) {
  return [
    session.choices?.free && button("free", t.game.twoMoves, () => session.act({ type: "free" })),
    Boolean(session.choices?.blocks.length) && button("block", t.game.block.offer, () => session.showBlock()),
  ];
}

/** @type {(session: GameSession) => Note | null} */
function freeCardNote({ choices }) {
  return choices?.free_moves_left ? { text: t.game.freeMove(3 - choices.free_moves_left) } : null;
}

/** @type {(session: GameSession) => Note | null} */
function ordinaryGoNote({ view }) {
  return view.deck ? { text: t.game.ordinaryGo } : null;
}

/** @param {GameSession} session */
function turnTitle({ view }) {
  return view.setup.opponent.type === "same-screen" ? t.game.toMove(view.state.turn) : t.game.yourTurn;
}
