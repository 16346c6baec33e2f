// The screen at /lobby: open challenges, and games to watch.

/** @import { Lobby, Summary } from "api-types" */
import * as api from "../api.js";
import { html, update } from "../dom.js";
import { gameLink } from "../home/game-link.js";
import { openOptions } from "../home/options.js";
import { explain, t } from "../i18n/index.js";
import * as online from "../online/api.js";
import { button } from "../shell/widgets.js";

export const styles = ["online"];

const REFRESH_MS = 3000;

/**
 * @param {HTMLElement} root
 * @param {string} _rest
 * @param {AbortSignal} signal
 */
export function mount(root, _rest, signal) {
  const head = html("div", { class: "lobby-head" });
  const problem = html("p", { class: "note bad", role: "alert" });
  const sections = { challenges: listSection("challenges"), games: listSection("games") };
  /** @type {Lobby | null} */
  let lobby = null;
  /** @type {unknown} */
  let failure = null;
  let timer = 0;

  /** @param {unknown} error */
  function fail(error) {
    failure = error;
    render();
  }

  async function challenge() {
    const catalog = await api.catalog().catch(fail);
    // A double tap asks twice.
    if (!catalog || document.querySelector("dialog")) return;
    openOptions("dango", catalog, { opponent: "person", isPublic: true });
  }

  function render() {
    update(
      head,
      html("h1", {}, t.places.lobby[0]),
      button("challenge", t.online.lobby.challenge, challenge, { look: "primary", icon: "people" }),
    );
    update(problem, failure ? explain(failure) : null);
    sections.challenges.show(lobby?.challenges);
    sections.games.show(lobby?.games);
  }

  async function refresh() {
    try {
      if (!document.hidden || !lobby) lobby = await online.lobby();
      failure = null;
      render();
    } catch (error) {
      fail(error);
    }
    if (!signal.aborted) timer = setTimeout(refresh, REFRESH_MS);
  }

  root.append(html("div", { class: "home lobby" }, head, problem, sections.challenges.element, sections.games.element));
  addEventListener("prefschange", render, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  render();
  refresh();
}

/** @param {"challenges" | "games"} kind */
function listSection(kind) {
  const [title, list, note] = [html("h2"), html("ul"), html("p", { class: "note" })];
  return {
    element: html("section", { class: `game-list ${kind}` }, title, list, note),
    /** @param {Summary[]} [games] Unknown until the server has answered. */
    show(games) {
      const [name, none] = t.online.lobby[kind];
      update(title, name);
      update(
        list,
        games?.map((game) => html("li", {}, gameLink(game))),
      );
      update(note, games?.length === 0 && none);
    },
  };
}
