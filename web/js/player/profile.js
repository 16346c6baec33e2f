// A player's own page: their key, their data, and leaving.

/** @import { DevicePlayer } from "./device.js" */
import { isRefusal, sgf } from "../api.js";
import { hrefOf } from "../backend/index.js";
import { html, update } from "../dom.js";
import { explainInClub, words } from "../i18n/club/index.js";
import { t } from "../i18n/index.js";
import { storedGame } from "../my-games.js";
import { download } from "../shell/download.js";
import { navigate, reloadScreen } from "../shell/navigation.js";
import { button } from "../shell/widgets.js";
import * as api from "./api.js";
import { dropOwnCopy, hasNamelessData, takeAlong } from "./copies.js";
import { askFirst, formDialog, nameField, problemLine, sheet } from "./forms.js";
import { keyCards } from "./key-cards.js";
import { pageHead, showPage } from "./screen.js";
import { changePlayer, removePlayer } from "./switching.js";
import { changedKeys, sync, syncFailure } from "./sync.js";
import { stopVisits } from "./visits.js";

/** @type {(path: string, label: string, look?: string) => HTMLElement} */
const link = (path, label, look = "") => html("a", { class: `button ${look}`, href: hrefOf(path) }, label);

/** @type {(root: HTMLElement, player: DevicePlayer, signal: AbortSignal) => void} */
export function showProfile(root, player, signal) {
  const status = html("p", { role: "status" });
  function showStatus() {
    status.className = syncFailure ? "note bad" : "note";
    const state = changedKeys().length > 0 ? words.player.sending : words.player.inStep;
    update(status, syncFailure ? `${words.player.notSent} ${explainInClub(syncFailure)}` : state);
  }
  function content() {
    const { key, data, leave } = words.player;
    const problem = problemLine();
    showStatus();
    return [
      pageHead(html("bdi", {}, player.name)),
      html(
        "div",
        { class: "actions" },
        link("/club", t.screens.club[0]),
        link("/player/add", words.player.add),
        button("rename", words.player.rename, () => askForName(player), { icon: "pencil" }),
      ),
      sheet(
        key.title,
        key.about,
        html(
          "div",
          { class: "actions" },
          link("/player/key", key.show, "primary"),
          button("new-key", key.replace, askToReplaceKey),
        ),
      ),
      sheet(
        t.screens.data[0],
        data.about,
        status,
        html(
          "div",
          { class: "actions" },
          button("export", data.save, () => problem.attempt(() => saveEverything(signal)), { icon: "download" }),
          hasNamelessData() && button("take-along", data.takeAlong, askToTakeAlong),
        ),
        problem.element,
      ),
      sheet(
        leave.title,
        leave.about,
        html(
          "div",
          { class: "actions" },
          button("sign-out", leave.signOut, () => askToSignOut(player)),
          button("erase", leave.erase, () => askToErase(player), { icon: "bin" }),
        ),
      ),
    ];
  }
  addEventListener("sync", showStatus, { signal });
  showPage(root, content, signal);
  sync();
}

/** @type {(root: HTMLElement, player: DevicePlayer, signal: AbortSignal) => Promise<void>} */
export async function showKey(root, player, signal) {
  const cards = await keyCards([player]);
  const content = () => [
    pageHead(words.player.key.title, words.player.key.keep),
    ...cards(),
    html(
      "div",
      { class: "actions" },
      button("print", words.cards.print, () => print(), { icon: "printer" }),
      link("/", words.player.key.kept, "primary"),
    ),
  ];
  showPage(root, content, signal);
}

/** @param {DevicePlayer} player */
function askForName(player) {
  const name = nameField("name", words.entry.name, player.name);
  formDialog(words.player.rename, [name.element], words.save, async () => {
    await api.rename(name.input.value);
    changePlayer({ name: (await api.visit()).name });
    reloadScreen();
  });
}

function askToReplaceKey() {
  const { key } = words.player;
  askFirst(key.replace, key.aboutReplacing, key.replaceYes, async () => {
    changePlayer(await api.replaceKey());
    navigate("/player/key");
  });
}

function askToTakeAlong() {
  const { along } = words.entry;
  askFirst(words.player.data.takeAlong, along.about, along.yes, () => takeAlong().then(reloadScreen));
}

/**
 * The file of "Your data", which loads anywhere, with what only the server has.
 * @param {AbortSignal} signal
 */
async function saveEverything(signal) {
  await sync();
  const [{ saveData }, all] = await Promise.all([import("../data/save.js"), api.exportAll()]);
  /** @type {Record<string, string>} */
  const records = {};
  for (const { id } of all.clubs.flatMap(({ games }) => games).filter(({ id }) => !storedGame(id).seats)) {
    try {
      records[id] = await (await sgf(id)).text();
    } catch (error) {
      // A club that the player has left keeps its records to itself.
      if (!isRefusal(error, "no-such-game", "game-damaged")) throw error;
    }
  }
  const { file } = await saveData(signal, { ...all, items: syncFailure ? all.items : undefined, records });
  download(file, `dango-${new Date().toISOString().slice(0, 10)}.json`);
}

/** @param {DevicePlayer} player */
function askToSignOut(player) {
  const { leave } = words.player;
  const isUnknown = isRefusal(syncFailure, "unknown-player");
  askFirst(leave.signOut, isUnknown ? leave.aboutDropping : leave.aboutSigningOut, leave.signOutYes, async () => {
    await sync();
    if (syncFailure && !isUnknown) throw syncFailure;
    await leaveAfter(player, isUnknown ? async () => {} : api.signOut);
  });
}

/** @param {DevicePlayer} player */
function askToErase(player) {
  const { leave } = words.player;
  askFirst(leave.erase, leave.aboutErasing, leave.eraseYes, async () => {
    // The server finds the player's games by the seats among their items.
    await sync();
    await leaveAfter(player, api.erase);
  });
}

/** @type {(player: DevicePlayer, request: () => Promise<unknown>) => Promise<void>} */
async function leaveAfter(player, request) {
  stopVisits();
  try {
    await request();
  } catch (error) {
    stopVisits(false);
    throw error;
  }
  await dropOwnCopy(player.id, { withUnsent: true });
  removePlayer();
}
