// One record as it is being read: the place in it, the reader's edits, and a move being tried.

/** @import { Edit, Opened, Review, TrialAction, Tried } from "api-types" */
/** @import { Referee } from "../move/draft.js" */
import { Draft } from "../move/draft.js";
import { Analysis } from "./analysis.js";
import * as records from "./records-api.js";
import { Tree } from "./tree.js";

export class Study {
  /** @type {{ review: Review, node: number }[]} How things stood before each edit. */
  #history = [];
  #isBusy = false;
  node = 0;
  /** @type {number[]} The line that stepping forward follows. */
  line;
  /** @type {{ actions: TrialAction[], tried: Tried, draft: Draft | null } | null} A Dango move in the making. */
  trial = null;
  /** @type {string | null} The point under the mouse. */
  hover = null;
  showsNumbers = false;
  showsOwners = true;
  isKept = true;
  /** @type {unknown} */
  failure = null;

  /**
   * @param {Opened} opened
   * @param {number | undefined} gameLength
   * @param {{ changed(): void, edited(sgf: string, gameLength: number): boolean }} listener `edited` says whether it kept the record.
   */
  constructor({ review, warnings }, gameLength, listener) {
    this.tree = new Tree(review, gameLength);
    this.line = this.tree.mainLine;
    this.warnings = warnings;
    this.listener = listener;
    this.analysis = new Analysis(() => this, listener.changed);
  }

  get review() {
    return this.tree.review;
  }

  get place() {
    return { sgf: this.review.sgf, node: this.node };
  }

  get depth() {
    return this.line.indexOf(this.node);
  }

  get turn() {
    return this.tree.node(this.node).standing?.turn ?? "b";
  }

  get canUndo() {
    return this.#history.length > 0;
  }

  /** @param {number | undefined} node */
  goTo(node) {
    if (node === undefined) return;
    this.node = node;
    if (!this.line.includes(node)) this.line = this.tree.lineThrough(node);
    this.trial = null;
    this.failure = null;
    this.analysis.wake();
    this.listener.changed();
  }

  /** @param {number} depth */
  seek(depth) {
    this.goTo(this.line[Math.max(0, Math.min(depth, this.line.length - 1))]);
  }

  /** @param {1 | -1} step */
  switchVariation(step) {
    const siblings = this.tree.children[this.line[this.depth - 1]] ?? [];
    this.goTo(siblings[siblings.indexOf(this.node) + step]);
  }

  /** Goes back to where this variation left the game. */
  returnToGame() {
    this.line = this.tree.mainLine;
    this.goTo(this.tree.pathTo(this.node).findLast((node, depth) => this.line[depth] === node));
  }

  /** @param {string[]} points */
  play(points) {
    const actions = [...(this.trial?.actions ?? []), /** @type {const} */ ({ type: "play", points })];
    return this.#ask(() => this.#edit({ type: "move", place: this.place, actions }));
  }

  /** @param {string} text */
  setComment(text) {
    return this.#ask(() => this.#edit({ type: "comment", place: this.place, text }));
  }

  /**
   * Starts to try a Dango move, or takes it further.
   * @param {TrialAction[]} more
   */
  try(...more) {
    const { place } = this;
    const actions = [...(this.trial?.actions ?? []), ...more];
    return this.#ask(async () => {
      const tried = await records.trial({ place, actions });
      if (tried.complete) return this.#edit({ type: "move", place, actions });
      if (place.node !== this.node) return;
      const { task } = tried.choices;
      /** @type {Referee} */
      const referee = {
        preview: async (points) => (await records.trial({ place, actions, points })).preview,
        placements: async (points) => (await records.trial({ place, actions, points })).room,
      };
      const position = { state: tried.state, deck: this.review.deck, mirror: this.review.mirror };
      this.trial = {
        actions,
        tried,
        draft: task ? new Draft({ ...position, task }, referee, this.listener.changed) : null,
      };
    });
  }

  confirm() {
    const draft = this.trial?.draft;
    if (draft?.isLegal) this.play(draft.staging.points);
  }

  undo() {
    const earlier = this.#history.pop();
    if (!earlier) return;
    this.#show(earlier);
    this.analysis.forgetRemoved();
  }

  /** @param {Edit} edit */
  async #edit(edit) {
    const before = { review: this.review, node: this.node };
    const edited = await records.edit(edit);
    if (edited.review.sgf === before.review.sgf) return this.goTo(edited.node);
    this.#history.push(before);
    this.#show(edited);
  }

  /** @param {{ review: Review, node: number }} version */
  #show({ review, node }) {
    const gameLength = this.tree.mainLine.length;
    this.tree = new Tree(review, gameLength);
    this.line = [];
    this.isKept = this.listener.edited(review.sgf, gameLength);
    this.goTo(node);
  }

  /** @param {() => Promise<unknown>} request */
  async #ask(request) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.failure = null;
    await request().catch((error) => {
      this.failure = error;
    });
    this.#isBusy = false;
    this.listener.changed();
  }
}
