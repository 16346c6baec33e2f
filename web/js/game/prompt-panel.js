// Draws the prompt: the cards in play, the words, the count and the buttons.

/** @import { GameSession } from "./session.js" */
import { fileUrl } from "../backend/index.js";
import { classes, html, update } from "../dom.js";
import { icon } from "../shell/icons.js";
import { ignoreTapsBriefly } from "../shell/taps.js";
import { cardTable } from "./card-table.js";
import { formatTime } from "./clock.js";
import { countTable } from "./count.js";
import { Narrator } from "./narrator.js";
import { promptOf } from "./prompt.js";
import { recapItems } from "./recap.js";

export class PromptPanel {
  #cards = html("div", { class: "card-table" });
  #words = html("div", { class: "prompt-words" });
  #coach = html("div", { class: "coach" });
  #count = html("div", { class: "prompt-count" });
  #buttons = html("div", { class: "buttons" });
  #recap = html("div", { class: "recap" });
  #narrator = new Narrator();
  #question = "";

  element = html(
    "div",
    { class: "prompt" },
    this.#cards,
    this.#words,
    this.#coach,
    this.#count,
    this.#buttons,
    this.#recap,
  );

  /** @param {GameSession} session */
  render(session) {
    const { view, scene, draft, coach, remark, recap, now } = session;
    const { title, isWin, text, note, countdown, question = "", buttons } = promptOf(session);
    this.#narrator.tell(session, { title, text, note });
    update(this.#cards, cardTable(session));
    this.element.classList.toggle("won", Boolean(isWin));
    update(
      this.#words,
      html("h2", {}, isWin && icon("cup"), title),
      html("p", {}, text),
      html("p", { class: classes("note", note?.tone) }, note?.text),
      countdown &&
        now !== null &&
        html("p", { class: "note", role: "timer" }, countdown.words(formatTime(countdown.until - now))),
    );
    update(
      this.#coach,
      coach && remark && [html("img", { src: fileUrl("img/icon.svg"), alt: coach.name }), html("p", {}, remark.text)],
    );
    update(this.#count, view.count && countTable(view.count));
    update(this.#buttons, buttons);
    update(this.#recap, recap && recapItems(session, recap));

    // A tap that was meant for the old buttons must not answer a question that has only just appeared.
    if (question && question !== this.#question) ignoreTapsBriefly(this.#buttons);
    this.#question = question;

    // The picture on the drawn card turns and flips with the staged shape.
    const { turns = 0, flipped = false } = (scene ? null : draft?.staging.pose) ?? {};
    this.#cards.style.setProperty("--pose", `rotate(${90 * turns}deg) scaleX(${flipped ? -1 : 1})`);
  }
}
