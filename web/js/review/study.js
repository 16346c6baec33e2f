// One record as it is being read: the place in it, the reader's edits, and a move being tried.

/** @import { Color, Edit, InfoChanges, Markup, Opened, Place, Review, Decision, Tried, Verdict } from "api-types" */
/** @import { AnalysisStore } from "./analysis.js" */
/** @import { Marking } from "./marking.js" */
import { ApiError } from "../api.js";
import { checkerFrom, Draft } from "../move/draft.js";
import { Requests } from "../shell/requests.js";
import { Analysis } from "./analysis.js";
import * as records from "./records-api.js";
import { Retry } from "./retry.js";
import { Tree } from "./tree.js";
import { TreeLayout } from "./tree-layout.js";

/**
 * Where a study's record is stored. Other tabs may change it there.
 * @typedef {object} SgfStore
 * @property {() => string} read The newest SGF.
 * @property {(sgf: string) => boolean} write Says whether it was written to storage.
 */

export class Study {
  /** @type {{ review: Review, node: number }[]} The record and the node before each edit. */
  #history = [];
  #store;
  /** What the store held when this tab last read or wrote it. */
  #storedSgf;
  node = 0;
  /** @type {number[]} The line that stepping forward follows. */
  line;
  /** @type {{ actions: Decision[], tried: Tried, draft: Draft | null } | null} A Dango move that is being tried. */
  trial = null;
  /** @type {Retry | null} A mistake that the reader is trying to do better than. */
  retry = null;
  /** @type {{ color: Color, points: string[] } | null} A line of the analysis, drawn on the board. */
  shownLine = null;
  /** @type {Marking | null} Set while a tap on the board puts a mark, and not a stone. */
  marking = null;
  /** @type {string | null} The point under the mouse. */
  hover = null;
  showsNumbers = false;
  showsOwners = true;
  isStored = true;

  /**
   * @param {Opened} opened
   * @param {{ store: SgfStore, storedSgf: string, analyses: AnalysisStore }} record `storedSgf` is the text that was opened.
   * @param {{ changed(): void, analysisFinished(): void }} listener
   */
  constructor({ review, warnings }, { store, storedSgf, analyses }, listener) {
    this.#store = store;
    this.#storedSgf = storedSgf;
    this.tree = new Tree(review);
    this.layout = new TreeLayout(this.tree);
    this.line = this.tree.mainLine;
    this.warnings = warnings;
    this.listener = listener;
    this.requests = new Requests(listener.changed);
    this.analysis = new Analysis(() => this, analyses, listener);
  }

  get review() {
    return this.tree.review;
  }

  get place() {
    return records.placeIn(this.review, this.node);
  }

  get depth() {
    return this.line.indexOf(this.node);
  }

  get turn() {
    return this.tree.node(this.node).standing?.turn ?? "b";
  }

  get isInGame() {
    return this.tree.mainLine[this.depth] === this.node;
  }

  /** In Dango, each side's cards as they are now. */
  get cards() {
    const [{ hands }, { deck }] = [this.tree.node(this.node), this.review];
    if (this.trial) return this.trial.tried.state;
    if (!hands || !deck) return null;
    const ids = (/** @type {"held" | "pile"} */ part) => ({
      b: hands.b[part].map((card) => deck.cards[card].id),
      w: hands.w[part].map((card) => deck.cards[card].id),
    });
    return { held: ids("held"), pile: ids("pile"), round: { b: hands.b.round, w: hands.w.round } };
  }

  get canUndo() {
    return this.#history.length > 0;
  }

  /** @param {number | undefined} node */
  goTo(node) {
    if (node === undefined) return;
    if (this.marking && node !== this.node) this.marking = { tool: this.marking.tool };
    this.node = node;
    if (!this.line.includes(node)) this.line = this.tree.lineThrough(node);
    this.trial = null;
    this.shownLine = null;
    this.requests.failure = null;
    this.retry?.follow();
    this.analysis.resume();
    this.listener.changed();
  }

  /** Drops the move that is being tried, the task of finding a better one, and the marking tool. */
  cancel() {
    this.retry?.stop();
    this.marking = null;
    this.goTo(this.node);
  }

  /** @param {Marking | null} marking */
  markWith(marking) {
    this.cancel();
    this.marking = marking;
  }

  /**
   * @param {number} node
   * @param {Verdict} mistake Its move.
   */
  tryAgain(node, mistake) {
    this.cancel();
    this.retry = new Retry(this, node, mistake);
    this.retry.begin();
  }

  /**
   * Plays the analysis's move in place of a mistake, as a variation.
   * @param {number | undefined} before The node before the mistake.
   * @param {Verdict} mistake
   */
  playBetter(before, { earlier, best }) {
    if (!best || before === undefined) return;
    this.cancel();
    this.goTo(before);
    this.try(...earlier, best.action);
  }

  /**
   * @param {number} node Where the line starts.
   * @param {Color} color Who makes its first move.
   * @param {string[]} points None hides the line.
   */
  showLine(node, color, points) {
    this.goTo(node);
    if (points.length > 0) this.shownLine = { color, points };
  }

  /** @param {number} depth */
  seek(depth) {
    this.goTo(this.line[Math.max(0, Math.min(depth, this.line.length - 1))]);
  }

  /** @param {1 | -1} step */
  switchVariation(step) {
    this.goTo(this.layout.beside(this.node, step));
  }

  /** Goes back to where this variation left the game. */
  returnToGame() {
    this.retry?.stop();
    this.line = this.tree.mainLine;
    this.goTo(this.tree.pathTo(this.node).findLast((node, depth) => this.line[depth] === node));
  }

  /** @param {string[]} points */
  play(points) {
    const actions = [...(this.trial?.actions ?? []), /** @type {const} */ ({ type: "play", points })];
    const key = this.tree.keyOf(this.node);
    return this.requests.run(() => this.#edit(key, (place) => ({ type: "move", place, actions })));
  }

  /**
   * @param {string} key The node, by `Tree.keyOf`.
   * @param {string} before Its comment when the reader began to type. One that another tab has written since is kept too.
   * @param {string} typed
   */
  setComment(key, before, typed) {
    return this.requests.enqueue(() =>
      this.#edit(key, (place) => {
        const present = this.tree.node(place.node ?? 0).comment ?? "";
        const isKnown = present === before || typed.includes(present);
        return { type: "comment", place, text: isKnown ? typed : `${present}\n\n${typed}` };
      }),
    );
  }

  /**
   * @param {string} key The node, by `Tree.keyOf`.
   * @param {(marks: Markup[]) => Markup[]} change Gets the newest marks, which earlier taps may still be changing.
   */
  changeMarks(key, change) {
    return this.requests.enqueue(() =>
      this.#edit(key, (place) => ({ type: "marks", place, marks: change(this.tree.node(place.node ?? 0).marks) })),
    );
  }

  /** @param {InfoChanges} info */
  setInfo(info) {
    return this.requests.enqueue(() =>
      this.#edit(this.tree.keyOf(this.node), (place) => ({ type: "info", place, info })),
    );
  }

  /** @param {string} key The node, by `Tree.keyOf`. All that follows it goes too. */
  delete(key) {
    return this.requests.run(() => this.#edit(key, (place) => ({ type: "delete", place })));
  }

  /** Leads the main line through the node in view. */
  promote() {
    const key = this.tree.keyOf(this.node);
    this.retry?.stop();
    return this.requests.run(() => this.#edit(key, (place) => ({ type: "promote", place })));
  }

  /** Loads the edits that other tabs have made. */
  syncWithOtherTabs() {
    if (this.#isStale) this.requests.enqueue(() => this.#catchUp());
  }

  /**
   * Starts to try a Dango move, or takes it further.
   * @param {Decision[]} more
   */
  try(...more) {
    this.marking = null;
    const { place } = this;
    const key = this.tree.keyOf(this.node);
    const actions = [...(this.trial?.actions ?? []), ...more];
    return this.requests.run(async () => {
      const tried = await records.trial({ place, actions });
      if (tried.complete) return this.#edit(key, (place) => ({ type: "move", place, actions }));
      if (place.node !== this.node) return;
      const { task } = tried.choices;
      const checker = checkerFrom((points) => records.trial({ place, actions, points }));
      const position = { state: tried.state, deck: this.review.deck, mirror: this.review.mirror };
      this.trial = {
        actions,
        tried,
        draft: task ? new Draft({ ...position, task }, checker, this.listener.changed) : null,
      };
    });
  }

  confirm() {
    const draft = this.trial?.draft;
    if (draft?.isLegal) this.play(draft.staging.points);
  }

  undo() {
    return this.requests.run(async () => {
      await this.#catchUp();
      const earlier = this.#history.pop();
      if (earlier) this.#save(earlier);
    });
  }

  get #isStale() {
    return this.#store.read() !== this.#storedSgf;
  }

  async #catchUp() {
    while (this.#isStale) {
      const storedSgf = this.#store.read();
      const { review } = await records.open(new Blob([storedSgf]));
      const keys = this.tree.pathTo(this.node).map((node) => this.tree.keyOf(node));
      this.#storedSgf = storedSgf;
      // An undo would now take the other tab's edit away with it.
      this.#history = [];
      this.#show(review, (tree) => keys.map((key) => tree.find(key)).findLast((node) => node !== undefined) ?? 0);
    }
  }

  /**
   * Edits the newest record, and does so again if another tab has changed it meanwhile.
   * @param {string} key The node, by `Tree.keyOf`.
   * @param {(place: Place) => Edit} editAt
   */
  async #edit(key, editAt) {
    for (;;) {
      await this.#catchUp();
      const [review, node] = [this.review, this.tree.find(key)];
      if (node === undefined) throw new ApiError("no-such-node", "");
      const edited = await records.edit(editAt(records.placeIn(review, node)));
      if (this.#isStale) continue;
      if (edited.review.sgf === review.sgf) return this.goTo(edited.node);
      this.#history.push({ review, node });
      return this.#save(edited);
    }
  }

  /** @param {{ review: Review, node: number }} version */
  #save({ review, node }) {
    this.isStored = this.#store.write(review.sgf);
    this.#storedSgf = review.sgf;
    this.#show(review, () => node);
  }

  /**
   * @param {Review} review
   * @param {(tree: Tree) => number} placeIn
   */
  #show(review, placeIn) {
    this.tree = new Tree(review);
    this.layout = new TreeLayout(this.tree);
    this.line = [];
    this.node = placeIn(this.tree);
    this.analysis.followEdit();
    this.goTo(this.node);
  }
}
