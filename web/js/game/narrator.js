// Tells a screen reader each move with its card and captures, and then what to do.

/** @import { LogEntry } from "api-types" */
/** @import { Prompt } from "./prompt-type.js" */
/** @import { GameSession } from "./session.js" */
import { cardName, findCard } from "../cards/card.js";
import { t } from "../i18n/index.js";
import { speak } from "../shell/speech.js";
import { tell, tellLastTurn } from "./story.js";
import { describe } from "./words.js";

export class Narrator {
  /** @type {LogEntry[] | null} */
  #log = null;
  /** @type {(string | undefined)[]} */
  #said = [];
  /** @type {string | undefined} */
  #remark;

  /**
   * @param {GameSession} session
   * @param {Pick<Prompt, "title" | "text" | "note">} prompt
   */
  tell(session, { title, text, note }) {
    const { view, scene } = session;
    // The eye finds the coach's marks on the board, and the ear needs their points.
    const remark = [session.remark?.text, ...(session.remark?.marks ?? []).map(({ at }) => at)].join(" ");
    const known = this.#log?.length ?? view.log.length;
    if (view.log.length < known) speak(t.game.takenBack);
    for (const entry of view.log.slice(known)) {
      const card = findCard(view.deck, entry.card);
      speak(card ? `${cardName(card)}. ${describe(entry)}` : describe(entry));
    }

    const story = scene?.entry ? tell(session, scene.entry) : tellLastTurn(session);
    const inFull = scene?.replay && scene.entry ? describe(scene.entry) : "";
    const heldUp = scene?.card && (scene.isNew || !scene.entry) ? cardName(scene.card) : "";
    const lines = [title, heldUp, this.#log !== null && text === story ? "" : text, inFull, note?.text];
    const before = view.log.length === known ? this.#said : [];
    for (const line of lines) if (!before.includes(line)) speak(line);
    if (remark !== this.#remark) speak(remark);
    this.#remark = remark;
    this.#log = view.log;
    this.#said = lines;
  }
}
