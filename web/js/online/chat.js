// The two players' chat.

/** @import { ChatLine, Color, View } from "api-types" */
import { html, update } from "../dom.js";
import { playerName } from "../game/words.js";
import { t } from "../i18n/index.js";
import { storedGame, storeGame } from "../my-games.js";
import { icon } from "../shell/icons.js";
import { speak } from "../shell/speech.js";
import { button, confirmDialog } from "../shell/widgets.js";
import { playSound } from "../sound.js";
import * as online from "./api.js";
import { explainOnline } from "./errors.js";
import { randomToken } from "./seats.js";

const MAX_LINE_LENGTH = 300;

export class Chat {
  /** @type {Map<number, ChatLine>} */
  #lines = new Map();
  #isSending = false;
  /** @type {{ typed: string, key: string } | null} The line that was sent last, until it is known to have arrived. */
  #unconfirmed = null;
  #isMuted;
  #view;
  #seat;
  #showBanner;

  #list = html("ol");
  #scroller = html("div", { class: "chat-lines", tabindex: 0, role: "group" }, this.#list);
  #input = html("input", { name: "message", maxlength: MAX_LINE_LENGTH, autocomplete: "off", enterkeyhint: "send" });
  #sendButton = html("button", { class: "button quiet icon-only", name: "send" }, icon("send"));
  #buttons = html("span");
  #problem = html("p", { class: "note bad", role: "alert" });

  /**
   * @param {View} view
   * @param {{ color: Color, token: string }} seat
   * @param {(text: string) => void} showBanner Shows a new line while the chat is off the screen.
   */
  constructor(view, seat, showBanner) {
    this.#view = view;
    this.#seat = seat;
    this.#showBanner = showBanner;
    this.#isMuted = storedGame(view.id).muted === true;
    const onsubmit = (/** @type {SubmitEvent} */ event) => this.#send(event);
    const form = html("form", { class: "field", onsubmit }, this.#input, this.#sendButton, this.#buttons);
    this.element = html("section", { class: "chat" }, this.#scroller, form, this.#problem);
    this.render();
  }

  /**
   * @param {ChatLine[]} lines
   * @param {boolean} [isWhole] Whether they replace the known lines, some of which may have been erased.
   */
  receive(lines, isWhole = false) {
    const { id } = this.#view;
    if (isWhole) this.#lines.clear();
    const sent = this.#unconfirmed;
    if (sent && lines.some(({ key }) => key === sent.key)) {
      // The line stays in the field until it has arrived, and so does whatever was typed after it.
      this.#input.value = this.#input.value.replace(sent.typed, "");
      this.#unconfirmed = null;
      this.clearProblem();
    }
    const unread = lines.findLast(({ n, by }) => n > (storedGame(id).heard ?? 0) && by !== this.#seat.color);
    for (const line of lines) this.#lines.set(line.n, line);
    this.render();
    if (unread) storeGame(id, { heard: unread.n });
    if (unread && !this.#isMuted) this.#announce(unread);
  }

  clearProblem() {
    update(this.#problem);
  }

  render() {
    const { chat } = t.online;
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
    const hasSpoken = [...this.#lines.values()].some(({ by }) => by === this.#seat.color);
    const erase = () => confirmDialog(chat.eraseQuestion, chat.eraseYes, () => this.#erase());
    update(
      this.#buttons,
      button("mute-chat", this.#isMuted ? chat.unmute : chat.mute, () => this.#toggleMute(), {
        look: "quiet",
        icon: this.#isMuted ? "comment" : "chatOff",
        iconOnly: true,
      }),
      hasSpoken && button("erase-chat", chat.erase, erase, { look: "quiet", icon: "bin", iconOnly: true }),
    );
  }

  async #erase() {
    try {
      this.receive(await online.eraseChat(this.#view.id, this.#seat.token), true);
      this.clearProblem();
    } catch (error) {
      update(this.#problem, explainOnline(error));
    }
  }

  #toggleMute() {
    this.#isMuted = !this.#isMuted;
    storeGame(this.#view.id, { muted: this.#isMuted });
    this.render();
  }

  /** @param {ChatLine} line */
  #announce({ by, text }) {
    const said = `${this.#nameOf(by)}: ${text}`;
    const { top, bottom } = this.#scroller.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) this.#showBanner(said);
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
    // Sent again under the same key, a line whose answer was lost is not posted twice.
    const key = this.#unconfirmed?.typed.trim() === typed.trim() ? this.#unconfirmed.key : randomToken();
    this.#unconfirmed = { typed, key };
    try {
      this.receive([await online.say(this.#view.id, this.#seat.token, { text: typed.trim(), key })]);
    } catch (error) {
      if (this.#unconfirmed) update(this.#problem, explainOnline(error));
    }
    this.#isSending = false;
  }
}
