// The two ways to a name: a key that one has, or a new name.

/** @import { Device } from "api-types" */
import { html } from "../dom.js";
import { words } from "../i18n/club/index.js";
import { button, openDialog } from "../shell/widgets.js";
import * as api from "./api.js";
import { hasNamelessData } from "./copies.js";
import { player } from "./device.js";
import { codeField, form, nameField, sheet } from "./forms.js";
import { addPlayer, switchTo } from "./switching.js";

/**
 * @param {{ next?: string, code?: string }} options `next` is the screen to go on to. A `code` from a
 *   link is tried at once.
 */
export function entryForms({ next, code: linked }) {
  const { entry } = words;
  const [code, name] = [codeField(entry.code, linked), nameField("name", entry.name)];
  const signIn = async () => enter(await api.signIn(code.input.value), next ?? "/player/welcome", false);
  const takeName = async () => enter(await api.takeName(name.input.value), next ?? "/player/key", true);
  const withKey = form("sign-in", [code.element], entry.signIn, signIn);
  // A form is sent only once it is in the page.
  if (linked) queueMicrotask(() => withKey.requestSubmit());
  return html(
    "div",
    { class: "side-by-side" },
    sheet(entry.haveKey, entry.aboutKey, withKey),
    sheet(entry.takeName, entry.aboutName, form("take-name", [name.element], entry.take, takeName)),
  );
}

/** @type {(device: Device, path: string, isNew: boolean) => Promise<void>} */
async function enter(device, path, isNew) {
  addPlayer(device);
  // On a shared tablet it may be anybody's, so only a new player's settings are taken along unasked.
  const takesAlong = !player && (hasNamelessData() ? await isTheirs(device.name) : isNew);
  await switchTo(device.player, path, takesAlong ? "take-along" : undefined);
}

/** @type {(name: string) => Promise<boolean>} */
function isTheirs(name) {
  const { along } = words.entry;
  const answer = (/** @type {string} */ value) => () => dialog.close(value);
  const dialog = openDialog(
    along.question(name),
    html("p", {}, along.about),
    html(
      "div",
      { class: "buttons" },
      button("not-mine", along.no, answer("no")),
      button("mine", along.yes, answer("yes"), { look: "primary" }),
    ),
  );
  return new Promise((done) => dialog.addEventListener("close", () => done(dialog.returnValue === "yes")));
}
