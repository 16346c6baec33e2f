// Shows the cards one scene at a time. Views that arrive meanwhile wait, so the whole screen tells one story.

/** @import { LogEntry, Seats, View } from "api-types" */
/** @import { Scene, Step } from "./scenes.js" */
import * as api from "../api.js";
import { hasMet, meet, slowness } from "../cards/pace.js";
import { sceneOf, stepsBetween } from "./scenes.js";

// At the usual pace.
const HELD_UP_MS = 1300;
const ACTING_MS = 1900;
const STONE_MS = 380;
/** A replay was asked for, so it takes some time at any pace. */
const LEAST_SLOWNESS = 0.55;

export class CardShow {
  /** @type {Scene | null} */
  scene = null;
  /** @type {Step[]} */
  #steps = [];
  #timer = 0;
  #latest;
  #seats;
  #listener;

  /**
   * @param {View} view
   * @param {Seats} seats
   * @param {{ view(view: View): void, changed(): void }} listener Gets each view when its time has come.
   */
  constructor(view, seats, listener) {
    this.#latest = view;
    this.#seats = seats;
    this.#listener = listener;
  }

  /** How long a stone takes to land, turn over or leave. A replay jumps to its start at once. */
  get stoneMs() {
    if (!this.scene) return undefined;
    return this.scene.entry ? STONE_MS * Math.max(LEAST_SLOWNESS, slowness()) : 0;
  }

  /**
   * @param {View} view
   * @param {boolean} isPushed Only the socket's views come in order, so only they may replace one of the same `seq`.
   */
  take(view, isPushed) {
    const before = this.#latest;
    const isNew = view.seq > before.seq;
    if (!isNew && !(isPushed && view.seq === before.seq)) return;
    const { clock, opponent } = view.setup;
    // No scene may cost a player time on the clock, or leave a spectator behind.
    const isPaced = slowness() > 0 && Boolean(this.#seats.b || this.#seats.w) && (!clock || clock.type === "days");
    if (isNew && this.scene?.replay && (!isPaced || opponent.type === "person")) this.skip();
    this.#latest = view;
    this.#steps.push(...(isNew && isPaced ? stepsBetween(before, view, this.#seats) : [{ view }]));
    if (!this.scene) this.#advance();
  }

  /**
   * Shows a move again, and stays on it.
   * @param {LogEntry} entry
   * @param {Scene["replay"]} [replay]
   */
  async replay(entry, replay = {}) {
    const scene = sceneOf(this.#latest, entry);
    const boards = await api.replay(this.#latest.id, scene.number);
    const waiting = this.scene && !this.scene.replay ? [{ scene: this.scene }] : [];
    const shown = { ...scene, boards, replay };
    const later = this.#steps.filter((step) => !step.scene?.replay);
    this.#steps = [{ scene: shown }, { scene: { ...shown, entry } }, ...waiting, ...later];
    this.#advance();
  }

  /** Goes on at the player's tap. */
  next() {
    const { scene } = this;
    if (scene?.isNew && scene.card) {
      meet(scene.card.id);
      // Its rule has been read, and what it did is still to be told.
      if (scene.entry) this.#steps.unshift({ scene });
    }
    this.#advance();
  }

  /** Goes straight to the game as it stands. */
  skip() {
    if (!this.scene) return;
    this.#steps = this.#steps.map(({ view }) => ({ view }));
    this.#advance();
  }

  stop() {
    clearTimeout(this.#timer);
  }

  #advance() {
    this.stop();
    this.scene = null;
    while (!this.scene && this.#steps.length > 0) {
      const [{ view, scene }] = this.#steps.splice(0, 1);
      if (view) this.#listener.view(view);
      if (scene) this.#begin(scene);
    }
    this.#listener.changed();
  }

  /** @param {Scene} planned */
  #begin(planned) {
    const { card, entry, replay } = planned;
    const isNew = Boolean(card && !replay && !hasMet(card.id));
    if (planned.isOnlyIfNew && !isNew) return;
    const scene = { ...planned, isNew };
    this.scene = scene;
    if (scene.lacksBoards) this.#fetchBoards(scene);
    if (isNew || (replay && entry)) return;
    const usual = entry ? ACTING_MS : HELD_UP_MS;
    this.#timer = setTimeout(() => this.#advance(), usual * Math.max(LEAST_SLOWNESS, slowness()));
  }

  /** @param {Scene} scene If they don't come, it is told in words alone. */
  async #fetchBoards(scene) {
    scene.boards = await api.replay(this.#latest.id, scene.number).catch(() => undefined);
    if (scene === this.scene) this.#listener.changed();
  }
}
