// A club's first screen: who is here, and what is being played.

/** @import { HomeworkSummary, LiveBoard, Member, Showing } from "api-types" */
/** @import { ClubContext } from "./context.js" */
import { hrefOf } from "../backend/index.js";
import { html, update } from "../dom.js";
import { words } from "../i18n/club/index.js";
import { formDialog, problemLine } from "../player/forms.js";
import { me } from "../player/visits.js";
import { navigate } from "../shell/navigation.js";
import { button } from "../shell/widgets.js";
import { LiveBoards } from "./boards.js";
import { askToAnnul } from "./game-rows.js";
import { homeworkLinks, isUndone } from "./homework-links.js";
import { Pairing } from "./pairing.js";
import { askToShow } from "./showing.js";
import { gameOn, keepTerms, lastTerms, termsFields } from "./terms.js";

const REFRESH_MS = { teacher: 2000, pupil: 4000 };

/** @param {ClubContext} club */
export async function showToday(club) {
  /** @type {{ boards: LiveBoard[], showing?: Showing | null, homework: HomeworkSummary[] }} */
  const now = { boards: [], homework: [] };
  const top = html("div", { class: "stack" });
  const [heading, none] = [html("div", { class: "section-head" }), html("p", { class: "note" })];
  const problem = problemLine();
  const pairing = new Pairing(club, () => fresh.refresh());
  const boards = new LiveBoards(club.teaches ? teacherTools : () => []);

  async function loadGames() {
    const [live, projector] = await Promise.all([club.api.boards(), club.teaches ? club.api.projector() : null]);
    Object.assign(now, { boards: live }, projector);
  }

  /** @param {LiveBoard} board */
  function teacherTools({ game: { id }, kind }) {
    const look = /** @type {const} */ ({ look: "quiet", iconOnly: true });
    const show = () => askToShow(club.api, { type: "game", id }, fresh.refresh);
    return [
      button(`show-${id}`, words.show.title, show, { ...look, icon: "projector" }),
      kind !== "practice" &&
        button(`annul-${id}`, words.games.annul, () => askToAnnul(club, id, fresh.refresh), { ...look, icon: "close" }),
    ];
  }

  function render() {
    if (club.teaches) pairing.render(now.boards);
    update(top, club.teaches ? [pairing.element, showingLine()] : pupilsPart(club, now.homework));
    const projector = { class: "button quiet", href: hrefOf(club.at("projector")), target: "_blank" };
    update(heading, html("h2", {}, words.today.boards), club.teaches && html("a", projector, words.show.open));
    update(none, now.boards.length === 0 && words.today.noBoards);
    boards.show(now.boards);
  }

  function showingLine() {
    const stop = () => problem.attempt(() => club.api.show(null).then(fresh.refresh));
    const where = now.showing?.everyone ? words.show.nowOnScreens : words.show.nowOnProjector;
    return now.showing && html("p", { class: "strip" }, where, button("stop-showing", words.show.stop, stop));
  }

  const fresh = club.keepFresh(
    () => Promise.all([club.reload(), loadGames()]),
    render,
    REFRESH_MS[club.teaches ? "teacher" : "pupil"],
  );
  const [homework] = await Promise.all([club.teaches ? [] : club.api.allHomework(), loadGames()]);
  now.homework = homework.filter(isUndone);
  render();
  club.frame(() => [
    fresh.problem,
    top,
    problem.element,
    html("section", { class: "stack" }, heading, none, boards.element),
  ]);
}

/** @type {(club: ClubContext, homework: HomeworkSummary[]) => (HTMLElement | false | undefined)[]} */
function pupilsPart(club, homework) {
  const [game] = me?.clubs.find(({ id }) => id === club.view.id)?.games ?? [];
  const others = club.members.filter(({ id, here }) => here && id !== club.view.you);
  const challenge = (/** @type {Member} */ member) =>
    html(
      "li",
      {},
      button(`play-${member.id}`, member.name, () => askToPlay(club, member), { icon: "play" }),
    );
  return [
    game &&
      html(
        "p",
        { class: "strip" },
        words.calls.waiting,
        html("a", { class: "button primary", href: hrefOf(`/game/${game.id}`) }, words.calls.play),
      ),
    homework.length > 0 &&
      html("section", { class: "sheet" }, html("h2", {}, words.homework.title), homeworkLinks(club.view.id, homework)),
    html(
      "section",
      { class: "sheet" },
      html("h2", {}, words.today.here),
      html("p", { class: "note" }, others.length > 0 ? words.today.tapToPlay : words.today.nobodyElse),
      others.length > 0 && html("ul", { class: "chips" }, others.map(challenge)),
    ),
  ];
}

/** @type {(club: ClubContext, member: Member) => void} */
function askToPlay(club, member) {
  const terms = lastTerms(club.catalog);
  const fields = [termsFields(club.catalog, terms), html("p", { class: "note" }, words.today.evenByRatings)];
  formDialog(words.today.gameWith(member.name), fields, words.calls.play, async () => {
    const { id } = await club.api.challenge(gameOn(terms), member.id);
    keepTerms(terms);
    navigate(`/game/${id}`);
  });
}
