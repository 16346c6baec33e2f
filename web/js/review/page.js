// The screens at /review, for a record of the reader's own, and /review/ID, for a game played here.

import { vertexOf } from "../board/geometry.js";
import { listenToArrows, listenToPointer } from "../board/input.js";
import { batched } from "../dom.js";
import { draftGestures, draftKeys } from "../move/gestures.js";
import { listenToKeys } from "../shell/keys.js";
/** @import { Gestures } from "../board/input.js" */
/** @import { Loaded } from "./loading.js" */
/** @import { Source } from "./screen.js" */
/** @import { Shelf } from "./study.js" */
import { navigate } from "../shell/navigation.js";
import { handOver, listenForRecords, takeHandedOver } from "./incoming.js";
import { KeptRecord } from "./kept-record.js";
import { loadFile, loadKept } from "./loading.js";
import { showOpener } from "./opener.js";
import { chooseForTab, recordOfTab } from "./own-records.js";
import { ReviewScreen } from "./screen.js";
import { Study } from "./study.js";

/**
 * @param {HTMLElement} root
 * @param {string} id
 * @param {AbortSignal} leaving
 */
export function mount(root, id, leaving) {
  let current = id ? KeptRecord.ofGame(id) : recordOfTab();
  let shown = new AbortController();
  let lastRequest = 0;
  leaving.addEventListener("abort", () => shown.abort());

  /** Clears the screen, and gives the signal that ends what is shown next. */
  function clear() {
    shown.abort();
    shown = new AbortController();
    root.replaceChildren();
    return shown.signal;
  }

  /** @param {unknown} [failure] */
  function askForFile(failure) {
    showOpener(root, { failure, receive, current, resume: id ? resumeFromGame : resume }, clear());
  }

  /**
   * Shows a game once it has loaded, unless the reader has asked for another by then.
   * @param {() => Promise<Loaded>} load
   */
  async function open(load) {
    const request = ++lastRequest;
    const isWanted = () => request === lastRequest && !leaving.aborted;
    try {
      const loaded = await load();
      if (!isWanted()) return;
      const { kept, game } = loaded;
      current = kept;
      if (!id) chooseForTab(kept);
      /** @type {Source} */
      const source = {
        ...kept.counts,
        game,
        choose: (other) => open(() => loadKept(kept, other)),
        openAnother: () => askForFile(),
        hasEdits: () => kept.hasEdits(game),
        wholeFile: () => kept.wholeFile(),
        discardEdits() {
          kept.discardEdits(game);
          open(() => loadKept(kept, game));
        },
      };
      showStudy(root, loaded, source, clear());
    } catch (error) {
      if (isWanted()) askForFile(error);
    }
  }

  /** @param {Blob} file */
  function receive(file) {
    if (!id) return open(() => loadFile(file));
    handOver(file);
    navigate("/review");
  }

  /** @param {KeptRecord} kept */
  function resume(kept) {
    open(() => loadKept(kept, kept.place.game, kept.place.node));
  }

  /** @param {KeptRecord} kept */
  function resumeFromGame(kept) {
    if (kept === current) return resume(kept);
    chooseForTab(kept);
    navigate("/review");
  }

  listenForRecords(receive, leaving);
  const handed = takeHandedOver();
  if (current && !handed) resume(current);
  else askForFile();
  if (handed) receive(handed);
}

/**
 * @param {HTMLElement} root
 * @param {Loaded} loaded
 * @param {Source} source
 * @param {AbortSignal} signal
 */
function showStudy(root, { kept, game, node, opened, shelved }, source, signal) {
  const changed = batched(() => screen.render(study), signal);
  /** @type {Shelf} */
  const shelf = { read: () => kept.sgf(game) ?? shelved, write: (sgf) => kept.keepEdits(game, sgf) };
  /** @type {Study} */
  const study = new Study(opened, { shelf, shelved }, { changed });
  /** @type {ReviewScreen} */
  const screen = new ReviewScreen(study, source);
  root.append(screen.element);
  study.goTo(study.tree.node(node)?.standing ? node : 0);
  const keepPlace = () => kept.keepPlace({ game, node: study.node });
  study.isKept = keepPlace();
  addEventListener("pagehide", keepPlace, { signal });
  addEventListener("storage", ({ key }) => key === kept.key && study.follow(), { signal });

  const draft = () => study.trial?.draft;
  const staging = draftGestures(draft, (points) => study.play(points));
  /** @type {Gestures} */
  const gestures = {
    ...staging,
    hover(cell, byKeys) {
      study.hover = cell && vertexOf(cell, study.review.size);
      staging.hover(cell, byKeys);
      changed();
    },
    release(tapped, byMouse) {
      if (study.review.deck) staging.release(tapped, byMouse);
      else if (tapped) study.play([vertexOf(tapped, study.review.size)]);
    },
  };
  listenToPointer(screen.board, gestures);
  listenToArrows(screen.board, gestures);
  // After a click on the board, the arrows still step through the record.
  screen.board.element.addEventListener("mousedown", (event) => event.preventDefault());
  const keys = {
    ...draftKeys(draft),
    ArrowLeft: () => study.seek(study.depth - 1),
    ArrowRight: () => study.seek(study.depth + 1),
    ArrowUp: () => study.switchVariation(-1),
    ArrowDown: () => study.switchVariation(1),
    Home: () => study.seek(0),
    End: () => study.seek(Number.POSITIVE_INFINITY),
    Escape: () => study.goTo(study.node),
    Enter: () => study.confirm(),
  };
  listenToKeys(keys, signal);
  addEventListener("prefschange", changed, { signal });
  signal.addEventListener("abort", () => study.analysis.switchTo(false));
}
