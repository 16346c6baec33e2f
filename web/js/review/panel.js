// What happened at the node in view, and its variations; or the move that is being tried.

/** @import { Study } from "./study.js" */
import { cardFace, cardName, findCard } from "../cards/card.js";
import { cardPicker } from "../cards/picker.js";
import { classes, html } from "../dom.js";
import { describe } from "../game/words.js";
import { t } from "../i18n/index.js";
import { draftButtons, draftNote, taskSentence } from "../move/draft-view.js";
import { button } from "../shell/widgets.js";
import { variationName } from "./marks.js";
import { mistakeButtons, retryButtons, retryNotes, verdictNotes } from "./verdict.js";
import { describeAction, explainInReview } from "./words.js";

/** @param {Study} study */
export function nodePanel(study) {
  const failure = html(
    "p",
    { class: "note bad", role: "alert" },
    study.requests.failure ? explainInReview(study.requests.failure) : !study.isStored && t.review.notStored,
  );
  return [...(study.trial ? trialPanel(study, study.trial) : readingPanel(study)), failure];
}

/** @param {Study} study */
function readingPanel(study) {
  const { tree, node, review, retry } = study;
  const { log, comment, standing } = tree.node(node);
  const move = tree.moveOf(node);
  const card = findCard(review.deck, move?.card);
  const title = standing?.moves ? t.review.move(standing.moves) : node === 0 ? t.review.start : t.review.position;
  // A comment or a variation may give the answer away.
  const shownComment = retry ? null : comment;
  return [
    html(
      "div",
      { class: "node-words" },
      card && move && cardFace(card, move.by),
      html(
        "div",
        {},
        html("h2", {}, title, card && `: ${cardName(card)}`),
        html(
          "p",
          {},
          log.map(describe).join(" ") || (review.deck || retry || study.marking ? "" : t.review.tryByClicking),
        ),
        retry ? retryNotes(retry) : verdictNotes(study),
      ),
    ),
    html("p", { class: "comment", tabindex: Boolean(shownComment) && 0 }, shownComment),
    html(
      "div",
      { class: "buttons ways" },
      retry ? retryButtons(retry) : [...mistakeButtons(study), ...variationButtons(study)],
      !study.isInGame && button("return", t.review.returnToGame, () => study.returnToGame()),
      review.deck && !retry && button("try", t.review.tryMove, () => study.try()),
    ),
  ];
}

/** @param {Study} study */
function variationButtons(study) {
  const { tree } = study;
  return tree.variationsAt(study.node).map((child, index) => {
    const move = tree.moveOf(child);
    const card = findCard(study.review.deck, move?.card);
    const gist = card
      ? cardName(card)
      : move && describeAction({ type: "play", points: "points" in move.event ? move.event.points : [] });
    const label = gist ? `${variationName(index)}: ${gist}` : variationName(index);
    return button(`variation-${index}`, label, () => study.goTo(child));
  });
}

/** @type {(study: Study, trial: NonNullable<Study["trial"]>) => HTMLElement[]} */
function trialPanel(study, { tried, draft }) {
  const { state, choices } = tried;
  const note = draft && draftNote(draft);
  const title = draft?.card ? cardName(draft.card) : t.game.toMove(state.turn);
  const { blocks } = choices;
  return [
    html(
      "div",
      { class: "node-words" },
      draft?.card && cardFace(draft.card, state.turn),
      html(
        "div",
        {},
        html("h2", {}, title, state.doubled && " ×2"),
        study.retry && retryNotes(study.retry),
        html("p", {}, draft ? taskSentence(draft) : t.review.chooseCard),
        html("p", { class: classes("note", note?.tone) }, note?.text),
      ),
    ),
    cardPicker(study.review.deck, draft ? [] : state.pile[state.turn], state.turn, (card) =>
      study.try({ type: "draw", card }),
    ),
    html(
      "div",
      { class: "buttons ways" },
      button("cancel", t.common.cancel, () => study.cancel(), { icon: "close", iconOnly: true }),
      choices.free && button("free", t.game.twoMoves, () => study.try({ type: "free" })),
      blocks.map(({ first }) =>
        button(first ? "block-first" : "block", first ? t.review.blockFirst : t.game.block.offer, () =>
          study.try({ type: "block", first }),
        ),
      ),
      draftButtons(draft),
      draft?.task.can_pass && button("pass", t.game.pass, () => study.play([])),
      draft && button("confirm", t.game.confirm, () => study.confirm(), { look: "primary", disabled: !draft.isLegal }),
    ),
    html("div", { class: "buttons ways" }, study.retry && retryButtons(study.retry)),
  ];
}
