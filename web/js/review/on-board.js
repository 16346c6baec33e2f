// On a phone the board is above the buttons that act on it, and may be out of sight.

/** @param {() => void} change */
export function onBoard(change) {
  change();
  document.querySelector(".board-place")?.scrollIntoView({ block: "nearest" });
}
