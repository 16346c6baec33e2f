// The computer opponents that a game can have, and the one that the player chose last.

/** @import { Catalog, GameKind, Opponent } from "api-types" */
import { rankName } from "../game/words.js";
import { t } from "../i18n/index.js";
import { prefs, setPrefs } from "../prefs.js";

/** @typedef {{ value: string, label: string, name: string, opponent: Opponent | null }} Computer An entry of a menu. Without an opponent, it picks its own level. */

/**
 * The one that keeps up with the player, the levels, the ranks, and the outside engines.
 * @param {Catalog} catalog
 * @param {GameKind} game
 * @param {number} size
 * @returns {Computer[]}
 */
export function computersFor(catalog, game, size) {
  const levels = t.levels.slice(0, catalog.levels).map((name, index) => {
    const level = index + 1;
    return { ...computer(String(level), name.toLowerCase(), { type: "bot", level }), label: `${level}. ${name}` };
  });
  const ranks = game === "go" && size <= catalog.ranks.max_size ? catalog.ranks.go : [];
  // Outside engines play only Go, and only on some boards.
  const engines = game === "go" ? catalog.engines.filter((name) => catalog.engine_sizes[name]?.includes(size)) : [];
  return [
    computer("0", t.even.automatic, null),
    ...levels,
    // No engine's name has an equals sign.
    ...ranks.map((rank) => computer(`rank=${rank}`, rankName(rank), { type: "rank", rank })),
    ...engines.map((name) => computer(/^\d+$/.test(name) ? `engine=${name}` : name, name, { type: "engine", name })),
  ];
}

/** @type {(value: string, label: string, opponent: Opponent | null) => Computer} */
const computer = (value, label, opponent) => ({ value, label, name: label, opponent });

/**
 * The rank that the player chose last, if it is among these, or else their level.
 * @type {(computers: Computer[]) => Computer}
 */
export function usualComputer(computers) {
  const withValue = (/** @type {string} */ wanted) => computers.find(({ value }) => value === wanted);
  return withValue(`rank=${prefs.goRank}`) ?? withValue(String(prefs.level)) ?? computers[0];
}

/** @type {(opponent: Opponent | null | undefined, game: GameKind) => void} */
export function rememberComputer(opponent, game) {
  if (!opponent || opponent.type === "bot")
    setPrefs({ level: opponent?.level ?? 0, ...(game === "go" && { goRank: "" }) });
  if (opponent?.type === "rank") setPrefs({ goRank: opponent.rank });
}
