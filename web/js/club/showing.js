// A teacher's ways to show something: a game, or whatever position their review is at.

/** @import { Exhibit } from "api-types" */
import { html, update } from "../dom.js";
import { explainInClub, words } from "../i18n/club/index.js";
import { onLanguageChange } from "../i18n/index.js";
import { problemLine } from "../player/forms.js";
import { me } from "../player/visits.js";
import { button, dropdown, openDialog, segments } from "../shell/widgets.js";
import { ClubApi } from "./api.js";

/** @type {(api: ClubApi, exhibit: Exhibit, shown?: () => unknown) => void} */
export function askToShow(api, exhibit, shown) {
  const problem = problemLine();
  /** @param {boolean} everyone */
  const show = (everyone) => () =>
    problem.attempt(async () => {
      await api.show({ exhibit, everyone });
      dialog.close();
      await shown?.();
    });
  const dialog = openDialog(
    words.show.title,
    html("p", {}, words.show.about),
    button("on-projector", words.show.onProjector, show(false), { icon: "projector" }),
    button("on-screens", words.show.onScreens, show(true), { icon: "phone" }),
    problem.element,
  );
}

/**
 * The switch by which a club follows a teacher's review. Null for somebody who teaches nowhere.
 * @param {() => Exhibit} position
 * @param {AbortSignal} signal
 */
export function presenter(position, signal) {
  const clubs = me?.clubs.filter(({ role }) => role === "teacher") ?? [];
  if (clubs.length === 0) return null;
  const [fields, problem] = [html("div"), html("p", { class: "note bad", role: "alert" })];
  const choice = { club: clubs[0].id, where: "off" };
  /** What the server has been told last. */
  const told = { club: choice.club, text: "null" };
  let queue = Promise.resolve();

  /** One request at a time, each with the newest position, so that quick steps can't overtake each other. */
  function changed() {
    queue = queue.then(tell).then(
      () => update(problem),
      (error) => update(problem, explainInClub(error)),
    );
  }

  async function tell() {
    const { club, where } = choice;
    if (told.club !== club && told.text !== "null") await new ClubApi(told.club).show(null);
    if (told.club !== club) Object.assign(told, { club, text: "null" });
    const showing = where === "off" || signal.aborted ? null : { exhibit: position(), everyone: where === "screens" };
    if (JSON.stringify(showing) !== told.text) await new ClubApi(club).show(showing);
    told.text = JSON.stringify(showing);
  }

  /** @param {Partial<typeof choice>} changes */
  function choose(changes) {
    Object.assign(choice, changes);
    changed();
  }

  function render() {
    /** @type {[string, string][]} */
    const names = clubs.map(({ id, name }) => [id, name]);
    fields.replaceChildren();
    update(
      fields,
      segments("show", words.show.toClub, Object.entries(words.show.places), choice.where, (where) =>
        choose({ where }),
      ),
      clubs.length > 1 && dropdown("club", words.show.whichClub, names, choice.club, (club) => choose({ club })),
    );
  }

  signal.addEventListener("abort", changed);
  onLanguageChange(render, signal);
  render();
  return { element: html("div", { class: "presenter" }, fields, problem), changed };
}
