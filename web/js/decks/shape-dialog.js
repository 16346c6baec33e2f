// Draws and names one shape.

/** @import { DeckDraft } from "./draft.js" */
import { cellsOfPicture } from "../board/geometry.js";
import { html, update } from "../dom.js";
import { t } from "../i18n/index.js";
import { button, field, holdOpen, openDialog } from "../shell/widgets.js";
import { cleanName } from "./file.js";
import { ShapePad } from "./shape-pad.js";

/**
 * @param {DeckDraft} draft
 * @param {string | null} id Null for a new shape.
 * @param {() => void} closed
 */
export function openShapeDialog(draft, id, closed) {
  const { shape: words, problems } = t.paper;
  const { shape_side: side, shape_stones: most, name_characters: maxlength } = draft.limits;
  const card = id === null ? undefined : draft.card(id);
  const status = html("p", { class: "note", role: "status" });
  const problem = html("p", { class: "note bad", role: "alert" });
  const [en, ru] = /** @type {const} */ (["en", "ru"]).map((lang) =>
    html("input", { name: `name-${lang}`, lang, value: card?.[lang], maxlength, autocomplete: "off" }),
  );

  const stones = () => cellsOfPicture(pad.picture).length;
  const showCount = () => update(status, words.stones(stones(), most));
  /** @type {(adds: boolean) => boolean} */
  const mayChange = (adds) => {
    const isFull = adds && stones() >= most;
    update(problem, isFull && words.tooMany(most));
    return !isFull;
  };
  const pad = new ShapePad({ side, picture: card?.picture ?? [], label: words.pad }, mayChange, () => {
    showCount();
    holdOpen(dialog);
  });

  /** @param {boolean} isDone */
  const finish = (isDone) => (isDone ? dialog.close() : update(problem, draft.problem && problems[draft.problem]));

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    const [english, russian] = [cleanName(en.value), cleanName(ru.value)];
    if (stones() === 0) return update(problem, words.noStones);
    if (!english && !russian) return update(problem, words.noName);
    finish(draft.setShape(id, { en: english || russian, ru: russian || english, picture: pad.picture }));
  }

  showCount();
  const dialog = openDialog(
    card ? words.edit : words.add,
    html(
      "form",
      { class: "shape-form", onsubmit: submit },
      pad.element,
      status,
      html("div", { class: "shape-names" }, field(words.english, en), field(words.russian, ru)),
      problem,
      html(
        "div",
        { class: "buttons" },
        card && button("remove-shape", words.remove, () => finish(draft.setCount(card.id, 0))),
        html("button", { class: "button primary", name: "save-shape" }, words.save),
      ),
    ),
  );
  dialog.addEventListener("close", closed);
}
