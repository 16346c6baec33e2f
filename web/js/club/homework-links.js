// Homework in a list: on a club's screens, and as a notice on the home page.

/** @import { HomeworkSummary } from "api-types" */
import { hrefOf } from "../backend/index.js";
import { classes, html, update } from "../dom.js";
import { deckName } from "../game/words.js";
import { words } from "../i18n/club/index.js";
import { inLanguage, onLanguageChange } from "../i18n/index.js";
import { me } from "../player/visits.js";
import { icon } from "../shell/icons.js";
import { loadStyles } from "../shell/styles.js";
import { ClubApi } from "./api.js";

/** @param {HomeworkSummary} homework */
export const isUndone = ({ yours, parts }) => yours.done < parts;

/** @param {HomeworkSummary} homework */
export const titleOf = ({ kind, title }) =>
  kind === "deck" ? words.homework.withDeck(deckName(inLanguage(title))) : inLanguage(title);

/** @type {(done: number, parts: number) => string} */
export const describeProgress = (done, parts) =>
  done === parts ? words.homework.done : done === 0 ? words.homework.notDone : words.outOf(done, parts);

/**
 * @param {string} club Its id.
 * @param {HomeworkSummary[]} all
 * @param {number} [pupils] How many there are, for a teacher.
 */
export function homeworkLinks(club, all, pupils) {
  /** @param {HomeworkSummary} homework */
  function link(homework) {
    const { id, kind, note, yours, parts, finished } = homework;
    const isDone = pupils === undefined && !isUndone(homework);
    const state =
      pupils === undefined ? describeProgress(yours.done, parts) : words.homework.doneBy(finished ?? 0, pupils);
    return html(
      "a",
      { class: classes("place", isDone && "done"), href: hrefOf(`/club/${club}/homework/${id}`) },
      icon(isDone ? "confirm" : kind === "deck" ? "cards" : "book"),
      html(
        "span",
        {},
        html("strong", {}, titleOf(homework)),
        html("small", {}, [state, note].filter(Boolean).join(" · ")),
      ),
    );
  }
  return html("div", { class: "homework-links" }, all.map(link));
}

/**
 * Fills the home page's notice, if the player has homework to do.
 * @type {(notice: HTMLElement, signal: AbortSignal) => Promise<void>}
 */
export async function showHomeworkNotice(notice, signal) {
  const clubs = me?.clubs.filter(({ role }) => role === "pupil") ?? [];
  const undone = await Promise.all(clubs.map(async ({ id }) => (await new ClubApi(id).allHomework()).filter(isUndone)));
  const index = undone.findIndex((list) => list.length > 0);
  if (index < 0) return;
  await loadStyles(["club"]);
  const [count, [newest]] = [undone.flat().length, undone[index]];
  const href = hrefOf(`/club/${clubs[index].id}/homework${count === 1 ? `/${newest.id}` : ""}`);
  const render = () => {
    const text = [
      html("strong", {}, words.homework.title),
      html("small", {}, words.homework.andMore(titleOf(newest), count - 1)),
    ];
    update(notice, html("a", { class: "place", href }, icon("book"), html("span", {}, text)));
  };
  onLanguageChange(render, signal);
  render();
  notice.hidden = false;
}
