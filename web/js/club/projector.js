// The screen for a projector. It shows what a teacher has chosen, and otherwise all live boards.

/** @import { LiveBoard, Showing } from "api-types" */
/** @import { ClubContext } from "./context.js" */
import { html, update } from "../dom.js";
import { words } from "../i18n/club/index.js";
import { LiveBoards } from "./boards.js";
import { ExhibitView } from "./exhibit.js";

const REFRESH_MS = 700;

/** @param {ClubContext} club */
export async function showProjector(club) {
  const [exhibit, boards] = [new ExhibitView(), new LiveBoards(() => [])];
  const [heading, note] = [html("h1"), html("p", { class: "note" })];
  /** @type {{ showing?: Showing | null, live: LiveBoard[] }} */
  const now = { live: [] };

  async function load() {
    const { showing } = await club.api.projector();
    Object.assign(now, { showing, live: showing ? [] : await club.api.boards() });
  }

  function render() {
    const { showing, live } = now;
    heading.className = showing ? "visually-hidden" : "";
    update(heading, html("bdi", {}, club.view.name));
    update(note, !showing && live.length === 0 && words.show.nothing);
    exhibit.element.hidden = !showing;
    exhibit.show(showing?.exhibit ?? null);
    boards.show(live);
    // As many columns as fill a wide screen.
    boards.element.style.setProperty("--columns", String(Math.max(3, Math.ceil(Math.sqrt(2.6 * live.length)))));
  }

  await load();
  if (club.signal.aborted) return;
  const { problem } = club.keepFresh(load, render, REFRESH_MS);
  club.signal.addEventListener("abort", () => exhibit.show(null));
  club.root.append(html("div", { class: "projector" }, heading, problem, note, exhibit.element, boards.element));
  render();
}
