// The player's clubs, and the ways into another.

import { hrefOf } from "../backend/index.js";
import { html } from "../dom.js";
import { words } from "../i18n/club/index.js";
import { t } from "../i18n/index.js";
import * as players from "../player/api.js";
import { codeField, form, nameField, sheet } from "../player/forms.js";
import { pageHead, showPage } from "../player/screen.js";
import { visit } from "../player/visits.js";
import { icon } from "../shell/icons.js";
import { navigate } from "../shell/navigation.js";
import { joinClub, makeClub } from "./api.js";

/**
 * @param {HTMLElement} root
 * @param {boolean} skipsToOnlyClub
 * @param {AbortSignal} signal
 */
export async function showClubs(root, skipsToOnlyClub, signal) {
  // Joining shows one's progress to the teachers, so a link only fills the code in.
  const invited = new URLSearchParams(location.hash.slice(1)).get("join") ?? undefined;
  const { clubs } = await players.visit();
  if (signal.aborted) return;
  if (skipsToOnlyClub && clubs.length === 1 && !invited) return navigate(`/club/${clubs[0].id}`, { replace: true });

  /** @type {(entering: Promise<{ id: string }>, rest: string) => Promise<void>} */
  async function enter(entering, rest) {
    const { id } = await entering;
    await visit();
    navigate(`/club/${id}${rest}`);
  }

  function content() {
    const { join, make } = words.clubs;
    const [code, name] = [codeField(join.code, invited), nameField("name", make.name)];
    const tiles = clubs.map(({ id, name, role }) =>
      html(
        "a",
        { class: "place", href: hrefOf(`/club/${id}`) },
        icon("school"),
        html("span", {}, html("strong", {}, html("bdi", {}, name)), html("small", {}, words.roles[role])),
      ),
    );
    const joining = form("join", [code.element], join.button, () => enter(joinClub(code.input.value), ""));
    const making = form("make-club", [name.element], make.button, () =>
      enter(makeClub(name.input.value), "/members/add"),
    );
    return [
      pageHead(t.screens.club[0], words.clubs.about),
      tiles.length > 0 && sheet(words.clubs.yours, null, tiles),
      html(
        "div",
        { class: "side-by-side" },
        sheet(join.title, join.about, joining),
        !invited && sheet(make.title, make.about, making),
      ),
    ];
  }
  showPage(root, content, signal);
}
