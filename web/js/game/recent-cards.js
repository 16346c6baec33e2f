// The strip of the latest cards, the newest first. Each shows its move again.

/** @import { GameSession } from "./session.js" */
import { stepAmongCards } from "../cards/arrows.js";
import { cardFace, cardName, findCard } from "../cards/card.js";
import { html } from "../dom.js";
import { t } from "../i18n/index.js";
import { roleOf } from "./story.js";

const SHOWN = 10;

/** @param {GameSession} session */
export function recentCards(session) {
  const { log, deck } = session.view;
  const played = log.flatMap((entry) => {
    const card = findCard(deck, entry.card);
    return card ? { entry, card } : [];
  });
  return played
    .slice(-SHOWN)
    .reverse()
    .map(({ entry, card }, index) => {
      const label = t.scene.showAgain(t.story.card(roleOf(session, entry.by)), cardName(card));
      const attributes = {
        type: "button",
        name: `replay-${entry.number}`,
        class: "card-button",
        title: label,
        "aria-label": label,
        tabindex: index > 0 && -1,
        onkeydown: stepAmongCards,
        onclick: () => session.replay(entry),
      };
      return html(
        "li",
        {},
        html("button", attributes, cardFace(card, entry.by), html("span", { class: `pip ${entry.by}` })),
      );
    });
}
