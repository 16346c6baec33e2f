// A club's name, chat and invitation, and the ways out of it.

/** @import { ClubContext } from "./context.js" */
import { hrefOf } from "../backend/index.js";
import { html } from "../dom.js";
import { words } from "../i18n/club/index.js";
import { linkBox } from "../online/link-box.js";
import { askFirst, form, nameField, problemLine, sheet } from "../player/forms.js";
import { visit } from "../player/visits.js";
import { navigate } from "../shell/navigation.js";
import { button, openDialog, toggle } from "../shell/widgets.js";

/** @param {ClubContext} club */
export function showSettings(club) {
  const render = club.frame(() => [club.teaches ? teachersPart(club, changed) : [], leavingPart(club)]);
  async function changed() {
    await club.reload();
    render();
  }
}

/** @type {(club: ClubContext, changed: () => Promise<void>) => HTMLElement[]} */
function teachersPart({ api, view }, changed) {
  const { settings } = words;
  const name = nameField("name", words.clubs.make.name, view.name);
  const [chatProblem, problem] = [problemLine(), problemLine()];
  const chat = toggle("chat", settings.chat, view.chat, async (isOn) => {
    const box = /** @type {HTMLInputElement} */ (chat.querySelector("input"));
    if (!(await chatProblem.attempt(() => api.change({ chat: isOn })))) box.checked = view.chat;
    view.chat = box.checked;
  });
  const invite = async () => {
    const { code } = await api.invite();
    await changed();
    const shown = html("p", { class: "invitation-code" }, html("code", { class: "code" }, code));
    openDialog(settings.invitation, linkBox(`/club#join=${code}`, settings.invitation), shown);
  };
  const withdraw = () => api.change({ invites: false }).then(changed);
  return [
    sheet(
      words.tabs.settings,
      null,
      form("rename-club", [name.element], words.save, () => api.change({ name: name.input.value }).then(changed)),
      chat,
      chatProblem.element,
    ),
    sheet(
      settings.invitation,
      settings.aboutInvitation,
      html(
        "div",
        { class: "actions" },
        button("invite", view.invites ? settings.inviteAnew : settings.invite, () => problem.attempt(invite), {
          icon: "link",
        }),
        view.invites && button("withdraw", settings.withdraw, () => problem.attempt(withdraw)),
      ),
      problem.element,
    ),
  ];
}

/** @param {ClubContext} club */
function leavingPart(club) {
  const { settings } = words;
  /** @type {(request: () => Promise<unknown>) => () => Promise<void>} */
  const thenGo = (request) => async () => {
    await request();
    await visit();
    navigate("/club/all", { replace: true });
  };
  const leave = () => askFirst(settings.leave, settings.aboutLeaving, settings.leaveYes, thenGo(club.api.leave));
  const erase = () => askFirst(settings.erase, settings.aboutErasing, settings.eraseYes, thenGo(club.api.erase));
  return sheet(
    settings.membership,
    club.teaches ? settings.sharedDevices : settings.whatTeachersSee,
    html(
      "div",
      { class: "actions" },
      html("a", { class: "button", href: hrefOf("/club/all") }, settings.otherClubs),
      button("leave", settings.leave, leave),
      club.teaches && button("erase-club", settings.erase, erase, { icon: "bin" }),
    ),
  );
}
