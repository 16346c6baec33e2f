// The dialog for the players' names, the date and the result.

/** @import { Color, InfoChanges } from "api-types" */
/** @import { Study } from "./study.js" */
import { html } from "../dom.js";
import { t } from "../i18n/index.js";
import { dropdown, field } from "../shell/widgets.js";
import { editDialog } from "./edit-dialog.js";
import { describeRecordResult } from "./words.js";

const MAX_TEXT_LENGTH = 200;

/** @param {Study} study */
export function editGameInfo(study) {
  const { players, title, date, result } = study.review;
  const words = t.review.info;
  /** @type {Map<keyof InfoChanges, HTMLInputElement>} */
  const inputs = new Map();
  /** @type {(name: keyof InfoChanges, label: string, value: string | null | undefined, type?: string) => HTMLElement} */
  function textField(name, label, value, type = "text") {
    const input = html("input", { type, name, value, maxlength: MAX_TEXT_LENGTH, autocomplete: "off" });
    inputs.set(name, input);
    return field(label, input);
  }
  /** @type {(color: Color, name: "black" | "white") => HTMLElement} */
  const player = (color, name) =>
    html(
      "div",
      { class: "field-pair" },
      textField(name, t.common.colors[color], players[color].name),
      textField(`${name}_rank`, words.rank(color), players[color].rank),
    );
  // A calendar can't hold what else SGF allows, such as a year alone or several days.
  const fitsCalendar = !date || html("input", { type: "date", value: date }).value === date;
  const outcome = resultFields(result ?? "");
  const fields = [
    player("b", "black"),
    player("w", "white"),
    textField("title", words.title, title),
    textField("date", words.date, date, fitsCalendar ? "date" : "text"),
    outcome.element,
  ];
  editDialog(study, words.name, fields, () => {
    // Only what the reader has changed is sent, so that the rest keeps its exact text.
    const changed = [...inputs].filter(([, input]) => input.value !== input.defaultValue);
    const info = Object.fromEntries(changed.map(([name, input]) => [name, input.value]));
    return study.setInfo(outcome.value() === (result ?? "") ? info : { ...info, result: outcome.value() });
  });
}

/** @param {string} result As in SGF. */
function resultFields(result) {
  const words = t.review.info;
  const [, winner, points] = result.match(/^([BW])\+(\d+(?:\.\d+)?)$/) ?? [];
  /** @type {[string, string][]} */
  const choices = [["", words.noResult]];
  for (const color of /** @type {Color[]} */ (["b", "w"])) {
    const side = color.toUpperCase();
    choices.push([`${side} by points`, words.byPoints(color)]);
    for (const known of [`${side}+R`, `${side}+T`]) choices.push([known, describeRecordResult(known)]);
  }
  choices.push(["0", t.result.tie]);
  let chosen = winner ? `${winner} by points` : result;
  if (!choices.some(([value]) => value === chosen)) choices.push([result, result]);

  const margin = html("input", {
    type: "number",
    name: "margin",
    min: 0.01,
    step: "any",
    required: true,
    value: points,
  });
  const marginField = field(words.margin, margin);
  /** @param {string} value */
  function choose(value) {
    chosen = value;
    margin.disabled = !value.endsWith(" by points");
    marginField.hidden = margin.disabled;
  }
  choose(chosen);
  return {
    element: html(
      "div",
      { class: "field-pair" },
      dropdown("result", words.result, choices, chosen, choose),
      marginField,
    ),
    value: () => (margin.disabled ? chosen : `${chosen[0]}+${margin.value}`),
  };
}
