// The screens at /review, for a record of the reader's own, and /review/ID, for a game played here.

/** @import { Gestures } from "../board/input.js" */
/** @import { Loaded, Source } from "./loading.js" */
/** @import { SgfStore } from "./study.js" */
import { vertexOf } from "../board/geometry.js";
import { listenToArrows, listenToPointer } from "../board/input.js";
import { batched } from "../dom.js";
import { draftGestures, draftKeys } from "../move/gestures.js";
import { player } from "../player/device.js";
import { listenToKeys } from "../shell/keys.js";
import { navigate } from "../shell/navigation.js";
import { nameOf } from "../storage.js";
import { handOver, listenForRecords, takeHandedOver } from "./incoming.js";
import { loadFile, loadStored } from "./loading.js";
import { showOpener } from "./opener.js";
import { chooseForTab, recordOfTab } from "./own-records.js";
import { ReviewScreen } from "./screen.js";
import { StoredRecord } from "./stored-record.js";
import { Study } from "./study.js";

/**
 * @param {HTMLElement} root
 * @param {string} id
 * @param {AbortSignal} leaving
 */
export function mount(root, id, leaving) {
  let current = id ? StoredRecord.ofGame(id) : recordOfTab();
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
      const { record, game } = loaded;
      current = record;
      if (!id) chooseForTab(record);
      /** @type {Source} */
      const source = {
        ...record.counts,
        game,
        choose: (other) => open(() => loadStored(record, other)),
        openAnother: () => askForFile(),
        hasEdits: () => record.hasEdits(game),
        wholeFile: (shown) => record.wholeFile(shown ? { [game]: shown } : {}),
        discardEdits() {
          record.discardEdits(game);
          open(() => loadStored(record, game));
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

  /** @param {StoredRecord} record */
  function resume(record) {
    open(() => loadStored(record, record.place.game, record.place.node));
  }

  /** @param {StoredRecord} record */
  function resumeFromGame(record) {
    if (record === current) return resume(record);
    chooseForTab(record);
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
function showStudy(root, { record, game, node, opened, storedSgf }, source, signal) {
  /** @type {(() => void) | undefined} */
  let showToClub;
  const changed = batched(() => {
    screen.render(study);
    showToClub?.();
  }, signal);
  /** @type {SgfStore} */
  const store = { read: () => record.sgf(game) ?? storedSgf, write: (sgf) => record.storeEdits(game, sgf) };
  /** @type {Study} */
  const study = new Study(opened, { store, storedSgf }, { changed });
  /** @type {ReviewScreen} */
  const screen = new ReviewScreen(study, source);
  root.append(screen.element);
  study.goTo(study.tree.node(node)?.standing ? node : 0);
  const storePlace = () => record.storePlace({ game, node: study.node });
  study.isStored = storePlace();
  addEventListener("pagehide", storePlace, { signal });
  addEventListener("storage", ({ key }) => key === nameOf(record.key) && study.syncWithOtherTabs(), { signal });

  if (player) {
    import("./presenting.js").then(async ({ offerToPresent }) => {
      showToClub = await offerToPresent(study, screen, signal);
    });
  }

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
    Escape: () => study.cancel(),
    Enter: () => study.confirm(),
  };
  listenToKeys(keys, signal);
  addEventListener("prefschange", changed, { signal });
  signal.addEventListener("abort", () => {
    study.analysis.switchTo(false);
    study.retry?.stop();
  });
}
