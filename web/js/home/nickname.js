// The name by which other players see this one. It is saved on every keystroke.

import { html } from "../dom.js";
import { t } from "../i18n/index.js";
import { MAX_NICKNAME_LENGTH, prefs, setPrefs } from "../prefs.js";
import { field } from "../shell/widgets.js";

export function nicknameField() {
  const input = html("input", {
    name: "nickname",
    value: prefs.nickname,
    maxlength: MAX_NICKNAME_LENGTH,
    autocomplete: "nickname",
    oninput: ({ currentTarget }) => setPrefs({ nickname: currentTarget.value }),
  });
  return field(t.options.nickname, input);
}
