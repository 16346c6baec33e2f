// Describes moves, results and settings in the player's language.

/** @import { Color, GameResult, LogEntry, Seats, Setup, Summary, TimeControl, View } from "api-types" */
import { formatNumber, t } from "../i18n/index.js";

/**
 * The moves of the latest turn: one, or two under a Free card.
 * @param {LogEntry[]} log
 */
export function lastTurn(log) {
  const moves = log.filter((entry) => entry.number).slice(-2);
  return moves.filter((entry) => entry.by === moves.at(-1)?.by);
}

/**
 * Whether the opponent of the player to move has just passed, so that another pass ends play.
 * @param {View} view
 */
export function hasJustPassed({ log, state }) {
  const last = lastTurn(log).at(-1);
  const isPass = last?.event.type === "idle" && last.event.why === "passed";
  return isPass && last.by !== state.turn && log.at(-1)?.event.type !== "resume";
}

/**
 * The latest turn, or the announcement that has come since.
 * @param {View} view
 */
export function latestEntries({ log }) {
  const last = log.findLast(({ number, event }) => number || event.type === "free" || event.type === "resume");
  return last?.number ? lastTurn(log) : last ? [last] : [];
}

/** @param {LogEntry} entry */
export function describe({ by, event, doubling }) {
  const words = t.log;
  const double = doubling && words.doubling[doubling];
  switch (event.type) {
    case "stones":
      return sentences(
        words.stones[event.verb](by, event.color, event.points),
        event.captured > 0 && words.captured(event.color, event.captured),
        event.lost > 0 && words.lost(event.lost),
        event.spared.length > 0 && words.spared(event.spared),
        event.short && words.short,
        double,
      );
    case "idle":
      return sentences(words.idle[event.why](by), event.why !== "impossible" && event.why !== "declined" && double);
    case "block":
      return words.block(by, event.first);
    case "round":
      return words.round(by, event.round);
    default:
      return words[event.type](by);
  }
}

/** @param {Pick<GameResult, "winner" | "margin" | "reason">} result */
export function describeResult({ winner, margin, reason }) {
  if (reason === "cancelled" || reason === "annulled") return t.result[reason];
  if (!winner) return t.result.tie;
  if (reason === "count" || reason === "automatic-count") return t.result.points(winner, margin ?? 0);
  return t.result[reason](winner);
}

/** @type {(seats: Seats) => Color | null} Null for a spectator, and for two at one screen. */
export const ownColor = ({ b, w }) => (Boolean(b) === Boolean(w) ? null : b ? "b" : "w");

/**
 * @param {View | Summary} game
 * @param {Color} color
 * @param {Seats} seats This browser's.
 */
export function playerName({ setup: { opponent, computer }, players }, color, seats) {
  if (color === computer) return opponent.type === "engine" ? opponent.name : t.game.computer;
  return ownColor(seats) === color ? t.game.you : (players[color].name ?? t.common.colors[color]);
}

/**
 * Who plays, as this browser would say it.
 * @param {View | Summary} game
 * @param {Seats} seats
 */
export function describeOpponent(game, seats) {
  const { opponent } = game.setup;
  if (opponent.type === "engine") return opponent.name;
  if (opponent.type === "bot") return `${t.game.computer}: ${t.levels[opponent.level - 1].toLowerCase()}`;
  if (opponent.type === "rank") return `${t.game.computer}: ${rankName(opponent.rank).toLowerCase()}`;
  const others = /** @type {const} */ (["b", "w"]).filter((color) => !seats[color] && color !== game.waiting);
  if (!others.some((color) => game.players[color].name)) return t.home.opponents[opponent.type];
  return others.map((color) => playerName(game, color, seats)).join(" – ");
}

/** @param {string} rank Such as `5k`, `1d` or `top`. */
export function rankName(rank) {
  if (rank === "top") return t.ranks.top;
  return (rank.endsWith("k") ? t.ranks.kyu : t.ranks.dan)(Number.parseInt(rank, 10));
}

/** @param {Setup} setup */
export function describeSettings({ clock, komi, handicap, rules, cards, dealer }) {
  const words = t.options;
  return [
    clock && describeClock(clock),
    `${words.komi} ${formatNumber(komi)}`,
    handicap > 0 && t.even.stones(handicap),
    cards?.steps && t.even.handicapOf(cards.steps),
    cards ? `${words.deck}: ${deckName(cards.deck)}` : `${words.rules}: ${words.ruleSets[rules]}`,
    cards && cards.rounds > 1 && `${words.rounds}: ${cards.rounds}`,
    cards && !cards.mirror && t.game.noMirror,
    cards?.passing && words.passing,
    dealer === "hand" && words.byHand,
  ].flatMap((part) => part || []);
}

/** @param {string} name A deck that was given as a list of cards has that list for its name. */
export function deckName(name) {
  const known = new Map(Object.entries(t.options.decks));
  return known.get(name) ?? (name.includes(",") ? t.options.ownDeck : name);
}

/** @param {TimeControl} clock */
export function describeClock(clock) {
  const { span, perMove } = t.clock;
  if (clock.type === "days") return perMove(clock.days);
  const extra = clock.type === "fischer" ? span(clock.increment) : `${clock.periods} × ${span(clock.period)}`;
  return clock.main > 0 ? `${span(clock.main)} + ${extra}` : extra;
}

/** @param {Setup} setup */
export function gameTitle({ game, size }) {
  return `${t.common[game]} ${size}×${size}`;
}

/** @param {(string | false | null | undefined)[]} parts */
function sentences(...parts) {
  return parts.filter(Boolean).join(" ");
}
