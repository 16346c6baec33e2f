// Forms and buttons that ask the server for a change, on the screens of players and clubs.

/** @import { Child } from "../dom.js" */
import { html, update } from "../dom.js";
import { explainInClub } from "../i18n/club/index.js";
import { t } from "../i18n/index.js";
import { button, field, openDialog } from "../shell/widgets.js";

const MAX_NAME_LENGTH = 60;

/** A line that says why the last attempt failed. An attempt is not started while another is under way. */
export function problemLine() {
  const element = html("p", { class: "note bad alert-line", role: "alert" });
  let isBusy = false;
  return {
    element,
    /** @type {(action: () => unknown) => Promise<boolean>} Whether it succeeded. */
    async attempt(action) {
      if (isBusy) return false;
      isBusy = true;
      update(element);
      element.parentElement?.setAttribute("aria-busy", "true");
      try {
        await action();
        return true;
      } catch (error) {
        update(element, explainInClub(error));
        return false;
      } finally {
        isBusy = false;
        element.parentElement?.removeAttribute("aria-busy");
      }
    },
  };
}

/**
 * What was typed stays in it after a refusal.
 * @param {string} name Of its button.
 * @param {(Child | Child[])[]} fields
 * @param {string} label
 * @param {() => unknown} action
 */
export function form(name, fields, label, action) {
  const problem = problemLine();
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    problem.attempt(action);
  };
  const submit = html("button", { class: "button primary", name }, label);
  return html("form", { class: "club-form", onsubmit }, ...fields, problem.element, submit);
}

/**
 * A dialog that closes once its action has succeeded.
 * @type {(title: string, fields: (Child | Child[])[], label: string, action: () => unknown) => void}
 */
export function formDialog(title, fields, label, action) {
  const content = form("yes", fields, label, async () => {
    await action();
    dialog.close();
  });
  const yes = /** @type {Node} */ (content.lastChild);
  content.append(
    html(
      "div",
      { class: "buttons" },
      button("no", t.common.cancel, () => dialog.close()),
      yes,
    ),
  );
  const dialog = openDialog(title, content);
}

/** @type {(title: string, text: string, label: string, action: () => unknown) => void} */
export const askFirst = (title, text, label, action) => formDialog(title, [html("p", {}, text)], label, action);

/** @type {(name: string, label: string, value?: string) => { element: HTMLElement, input: HTMLInputElement }} */
export function nameField(name, label, value) {
  const input = html("input", { name, value, required: true, maxlength: MAX_NAME_LENGTH, autocomplete: "off" });
  return { element: field(label, input), input };
}

/** @type {(label: string, value?: string) => { element: HTMLElement, input: HTMLInputElement }} */
export function codeField(label, value) {
  const made = nameField("code", label, value);
  const plain = { class: "code", placeholder: "XXXXX-XXXXX-XXXXX", autocapitalize: "characters", spellcheck: "false" };
  for (const [name, text] of Object.entries(plain)) made.input.setAttribute(name, text);
  return made;
}

/** @type {(title: string, about: Child, ...content: (Child | Child[])[]) => HTMLElement} */
export const sheet = (title, about, ...content) =>
  html("section", { class: "sheet" }, html("h2", {}, title), about && html("p", { class: "note" }, about), ...content);
