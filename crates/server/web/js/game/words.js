// Puts the server's facts into the player's language.

/** @import { Color, GameResult, LogEntry, Setup, View } from "api-types" */
import { t } from "../i18n/index.js";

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

/** @param {View} view */
export function whatJustHappened({ log }) {
  const last = log.findLast(({ number, event }) => number || event.type === "free" || event.type === "resume");
  return (last?.number ? lastTurn(log) : last ? [last] : []).map(describe).join(" ");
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

/** @param {GameResult} result */
export function describeResult({ winner, margin }) {
  if (!winner) return t.result.tie;
  return typeof margin === "number" ? t.result.points(winner, margin) : t.result.resignation(winner);
}

/**
 * @param {Setup} setup
 * @param {Color} color
 * @param {boolean} isMine Whether this browser has the seat.
 */
export function playerName({ opponent, computer }, color, isMine) {
  if (color === computer) return opponent.type === "engine" ? opponent.name : t.game.computer;
  return isMine && opponent.type !== "same-screen" ? t.game.you : t.common.colors[color];
}

/** @param {Setup} setup */
export function describeOpponent({ opponent }) {
  if (opponent.type === "engine") return opponent.name;
  return opponent.type === "bot"
    ? `${t.game.computer}: ${t.levels[opponent.level - 1].toLowerCase()}`
    : t.home.opponents[opponent.type];
}

/** @param {Setup} setup */
export function gameTitle({ game, size }) {
  return `${t.common[game]} ${size}×${size}`;
}

/** @param {(string | false | null | undefined)[]} parts */
function sentences(...parts) {
  return parts.filter(Boolean).join(" ");
}
