// Adds pupils from a list of names. The teacher sees what was found in it before anybody is added.

/** @import { ListedName, NameList } from "api-types" */
/** @import { ClubContext } from "./context.js" */
import { html, update } from "../dom.js";
import { strengthChoices } from "../even/fields.js";
import { explainInClub, words } from "../i18n/club/index.js";
import { problemLine, sheet } from "../player/forms.js";
import { button, field } from "../shell/widgets.js";
import { goToCards } from "./cards.js";

const READ_AFTER_MS = 300;

/** @param {ClubContext} club */
export function showAdding(club) {
  const text = html("textarea", { name: "names", rows: 8, spellcheck: "false", oninput: typed });
  const picker = html("input", {
    type: "file",
    name: "list",
    accept: ".csv,.tsv,.txt",
    hidden: true,
    onchange: picked,
  });
  const [found, submit, problem] = [html("div", { class: "stack" }), html("div", { class: "actions" }), problemLine()];
  /** @type {NameList | null} Null while the list is being read. */
  let list = null;
  /** @type {Set<string>} */
  const unticked = new Set();
  let [timer, latest] = [0, 0];

  function typed() {
    latest++;
    list = null;
    renderButton();
    clearTimeout(timer);
    timer = setTimeout(() => read(new Blob([text.value])), READ_AFTER_MS);
  }

  async function picked() {
    const [file] = picker.files ?? [];
    clearTimeout(timer);
    if (file) await read(file);
    // The same file, once mended, must count as a change.
    picker.value = "";
  }

  /** @param {Blob} source */
  async function read(source) {
    const asked = ++latest;
    const answer = await club.api.readNames(source).catch((error) => explainInClub(error));
    if (asked !== latest) return;
    list = typeof answer === "string" ? null : answer;
    update(problem.element, typeof answer === "string" && answer);
    render();
  }

  function renderButton() {
    const names = list?.names.filter(({ name }) => !unticked.has(name)) ?? [];
    const add = () => problem.attempt(async () => goToCards(club, await club.api.addMembers(names)));
    update(
      submit,
      button("add-members", words.adding.add(names.length), add, { look: "primary", disabled: names.length === 0 }),
    );
  }

  function render() {
    const strengths = new Map(strengthChoices(club.catalog));
    /** @param {ListedName} listed */
    const chip = ({ name, strength }) => {
      const onchange = () => {
        if (!unticked.delete(name)) unticked.add(name);
        renderButton();
      };
      const box = html("input", { type: "checkbox", checked: !unticked.has(name), onchange });
      return html(
        "li",
        {},
        html("label", {}, box, html("bdi", {}, name), strength && html("small", {}, strengths.get(strength))),
      );
    };
    const skipped =
      list?.skipped.map(({ text, why }) => html("li", {}, html("bdi", {}, text), ` — ${words.adding.why[why]}`)) ?? [];
    found.replaceChildren();
    update(
      found,
      list?.names.length
        ? [html("h3", {}, words.adding.found), html("ul", { class: "chips" }, list.names.map(chip))]
        : [],
      skipped.length > 0 && [html("h3", {}, words.adding.skipped), html("ul", { class: "note skipped" }, skipped)],
    );
    renderButton();
  }

  club.frame(() => {
    render();
    const open = button("open-list", words.adding.open, () => picker.click(), { icon: "open" });
    return [
      sheet(
        words.members.add,
        words.adding.about,
        field(words.adding.names, text),
        html("div", { class: "actions" }, open, picker),
        found,
        problem.element,
        submit,
      ),
    ];
  });
}
