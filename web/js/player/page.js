// The screens at /player: taking a name or signing in, and a player's own page.

import { hrefOf } from "../backend/index.js";
import { html } from "../dom.js";
import { words } from "../i18n/club/index.js";
import { t } from "../i18n/index.js";
import { navigate } from "../shell/navigation.js";
import { player } from "./device.js";
import { entryForms } from "./entry.js";
import { showKey, showProfile } from "./profile.js";
import { pageHead, showPage, withServer } from "./screen.js";
import { takeNote } from "./switching.js";
import { me } from "./visits.js";

export { styles } from "./screen.js";

/**
 * @param {HTMLElement} root
 * @param {string} rest
 * @param {AbortSignal} signal
 */
export function mount(root, rest, signal) {
  const code = new URLSearchParams(location.hash.slice(1)).get("key") ?? undefined;
  // The key must not stay in the address, or in the history of a shared tablet.
  if (code) history.replaceState(null, "", hrefOf("/player/add"));
  const show = () => {
    if (!player || code || rest === "add") return showEntry(root, code, signal);
    if (rest === "welcome") return navigate(me?.clubs.length ? "/club" : "/", { replace: true });
    return rest === "key" ? showKey(root, player, signal) : showProfile(root, player, signal);
  };
  withServer(root, "player", show, signal);
}

/** @type {(root: HTMLElement, code: string | undefined, signal: AbortSignal) => void} */
function showEntry(root, code, signal) {
  const [wasSignedOut, untried] = [takeNote("signed-out"), [code]];
  const content = () => [
    pageHead(player ? words.player.add : t.screens.player[0], words.entry.about),
    wasSignedOut && html("p", { class: "note attention", role: "status" }, words.refusals["signed-out"]),
    entryForms({ code: untried.pop() }),
  ];
  showPage(root, content, signal);
}
