// The two players' chat.

/** @import { ChatLine, Color, View } from "api-types" */
import { html, update } from "../dom.js";
import { playerName } from "../game/words.js";
import { keepGame, keptGame } from "../my-games.js";
import { icon } from "../shell/icons.js";
import { speak } from "../shell/speech.js";
import { button } from "../shell/widgets.js";
import { playSound } from "../sound.js";
import * as online from "./api.js";
import { explainOnline, words } from "./words.js";

const LONGEST_LINE = 300;

export class Chat {
  /** @type {Map<number, ChatLine>} */
  #lines = new Map();
  #isSending = false;
  #isMuted;
  #view;
  #seat;
  #callOut;

  #list = html("ol");
  #scroller = html("div", { class: "chat-lines", tabindex: 0, role: "group" }, this.#list);
  #input = html("input", { name: "message", maxlength: LONGEST_LINE, autocomplete: "off", enterkeyhint: "send" });
  #sendButton = html("button", { class: "button quiet icon-only", name: "send" }, icon("send"));
  #mute = html("span");
  #problem = html("p", { class: "note bad", role: "alert" });

  /**
   * @param {View} view
   * @param {{ color: Color, token: string }} seat
   * @param {(text: string) => void} callOut Shows a new line while the chat is off the screen.
   */
  constructor(view, seat, callOut) {
    this.#view = view;
    this.#seat = seat;
    this.#callOut = callOut;
    this.#isMuted = keptGame(view.id).muted === true;
    const onsubmit = (/** @type {SubmitEvent} */ event) => this.#send(event);
    const form = html("form", { class: "field", onsubmit }, this.#input, this.#sendButton, this.#mute);
    this.element = html("section", { class: "chat" }, this.#scroller, form, this.#problem);
    this.render();
  }

  /** @param {ChatLine[]} lines After a reconnection they include known ones. */
  receive(lines) {
    const { id } = this.#view;
    const news = lines.findLast(({ n, by }) => n > (keptGame(id).heard ?? 0) && by !== this.#seat.color);
    for (const line of lines) this.#lines.set(line.n, line);
    this.render();
    if (news) keepGame(id, { heard: news.n });
    if (news && !this.#isMuted) this.#announce(news);
  }

  render() {
    const { chat } = words();
    const lines = this.#isMuted ? [] : [...this.#lines.values()].sort((a, b) => a.n - b.n);
    update(
      this.#list,
      lines.map(({ by, text }) => html("li", {}, html("bdi", { class: "speaker" }, this.#nameOf(by)), ": ", text)),
    );
    this.#scroller.hidden = lines.length === 0;
    this.#scroller.ariaLabel = chat.title;
    const placeholder = this.#isMuted ? chat.muted : chat.write;
    Object.assign(this.#input, { placeholder, ariaLabel: chat.write, disabled: this.#isMuted });
    Object.assign(this.#sendButton, { title: chat.send, ariaLabel: chat.send, disabled: this.#isMuted });
    update(
      this.#mute,
      button("mute-chat", this.#isMuted ? chat.unmute : chat.mute, () => this.#toggleMute(), {
        look: "quiet",
        icon: this.#isMuted ? "comment" : "hush",
        iconOnly: true,
      }),
    );
  }

  #toggleMute() {
    this.#isMuted = !this.#isMuted;
    keepGame(this.#view.id, { muted: this.#isMuted });
    this.render();
  }

  /** @param {ChatLine} line */
  #announce({ by, text }) {
    const said = `${this.#nameOf(by)}: ${text}`;
    const { top, bottom } = this.#scroller.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) this.#callOut(said);
    playSound("message");
    speak(said);
  }

  /** @param {Color} color */
  #nameOf(color) {
    return playerName(this.#view, color, { [this.#seat.color]: this.#seat.token });
  }

  /** @param {SubmitEvent} event */
  async #send(event) {
    event.preventDefault();
    const typed = this.#input.value;
    if (!typed.trim() || this.#isSending) return;
    this.#isSending = true;
    try {
      this.receive([await online.say(this.#view.id, this.#seat.token, typed.trim())]);
      // The line stays until it has been sent, and so does whatever was typed after it.
      this.#input.value = this.#input.value.replace(typed, "");
      update(this.#problem);
    } catch (error) {
      update(this.#problem, explainOnline(error));
    }
    this.#isSending = false;
  }
}
