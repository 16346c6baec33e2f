// The list of this device's players, in which one tap switches to another.

import { hrefOf } from "../backend/index.js";
import { html } from "../dom.js";
import { words } from "../i18n/club/index.js";
import { t } from "../i18n/index.js";
import { loadStyles } from "../shell/styles.js";
import { openDialog } from "../shell/widgets.js";
import { avatar } from "./avatar.js";
import { player, readDevice } from "./device.js";
import { problemLine } from "./forms.js";
import { switchTo } from "./switching.js";

export async function openSwitcher() {
  await loadStyles(["club"]);
  const problem = problemLine();
  /** @type {(id: string | null, name: string) => HTMLElement} */
  const choice = (id, name) => {
    const isCurrent = id === (player?.id ?? null);
    const onclick = () => (isCurrent ? dialog.close() : problem.attempt(() => switchTo(id, "/")));
    return html(
      "button",
      { type: "button", class: "button", name: `player-${id ?? "none"}`, "aria-current": isCurrent && "true", onclick },
      avatar(id && { id, name }),
      html("bdi", {}, name),
    );
  };
  const players = readDevice().players.sort((one, other) => one.name.localeCompare(other.name, t.locale));
  const link = (/** @type {string} */ path, /** @type {string} */ label) =>
    html("a", { class: "button quiet", href: hrefOf(path) }, label);
  const dialog = openDialog(
    t.common.whoPlays,
    html(
      "div",
      { class: "switcher" },
      players.map(({ id, name }) => choice(id, name)),
      choice(null, words.player.nameless),
    ),
    problem.element,
    html(
      "div",
      { class: "buttons" },
      link("/player/add", words.player.add),
      player && link("/player", words.player.yourPage),
    ),
  );
}
