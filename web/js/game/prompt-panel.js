// Draws the prompt: the cards in play, the words, the count and the buttons.

/** @import { GameSession } from "./session.js" */
import { fileUrl } from "../backend/index.js";
import { classes, html, update } from "../dom.js";
import { ignoreTapsBriefly } from "../shell/taps.js";
import { cardTable } from "./card-table.js";
import { formatTime } from "./clock.js";
import { countTable } from "./count.js";
import { Narrator } from "./narrator.js";
import { promptOf } from "./prompt.js";

export class PromptPanel {
  #cards = html("div", { class: "card-table" });
  #words = html("div", { class: "prompt-words" });
  #coach = html("div", { class: "coach" });
  #count = html("div", { class: "prompt-count" });
  #buttons = html("div", { class: "buttons" });
  #narrator = new Narrator();
  #question = "";

  element = html("div", { class: "prompt" }, this.#cards, this.#words, this.#coach, this.#count, this.#buttons);

  /** @param {GameSession} session */
  render(session) {
    const { view, draft, coach, remark, now } = session;
    const { title, text, note, countdown, question = "", buttons } = promptOf(session);
    this.#narrator.tell(view, { title, text, note }, remark?.text);
    update(this.#cards, cardTable(session));
    this.#cards.classList.toggle("in-play", view.state.card !== null);
    update(
      this.#words,
      html("h2", {}, title),
      html("p", {}, text),
      html("p", { class: classes("note", note?.tone) }, note?.text),
      countdown &&
        now !== null &&
        html("p", { class: "note", role: "timer" }, countdown.words(formatTime(countdown.until - now))),
    );
    update(
      this.#coach,
      coach && [html("img", { src: fileUrl("img/icon.svg"), alt: coach.name }), html("p", {}, remark?.text)],
    );
    update(this.#count, view.count && countTable(view.count));
    update(this.#buttons, buttons);

    // A tap that was meant for the old buttons must not answer a question that has only just appeared.
    if (question && question !== this.#question) ignoreTapsBriefly(this.#buttons);
    this.#question = question;

    // The picture on the drawn card turns and flips with the staged shape.
    const { turns = 0, flipped = false } = draft?.staging.pose ?? {};
    this.#cards.style.setProperty("--pose", `rotate(${90 * turns}deg) scaleX(${flipped ? -1 : 1})`);
  }
}
