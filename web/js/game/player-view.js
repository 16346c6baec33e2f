// The latest view of a game, and what it means for this browser's seats.

/** @import { Pulse, Seats, View } from "api-types" */
import { opponent } from "../board/geometry.js";

export class PlayerView {
  /** @type {Pulse | null} */
  pulse = null;
  #pulseAt = 0;

  /**
   * @param {View} view
   * @param {Seats} seats
   */
  constructor(view, seats) {
    this.view = view;
    this.seats = seats;
  }

  /** What may be done now, if it is this browser's turn. */
  get choices() {
    return this.seats[this.view.state.turn] ? (this.view.choices ?? null) : null;
  }

  /** The side that this browser acts for: the one to move, or else its only one. */
  get color() {
    const { turn } = this.view.state;
    return this.seats[turn] ? turn : opponent(turn);
  }

  /** Empty for a spectator. */
  get token() {
    return this.seats[this.color] ?? "";
  }

  /** Whether two people play, each at their own screen. */
  get isRemote() {
    return this.view.setup.opponent.type === "person";
  }

  /** The opponent's request for a takeback, which waits for an answer. */
  get request() {
    const { request } = this.view.takeback;
    return request && this.token && request.by !== this.color ? request : null;
  }

  /** Whether the game waits for this browser. */
  get needsAction() {
    const mustAccept = this.isCounting && this.token && !this.view.count?.sides[this.color].accepted;
    return Boolean(this.choices || this.request || mustAccept);
  }

  /** The server's time, once it is known. */
  get now() {
    return this.pulse && this.pulse.now + performance.now() - this.#pulseAt;
  }

  get isCounting() {
    return Boolean(this.view.count) && !this.view.result;
  }

  get mustDraw() {
    return Boolean(this.choices) && !this.choices?.task && !this.request;
  }

  /** @param {Pulse} pulse */
  setPulse(pulse) {
    this.pulse = pulse;
    this.#pulseAt = performance.now();
  }
}
