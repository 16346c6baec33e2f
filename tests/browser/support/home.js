// Reaches a game from the home page in one step, by names such as `play-go`.

/** `play` is with the computer and `friend` at one screen; `options` and `invite` open their dialog. */
export const HOME_SHORTCUT = /^(play|friend|options|invite)-(go|dango)$/;

const SIZES = { go: 9, dango: 13 };

export async function takeShortcut(visitor, name) {
  const [, way, game] = name.match(HOME_SHORTCUT);
  await visitor.button("play").waitFor();
  for (const pick of [`pick-${game}`, `pick-${SIZES[game]}`]) {
    if ((await visitor.button(pick).getAttribute("aria-pressed")) === "false") await visitor.press(pick);
  }
  if (way !== "friend") return visitor.press(way);
  await visitor.press("options");
  await visitor.page.locator('[name="opponent"][value="same-screen"]').dispatchEvent("click");
  await visitor.press("start");
}

/** No card waits until a test stores a pace of its own. It runs in the page, and leaves the storage as it is. */
export function hurryCards() {
  const { getItem } = Storage.prototype;
  Storage.prototype.getItem = function (key) {
    return getItem.call(this, key) ?? (key.endsWith("dango.cards") ? '{"pace": "instant"}' : null);
  };
}
