// The screens at /club: the player's clubs, and at /club/ID one of them.

/** @import { Catalog } from "api-types" */
import { ApiError } from "../api.js";
import { words } from "../i18n/club/index.js";
import { t } from "../i18n/index.js";
import { player } from "../player/device.js";
import { entryForms } from "../player/entry.js";
import { pageHead, showPage, withServer } from "../player/screen.js";
import { currentPath } from "../shell/navigation.js";
import { ClubApi } from "./api.js";
import { ClubContext } from "./context.js";
import { showClubs } from "./list.js";
import { TABS } from "./tabs.js";

export { styles } from "../player/screen.js";

/**
 * @param {HTMLElement} root
 * @param {string} rest
 * @param {AbortSignal} signal
 */
export function mount(root, rest, signal) {
  const [id, path = "", ...more] = rest.split("/");
  const isList = id === "" || id === "all";
  const api = new ClubApi(encodeURIComponent(id));
  // Asked for together with the catalog. A failure is shown below, where it is awaited.
  const view = player && !isList ? api.view() : null;
  view?.catch(() => {});

  /** @param {Catalog} catalog */
  async function show(catalog) {
    if (!player) {
      const next = currentPath() + location.hash;
      const about = () => (isList ? words.clubs.nameFirst : words.clubs.membersOnly);
      return showPage(root, () => [pageHead(t.screens.club[0], about()), entryForms({ next })], signal);
    }
    if (!view) return showClubs(root, id === "", signal);
    const tab = TABS.find((tab) => tab.path === path);
    if (!tab) throw new ApiError("not-in-club", path);
    const club = new ClubContext({ root, signal }, { api, view: await view, catalog }, TABS, tab);
    if (tab.isForTeachers && !club.teaches) throw new ApiError("teachers-only", path);
    return signal.aborted || tab.show(club, more.join("/"));
  }

  withServer(root, "club", show, signal);
}
