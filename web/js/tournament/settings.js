// The dialogs that make a tournament, and that change its settings.

/** @import { NewGame, TournamentSettings, TournamentSystem } from "api-types" */
/** @import { ClubContext } from "../club/context.js" */
/** @import { Terms } from "../club/terms.js" */
/** @import { Tournament } from "./tournament.js" */
import { gameOn, lastTerms, termsFields } from "../club/terms.js";
import { savedDecks } from "../decks/saved.js";
import { deckFields } from "../decks/source.js";
import { html, update } from "../dom.js";
import { words } from "../i18n/club/index.js";
import { t } from "../i18n/index.js";
import { rethrowExplained, texts } from "../i18n/tournament/index.js";
import { formDialog, nameField } from "../player/forms.js";
import { navigate } from "../shell/navigation.js";
import { dropdown } from "../shell/widgets.js";
import { rankChoices } from "./words.js";

const ROUNDS = Array.from({ length: 15 }, (_, index) => index + 1);
const REDUCTIONS = [0, 1, 2, 3];
/** Stands for null in a list of numbers. */
const NONE = -1;

/** @param {ClubContext} club */
export function askForTournament(club) {
  const terms = lastTerms(club.catalog);
  const fields = ruleFields({ name: "", system: "swiss", rounds: 4, game: gameOn(terms) }, false);
  formDialog(texts().make, [fields.elements, termsFields(club.catalog, terms)], texts().makeYes, async () => {
    const made = await club.api
      .post("tournaments", { ...fields.chosen(), game: gameOn(terms) })
      .catch(rethrowExplained);
    navigate(club.at(`tournaments/${made.id}`));
  });
}

/** @param {Tournament} tournament */
export function askForSettings(tournament) {
  const [{ settings, rounds, even }, edit] = [tournament.view, tournament.editor()];
  const [fields, terms] = [ruleFields(settings, rounds.length > 0), termsOf(settings.game, even.size)];
  const before = JSON.stringify(terms);
  formDialog(
    words.tabs.settings,
    [fields.elements, rounds.length === 0 && termsFields(tournament.club.catalog, terms)],
    words.save,
    () => {
      const game = JSON.stringify(terms) === before ? settings.game : gameOn(terms);
      return edit({ type: "settings", settings: { ...fields.chosen(), game } });
    },
  );
}

/** @type {(game: NewGame, size: number) => Terms} */
function termsOf({ game, deck, deck_file, clock }, size) {
  const own = savedDecks().find(({ id }) => deck_file && Reflect.get(deckFields(id), "deck_file") === deck_file);
  return { game, size, deck: own?.id ?? deck ?? null, clock: clock ?? null };
}

/**
 * @param {TournamentSettings} settings
 * @param {boolean} hasStarted
 */
function ruleFields(settings, hasStarted) {
  const [chosen, labels] = [{ ...settings }, texts().settings];
  const [name, fields] = [nameField("name", labels.name, settings.name), html("div", { class: "club-form" })];

  /** @type {(key: "rounds" | "handicap", label: string, none: string, usual: number[], text: (value: number) => string) => HTMLElement} */
  function numberField(key, label, none, usual, text) {
    const value = chosen[key] ?? NONE;
    /** @type {[number, string][]} */
    const choices = [...new Set([NONE, ...usual, value])].map((it) => [it, it === NONE ? none : text(it)]);
    return dropdown(key, label, choices, value, (it) => change({ [key]: it === NONE ? null : it }));
  }

  /** @param {Partial<TournamentSettings>} changes */
  function change(changes) {
    const { system, bar } = Object.assign(chosen, changes);
    const systems = /** @type {[TournamentSystem, string][]} */ (Object.entries(texts().systems));
    /** @type {[string, string][]} */
    const bars = [["", labels.automaticBar], ...rankChoices(bar).reverse()];
    update(
      fields,
      !hasStarted && [
        dropdown("system", labels.system, systems, system, (system) => change({ system })),
        html("p", { class: "note" }, labels.aboutSystems[system]),
      ],
      system !== "round-robin" && numberField("rounds", labels.rounds, labels.openEnded, ROUNDS, String),
      system === "mcmahon" && dropdown("bar", labels.bar, bars, bar ?? "", (bar) => change({ bar: bar || null })),
      numberField("handicap", t.options.handicap, t.options.none, REDUCTIONS, (ranks) =>
        ranks === 0 ? labels.fullHandicap : labels.reducedHandicap(ranks),
      ),
    );
  }

  change({});
  return {
    elements: [name.element, fields],
    chosen: () => ({
      ...chosen,
      name: name.input.value,
      rounds: chosen.system === "round-robin" ? null : chosen.rounds,
    }),
  };
}
