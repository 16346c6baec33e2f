// What the prompt says when two people must agree: a takeback, an absent opponent, a rematch.

/** @import { TakebackRequest, View } from "api-types" */
/** @import { Prompt } from "../game/prompt-type.js" */
/** @import { GameSession } from "../game/session.js" */
/** @import { Note } from "../move/draft-view.js" */
import { hrefOf } from "../backend/index.js";
import { opponent } from "../board/geometry.js";
import { html } from "../dom.js";
import { describe } from "../game/words.js";
import { t } from "../i18n/index.js";
import { storedGame } from "../my-games.js";
import { button } from "../shell/widgets.js";

const PRIMARY = /** @type {const} */ ({ look: "primary" });

/** @type {(session: GameSession, request: TakebackRequest) => Prompt} */
export function takebackPrompt(session, { move, moves }) {
  const entry = session.view.log.find(({ number }) => number === move);
  const { takeback } = t.online;
  return {
    title: takeback.asks(move),
    text: entry ? describe(entry) : "",
    note: moves > 1 ? { text: takeback.withLater(moves - 1) } : null,
    question: `takeback ${move}`,
    buttons: [
      button("grant", takeback.grant, () => session.act({ type: "grant-takeback" })),
      button("decline", takeback.decline, () => session.act({ type: "decline-takeback" })),
    ],
  };
}

/**
 * The player's own request, that the opponent is away, or why Take back is grey.
 * @type {(session: GameSession) => Note | null}
 */
export function statusNote({ view, isRemote, seats, token, color, pulse }) {
  if (!isRemote || !token || view.result) return null;
  const { request, ended } = view.takeback;
  if (request?.by === color) return { text: t.online.takeback.asked(request.move) };
  const other = opponent(color);
  const notes = [
    !seats[other] && pulse?.connected[other] === false && t.online.opponentAway,
    ended[color] && t.online.takeback[ended[color]],
  ].filter(Boolean);
  return notes.length > 0 ? { text: notes.join(" ") } : null;
}

/** @param {number} limit How long the player to move may be away, in milliseconds. */
export const absenceRule = (limit) => t.online.absenceRule(t.clock.span(Math.round(limit / 1000)));

/**
 * The deadline that holds for this player besides the clock.
 * @type {(session: GameSession) => Prompt["countdown"]}
 */
export function deadline({ view, choices, offlineSince }) {
  const limit = view.absence_limit_ms;
  if (offlineSince !== null && typeof limit === "number" && choices && !view.can_annul) {
    return { until: offlineSince + limit, words: t.online.reconnectWithin };
  }
  return typeof view.counted_at === "number" ? { until: view.counted_at, words: t.online.count.resumed } : null;
}

/** @type {(session: GameSession) => Pick<Prompt, "countdown" | "buttons">} */
export function claimOffer(session) {
  const { pulse, now, token, color } = session;
  const claim = token && pulse?.claim?.by === color && pulse.claim;
  if (!claim || now === null) return { buttons: [] };
  const { soon, label } = t.online.claim[claim.outcome];
  if (now < claim.from) return { countdown: { until: claim.from, words: soon }, buttons: [] };
  return { buttons: [button("claim", label, () => session.act({ type: "claim" }), PRIMARY)] };
}

/** @type {(session: GameSession) => string} */
export function watchingNote({ view }) {
  const { lostSeat } = storedGame(view.id);
  return lostSeat ? t.online.lostSeat[lostSeat] : t.game.watching;
}

/** @type {(session: GameSession) => Note | null} */
export function agreementNote({ view, isRemote, token, color, hasNewMarking }) {
  if (!isRemote || !view.count) return null;
  const { count } = t.online;
  const { sides } = view.count;
  const agreed = sides.b.accepted ? "b" : sides.w.accepted ? "w" : null;
  if (!token) return agreed && { text: count.acceptedBy(agreed) };
  if (agreed === color) return { text: count.youAccepted, tone: "good" };
  const text = [hasNewMarking && count.changed, agreed && count.opponentAccepted].filter(Boolean).join(" ");
  return text ? { text, tone: "attention" } : null;
}

/** @type {(session: GameSession) => Pick<Prompt, "note" | "buttons">} */
export function rematchOffer(session) {
  const { view, token, color } = session;
  const { offered_by, declined_by, game } = view.rematch;
  const { rematch } = t.online;
  const isAnnulled = view.result?.reason === "annulled" && !view.club;
  const goThere = isAnnulled ? rematch.toInvitation : rematch.goThere;
  if (game) return { buttons: [html("a", { class: "button primary", href: hrefOf(`/game/${game}`) }, goThere)] };
  if (!token) return { buttons: [] };
  const agree = (/** @type {string} */ label) => button("rematch", label, () => session.rematch(), PRIMARY);
  const decline = (/** @type {string} */ label) =>
    button("decline-rematch", label, () => session.act({ type: "decline-rematch" }));
  if (isAnnulled) return { buttons: [agree(rematch.inviteAgain)] };
  if (!offered_by) {
    const note = declined_by && declined_by !== color ? { text: rematch.declined } : null;
    return { note, buttons: [agree(t.game.rematch)] };
  }
  return offered_by === color
    ? { note: { text: rematch.offered }, buttons: [decline(rematch.withdraw)] }
    : {
        note: {
          text: rematchTerms(view),
          tone: "attention",
        },
        buttons: [decline(rematch.decline), agree(rematch.accept)],
      };
}

/** @param {View} view */
function rematchTerms({ setup: { even, cards, handicap } }) {
  const { rematch } = t.online;
  if (even || cards?.steps) return rematch.opponentOffersShifted;
  return handicap > 0 ? rematch.opponentOffersSame : rematch.opponentOffers;
}
