// Buttons, form fields and dialogs.

/** @import { Child } from "../dom.js" */
/** @import { IconName } from "./icons.js" */
import { classes, html } from "../dom.js";
import { t } from "../i18n/index.js";
import { icon } from "./icons.js";
import { raiseShield } from "./taps.js";

const TYPED_FIELDS = "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])";

/** @type {WeakSet<HTMLDialogElement>} */
const withUnsavedInput = new WeakSet();

/**
 * @param {string} name Lets the focus return to the button when it is redrawn.
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {{ look?: "primary" | "quiet", icon?: IconName, iconOnly?: boolean, disabled?: boolean, key?: string, title?: string }} [options]
 */
export function button(name, label, onclick, options = {}) {
  const { look, iconOnly, disabled, key } = options;
  return html(
    "button",
    {
      type: "button",
      name,
      class: classes("button", look, iconOnly && "icon-only"),
      disabled,
      title: options.title ?? (key ? `${label} (${key})` : iconOnly && label),
      "aria-label": iconOnly && label,
      onclick: () => onclick(),
    },
    options.icon && icon(options.icon),
    !iconOnly && label,
  );
}

/**
 * A row of radio buttons that look like one switch.
 * @template {string} Value
 * @param {string} name
 * @param {string} label
 * @param {[Value, string][]} choices
 * @param {Value} chosen
 * @param {(value: Value) => void} choose
 */
export function segments(name, label, choices, chosen, choose) {
  const options = choices.map(([value, text]) =>
    html(
      "label",
      {},
      html("input", { type: "radio", name, value, checked: value === chosen, onchange: () => choose(value) }),
      html("span", {}, text),
    ),
  );
  return html("fieldset", { class: "field" }, html("legend", {}, label), html("div", { class: "segments" }, options));
}

/**
 * @template {string | number} Value
 * @param {string} name
 * @param {string} label
 * @param {[Value, string][]} choices
 * @param {Value} chosen
 * @param {(value: Value) => void} choose
 */
export function dropdown(name, label, choices, chosen, choose) {
  const options = choices.map(([value, text]) => html("option", { value, selected: value === chosen }, text));
  const select = html(
    "select",
    { name, onchange: ({ currentTarget }) => choose(choices[currentTarget.selectedIndex][0]) },
    options,
  );
  return field(label, select);
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return html("label", { class: "field" }, html("span", {}, label), control);
}

/**
 * @param {string} name
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} change
 */
export function toggle(name, label, checked, change) {
  const input = html("input", {
    type: "checkbox",
    role: "switch",
    name,
    checked,
    onchange: ({ currentTarget }) => change(currentTarget.checked),
  });
  return html("label", { class: "toggle" }, html("span", {}, label), input);
}

/**
 * Opens a modal dialog. It closes by its button, Escape, leaving the screen, or a click outside
 * until something has been typed in it.
 * @param {string} title
 * @param {(Child | Child[])[]} content
 */
export function openDialog(title, ...content) {
  const close = () => dialog.close();
  const closeButton = button("close", t.common.close, close, { icon: "close", iconOnly: true, look: "quiet" });
  /** @type {HTMLDialogElement} */
  const dialog = html(
    "dialog",
    {
      "aria-label": title,
      onpointerdown: ({ target }) => target === dialog && !withUnsavedInput.has(dialog) && close(),
      oninput: ({ target }) => target.matches(TYPED_FIELDS) && holdOpen(dialog),
    },
    html(
      "div",
      { class: "dialog-body" },
      html("div", { class: "dialog-head" }, html("h2", {}, title), closeButton),
      ...content,
    ),
  );
  addEventListener("popstate", close);
  dialog.addEventListener("close", () => {
    removeEventListener("popstate", close);
    dialog.remove();
    raiseShield();
  });
  document.body.append(dialog);
  dialog.showModal();
  raiseShield();
  return dialog;
}

/**
 * Keeps a stray tap outside a dialog from closing it, now that it holds the player's work.
 * @param {HTMLDialogElement} dialog
 */
export function holdOpen(dialog) {
  withUnsavedInput.add(dialog);
}

/**
 * Asks before something that can't be taken back.
 * @param {string} question
 * @param {string} yes
 * @param {() => void} proceed
 */
export function confirmDialog(question, yes, proceed) {
  const agree = () => {
    dialog.close();
    proceed();
  };
  const dialog = openDialog(
    question,
    html(
      "div",
      { class: "buttons" },
      button("no", t.common.cancel, () => dialog.close()),
      button("yes", yes, agree, { look: "primary" }),
    ),
  );
}
