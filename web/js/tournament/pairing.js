// The teacher's button that pairs the next round.

/** @import { Tournament } from "./tournament.js" */
import { html, update } from "../dom.js";
import { texts } from "../i18n/tournament/index.js";
import { problemLine } from "../player/forms.js";
import { button, toggle } from "../shell/widgets.js";

/**
 * @param {Tournament} tournament
 * @param {() => void} paired
 */
export function pairingControls(tournament, paired) {
  const [controls, problem] = [html("div", { class: "actions next-round" }), problemLine()];
  /** @type {boolean | null} Until it is chosen, a round is played where the last one was. */
  let choice = null;

  /** @param {boolean} isWanted */
  function render(isWanted) {
    const [{ settings, rounds, entrants, finished }, { round }] = [tournament.view, texts()];
    const mayGoOn = settings.system === "round-robin" || rounds.every(({ games }) => games.every((it) => it.result));
    const isShown = isWanted && tournament.club.teaches && mayGoOn && !finished && rounds.length !== settings.rounds;
    const hasMembers = entrants.filter(({ member }) => member).length > 1;
    const online = choice ?? rounds.at(-1)?.games.some((game) => game.online) ?? false;
    const pair = () => problem.attempt(() => tournament.editor()({ type: "pair", online }).then(paired));
    const choose = (/** @type {boolean} */ isOn) => {
      choice = isOn;
      render(isWanted);
    };
    update(
      controls,
      isShown && [
        button("pair-round", round.pair(rounds.length + 1), pair, { look: "primary" }),
        hasMembers && toggle("online", round.online, online, choose),
      ],
    );
  }

  return { element: html("div", { class: "pairing-controls" }, controls, problem.element), render };
}
