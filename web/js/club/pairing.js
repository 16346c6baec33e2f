// Who is here, and the button that pairs them. A teacher can leave a pupil out, or take in anybody else.

/** @import { LiveBoard, Member } from "api-types" */
/** @import { ClubContext } from "./context.js" */
import { html, update } from "../dom.js";
import { words } from "../i18n/club/index.js";
import { formDialog, problemLine } from "../player/forms.js";
import { button } from "../shell/widgets.js";
import { describeTerms, gameOn, keepTerms, lastTerms, termsFields } from "./terms.js";

export class Pairing {
  /** @type {Map<string, boolean>} The teacher's own choices, by member. */
  #chosen = new Map();
  /** @type {LiveBoard[]} */
  #boards = [];
  #problem = problemLine();
  #head = html("div", { class: "stack" });
  #here = html("ul", { class: "chips" });
  #othersTitle = html("summary");
  #others = html("ul", { class: "chips" });
  #details = html("details", { ontoggle: () => this.render() }, this.#othersTitle, this.#others);
  #controls = html("div", { class: "pair-controls" });
  element = html(
    "section",
    { class: "sheet pairing" },
    this.#head,
    this.#controls,
    this.#problem.element,
    this.#here,
    this.#details,
  );
  #club;
  #paired;

  /**
   * @param {ClubContext} club
   * @param {() => Promise<void>} paired
   */
  constructor(club, paired) {
    this.#club = club;
    this.#paired = paired;
  }

  render(boards = this.#boards) {
    this.#boards = boards;
    const [club, { today }] = [this.#club, words];
    const playing = new Set(boards.filter(({ kind }) => kind === "club").flatMap(({ members }) => members));
    const isHere = (/** @type {Member} */ { here, role }) => here && role === "pupil";
    const isIn = (/** @type {Member} */ it) => this.#chosen.get(it.id) ?? (isHere(it) && !playing.has(it.id));
    const { members } = club;
    const [here, others] = [members.filter(isHere), members.filter((it) => !isHere(it))];
    const chosen = members.filter(isIn).map(({ id }) => id);

    /** @param {Member} member */
    const chip = (member) => {
      const onchange = (/** @type {{ currentTarget: HTMLInputElement }} */ { currentTarget }) => {
        this.#chosen.set(member.id, currentTarget.checked);
        this.render();
      };
      const box = html("input", { type: "checkbox", name: `pair-${member.id}`, checked: isIn(member), onchange });
      const note = playing.has(member.id) && html("small", {}, today.playing);
      return html("li", {}, html("label", {}, box, html("bdi", {}, member.name), note));
    };
    const hasPupils = members.some(({ role }) => role === "pupil");
    update(
      this.#head,
      html("h2", {}, today.hereOf(here.length, members.filter(({ role }) => role === "pupil").length)),
      here.length === 0 && html("p", { class: "note" }, hasPupils ? today.nobodyHere : today.noPupils),
      !hasPupils && html("p", {}, club.link("members/add", words.members.add, "button primary")),
    );
    update(this.#here, here.map(chip));
    update(this.#othersTitle, today.others);
    update(this.#others, this.#details.open ? others.map(chip) : []);
    this.#details.hidden = !hasPupils;
    const label = this.#chosen.size > 0 ? today.pairChosen(chosen.length) : today.pairAll(chosen.length);
    update(
      this.#controls,
      hasPupils && [
        button("pair", label, () => this.#pair(chosen), {
          look: "primary",
          icon: "people",
          disabled: chosen.length === 0,
        }),
        button("terms", describeTerms(lastTerms(club.catalog)), () => this.#askForTerms(), { icon: "settings" }),
        html("p", { class: "note" }, today.evenByRatings, chosen.length % 2 === 1 && ` ${today.oddOne}`),
      ],
    );
  }

  /** @param {string[]} chosen */
  #pair(chosen) {
    return this.#problem.attempt(async () => {
      // Left to the server, the choice holds even if another teacher has just paired some of them.
      await this.#club.api.pair(gameOn(lastTerms(this.#club.catalog)), this.#chosen.size > 0 ? chosen : undefined);
      this.#chosen.clear();
      await this.#paired();
    });
  }

  #askForTerms() {
    const terms = lastTerms(this.#club.catalog);
    formDialog(words.today.terms, [termsFields(this.#club.catalog, terms)], words.save, () => {
      keepTerms(terms);
      this.render();
    });
  }
}
