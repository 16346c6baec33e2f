// Tells a screen reader each move with its card and captures, and then what to do.

/** @import { LogEntry, View } from "api-types" */
/** @import { Prompt } from "./prompt-type.js" */
import { cardName, findCard } from "../cards/card.js";
import { t } from "../i18n/index.js";
import { speak } from "../shell/speech.js";
import { describe, describeLastTurn } from "./words.js";

export class Narrator {
  /** @type {LogEntry[] | null} */
  #log = null;
  /** @type {(string | undefined)[]} */
  #said = [];
  /** @type {string | undefined} */
  #remark;

  /**
   * @param {View} view
   * @param {Pick<Prompt, "title" | "text" | "note">} prompt
   * @param {string} [remark] The coach's.
   */
  tell(view, { title, text, note }, remark) {
    const known = this.#log?.length ?? view.log.length;
    if (view.log.length < known) speak(t.game.takenBack);
    for (const entry of view.log.slice(known)) {
      const card = findCard(view.deck, entry.card);
      speak(card ? `${cardName(card)}. ${describe(entry)}` : describe(entry));
    }

    const repeatsTheLog = this.#log !== null && text === describeLastTurn(view);
    const lines = [title, repeatsTheLog ? "" : text, note?.text];
    const before = view.log.length === known ? this.#said : [];
    for (const line of lines) if (!before.includes(line)) speak(line);
    if (remark !== this.#remark) speak(remark);
    this.#remark = remark;
    this.#log = view.log;
    this.#said = lines;
  }
}
