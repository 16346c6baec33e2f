// The name by which other players see this one. It is kept as it is typed.

import { html } from "../dom.js";
import { t } from "../i18n/index.js";
import { prefs, setPrefs } from "../prefs.js";
import { field } from "../shell/widgets.js";

const LONGEST = 24;

export function nicknameField() {
  const input = html("input", {
    name: "nickname",
    value: prefs.nickname,
    maxlength: LONGEST,
    autocomplete: "nickname",
    oninput: () => setPrefs({ nickname: input.value }),
  });
  return field(t.options.nickname, input);
}
