// The screen at /lobby: open challenges, and games to watch.

/** @import { Catalog, Lobby, Summary } from "api-types" */
import * as api from "../api.js";
import { hrefOf } from "../backend/index.js";
import { html, update } from "../dom.js";
import { gameLink } from "../home/game-link.js";
import { openOptions } from "../home/options.js";
import { explain, onLanguageChange, t } from "../i18n/index.js";
import * as online from "../online/api.js";
import { noServerNote } from "../online/no-server.js";
import { showFailure } from "../shell/failure.js";
import { button } from "../shell/widgets.js";

export const styles = ["online"];

const REFRESH_MS = 3000;

/**
 * @param {HTMLElement} root
 * @param {string} _rest
 * @param {AbortSignal} signal
 */
export function mount(root, _rest, signal) {
  api.catalog().then(
    (catalog) => signal.aborted || (catalog.online ? showLobby(root, catalog, signal) : showNoServer(root, signal)),
    (error) => showFailure(root, error, signal),
  );
}

/** @type {(root: HTMLElement, signal: AbortSignal) => void} */
function showNoServer(root, signal) {
  const page = html("div", { class: "home lobby" });
  const render = () =>
    update(
      page,
      html("div", { class: "lobby-head" }, html("h1", {}, t.screens.lobby[0])),
      noServerNote(),
      html("p", {}, html("a", { class: "button primary", href: hrefOf("/") }, t.common.home)),
    );
  root.append(page);
  onLanguageChange(render, signal);
  render();
}

/** @type {(root: HTMLElement, catalog: Catalog, signal: AbortSignal) => void} */
function showLobby(root, catalog, signal) {
  const head = html("div", { class: "lobby-head" });
  const problem = html("p", { class: "note bad", role: "alert" });
  const sections = { challenges: listSection("challenges"), games: listSection("games") };
  /** @type {Lobby | null} */
  let lobby = null;
  /** @type {unknown} */
  let failure = null;
  let timer = 0;

  const challenge = () => openOptions(null, catalog, { opponent: "person", isPublic: true });

  function render() {
    update(
      head,
      html("h1", {}, t.screens.lobby[0]),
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
    } catch (error) {
      failure = error;
    }
    render();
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
