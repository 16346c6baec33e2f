// The form fields for a player's strength and for Dango's handicap.

/** @import { Catalog } from "api-types" */
import { t } from "../i18n/index.js";
import { dropdown } from "../shell/widgets.js";

/** @type {(catalog: Catalog) => [string, string][]} What people can say of themselves. */
export const strengthChoices = ({ strengths }) =>
  strengths.map(({ id }) => [
    id,
    id === "never" || id === "rules" ? t.even.strengths[id] : t.even.goRank(Number.parseInt(id, 10), id.endsWith("d")),
  ]);

/** @type {(catalog: Catalog, deck: string) => number} The application checks a home-made deck. */
export const mostSteps = ({ decks }, deck) => (decks.find(({ name }) => name === deck) ?? decks[0]).most_steps;

/** @type {(most: number, chosen: number, choose: (steps: number) => void) => HTMLElement} */
export function stepsField(most, chosen, choose) {
  /** @type {[number, string][]} */
  const choices = Array.from({ length: most + 1 }, (_, steps) => [steps, steps ? `${steps}` : t.options.none]);
  return dropdown("steps", t.even.stepsLabel, choices, chosen, choose);
}

/** @type {(catalog: Catalog, steps: number) => number} */
export const pointsOffKomi = ({ komi: { off_by_steps: points } }, steps) => points[steps % points.length];
