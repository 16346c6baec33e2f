// A club's homework: the list, setting it, and who has done it.

/** @import { HomeworkView } from "api-types" */
/** @import { ClubContext } from "./context.js" */
/** @import { Kind, KindName } from "./homework-kinds.js" */
import { ApiError } from "../api.js";
import { hrefOf } from "../backend/index.js";
import { classes, html, update } from "../dom.js";
import { words } from "../i18n/club/index.js";
import { formatDate } from "../i18n/index.js";
import { linkBox } from "../online/link-box.js";
import { askFirst, formDialog, problemLine, sheet } from "../player/forms.js";
import { sync } from "../player/sync.js";
import { navigate } from "../shell/navigation.js";
import { button, dropdown, field, openDialog } from "../shell/widgets.js";
import { KINDS } from "./homework-kinds.js";
import { describeProgress, homeworkLinks, titleOf } from "./homework-links.js";

const REFRESH_MS = 5000;
const MAX_NOTE_LENGTH = 300;

/** @type {(club: ClubContext, rest: string) => Promise<void>} */
export async function showHomework(club, rest) {
  const [id, ...within] = rest.split("/");
  // The server tells progress from what it has been sent.
  if (within.length === 0) await sync();
  if (!id) return showList(club);
  const homework = await club.api.homework(encodeURIComponent(id));
  /** @type {Kind} */
  const kind = KINDS[homework.task.type];
  if (within.length === 0) return showOne(club, homework, await kind.buttons(club, homework));
  if (!kind.showPart) throw new ApiError("not-in-club", rest);
  return kind.showPart(club, homework, within.join("/"));
}

/** @param {ClubContext} club */
async function showList(club) {
  const all = await club.api.allHomework();
  const problem = problemLine();
  const set = () => problem.attempt(() => askForHomework(club));
  club.frame(() => [
    club.teaches &&
      html(
        "div",
        { class: "actions" },
        button("set-homework", words.homework.set, set, { look: "primary" }),
        problem.element,
      ),
    all.length > 0
      ? html("div", { class: "sheet" }, homeworkLinks(club.view.id, all, club.teaches ? club.pupils.length : undefined))
      : html("p", { class: "note" }, words.homework.none),
  ]);
}

/** @param {ClubContext} club */
async function askForHomework(club) {
  const names = /** @type {KindName[]} */ (Object.keys(KINDS));
  const choosers = await Promise.all(names.map((name) => KINDS[name].chooser(club)));
  const place = html("div");
  let chosen = 0;
  /** @param {number} index */
  function choose(index) {
    chosen = index;
    place.replaceChildren(choosers[index].element);
  }
  choose(0);
  /** @type {[number, string][]} */
  const labels = names.map((name, index) => [index, words.homework.kinds[name]]);
  const note = html("input", { name: "note", maxlength: MAX_NOTE_LENGTH, autocomplete: "off" });
  const fields = [dropdown("kind", words.homework.kind, labels, 0, choose), place, field(words.homework.note, note)];
  formDialog(words.homework.set, fields, words.homework.setYes, async () => {
    const { id } = await club.api.setHomework({ task: await choosers[chosen].task(), note: note.value });
    navigate(club.at(`homework/${id}`));
  });
}

/** @type {(club: ClubContext, homework: HomeworkView, buttons: () => (HTMLElement | false)[]) => void} */
function showOne(club, homework, buttons) {
  const { summary } = homework;
  const list = html("section", { class: "stack" });
  let { pupils } = homework;

  function renderPupils() {
    const rows = club.pupils.map(({ id, name }) => {
      const { done, game } = pupils[id] ?? { done: 0 };
      const state = describeProgress(done, summary.parts);
      const cell = game ? html("a", { href: hrefOf(`/game/${game}`) }, done > 0 ? state : words.homework.begun) : state;
      const row = [
        html("th", { scope: "row" }, club.link(`members/${id}`, html("bdi", {}, name))),
        html("td", {}, cell),
      ];
      return html("tr", { class: classes(done === summary.parts && "done") }, row);
    });
    const finished = Object.values(pupils).filter(({ done }) => done === summary.parts).length;
    update(
      list,
      html("h2", {}, words.homework.doneBy(finished, rows.length)),
      html("table", { class: "roster" }, html("tbody", {}, rows)),
    );
  }

  const load = async () => ({ pupils } = await club.api.homework(summary.id));
  const fresh = club.teaches && club.keepFresh(load, renderPupils, REFRESH_MS);
  if (fresh) renderPupils();
  club.frame(() => [
    sheet(
      titleOf(summary),
      words.homework.setOn(formatDate(summary.created)),
      summary.note && html("p", {}, summary.note),
      !club.teaches &&
        html(
          "p",
          { class: classes("note", summary.yours.done === summary.parts && "good") },
          describeProgress(summary.yours.done, summary.parts),
        ),
      html("div", { class: "actions" }, buttons(), club.teaches && teacherTools(club, summary.id)),
    ),
    fresh && [fresh.problem, list],
  ]);
}

/** @type {(club: ClubContext, id: string) => HTMLElement[]} */
function teacherTools(club, id) {
  const { link, aboutLink, remove, aboutRemoving, removeYes } = words.homework;
  const share = () => openDialog(link, html("p", {}, aboutLink), linkBox(club.at(`homework/${id}`), link));
  const removeNow = async () => {
    await club.api.removeHomework(id);
    navigate(club.at("homework"), { replace: true });
  };
  return [
    button("share", link, share, { icon: "link" }),
    button("remove-homework", remove, () => askFirst(remove, aboutRemoving, removeYes, removeNow), { icon: "bin" }),
  ];
}
