// The screens at /review, for a record of the reader's own, and /review/ID, for a game played here.

/** @import { Gestures } from "../board/input.js" */
/** @import { Loaded, Source } from "./loading.js" */
/** @import { StoredAnalysis } from "./stored-analyses.js" */
/** @import { SgfStore } from "./study.js" */
import { vertexOf } from "../board/geometry.js";
import { listenToArrows, listenToPointer } from "../board/input.js";
import { batched } from "../dom.js";
import { t } from "../i18n/index.js";
import { draftGestures, draftKeys } from "../move/gestures.js";
import { player } from "../player/device.js";
import { listenToKeys } from "../shell/keys.js";
import { navigate } from "../shell/navigation.js";
import { speak } from "../shell/speech.js";
import { ignoreTapsBriefly } from "../shell/taps.js";
import { nameOf } from "../storage.js";
import { editKeys } from "./edit-bar.js";
import { handOver, listenForRecords, takeHandedOver } from "./incoming.js";
import { loadFile, loadStored } from "./loading.js";
import { markPoint } from "./marking.js";
import { showOpener } from "./opener.js";
import { chooseForTab, recordOfTab } from "./own-records.js";
import { practiseOwnMistakes } from "./practice.js";
import { ReviewScreen } from "./screen.js";
import { StoredRecord } from "./stored-record.js";
import { Study } from "./study.js";
import { betterMove } from "./verdict.js";
import { joined } from "./words.js";

export const styles = ["study"];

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
    scrollTo(0, 0);
    return shown.signal;
  }

  /** @param {unknown} [failure] */
  function askForFile(failure) {
    showOpener(root, { failure, receive, current, resume: resumeFromLibrary }, clear());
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
      const { record, game } = loaded;
      const analysis = await record.analysis(game);
      if (!isWanted()) return;
      current = record;
      if (!id) chooseForTab(record);
      /** @type {Source} */
      const source = {
        record,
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
      const hadFocus = root.querySelector(".collection-bar :focus")?.getAttribute("name");
      showStudy(root, { ...loaded, analysis }, source, clear());
      // The screen is drawn in a microtask. The keyboard then goes on stepping through the games.
      if (hadFocus) queueMicrotask(() => document.getElementsByName(hadFocus)[0]?.focus());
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
  function resumeFromLibrary(record) {
    if (record.gameId === (id || undefined)) return resume(record.key === current?.key ? current : record);
    if (record.gameId) return navigate(`/review/${record.gameId}`);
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
 * Called when a main line has been analysed to its end, but not when a finished analysis is opened again.
 * @type {(study: Study, gameId: string | null | undefined) => void}
 */
function analysisFinished(study, gameId) {
  practiseOwnMistakes(study, gameId);
  speak(t.review.analysisFinished(study.analysis.mistakes.length));
}

/**
 * @param {HTMLElement} root
 * @param {Loaded & { analysis: StoredAnalysis | null }} loaded
 * @param {Source} source
 * @param {AbortSignal} signal
 */
function showStudy(root, { record, game, node, opened, storedSgf, analysis }, source, signal) {
  /** @type {(() => void) | undefined} */
  let showToClub;
  const changed = batched(() => {
    screen.render(study);
    showToClub?.();
  }, signal);
  /** @type {SgfStore} */
  const store = { read: () => record.sgf(game) ?? storedSgf, write: (sgf) => record.storeEdits(game, sgf) };
  const analyses = { kept: analysis, write: record.storeAnalysis.bind(record, game) };
  const listener = { changed, analysisFinished: () => analysisFinished(study, record.gameId) };
  /** @type {Study} */
  const study = new Study(opened, { store, storedSgf, analyses }, listener);
  /** @type {ReviewScreen} */
  const screen = new ReviewScreen(study, source, signal);
  root.append(screen.element);
  study.goTo(study.tree.has(node) ? node : 0);
  const storePlace = () => record.storePlace({ game, node: study.node, about: about(study.review) });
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
      if (study.trial) staging.release(tapped, byMouse);
      else if (tapped) {
        // The click that follows a touch would land in the label's dialog.
        if (study.marking?.tool === "text") ignoreTapsBriefly(screen.board.element);
        tap(study, vertexOf(tapped, study.review.size));
      }
    },
  };
  listenToPointer(screen.board, gestures);
  listenToArrows(screen.board, gestures);
  // After a click on the board, the arrows still step through the record.
  screen.board.element.addEventListener("mousedown", (event) => event.preventDefault());
  const keys = {
    ...draftKeys(draft),
    ...editKeys(study),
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
    study.analysis.close();
    study.retry?.stop();
    // The reader may have removed the record in another tab.
    if (record.summary.opened > 0) storePlace();
  });
}

/** @type {(study: Study, at: string) => void} */
function tap(study, at) {
  if (study.marking) markPoint(study, study.marking, at);
  else if (!study.review.deck) study.play([at]);
  else if (!study.retry && betterMove(study)?.points.includes(at)) betterMove(study)?.play();
}

/** @param {import("api-types").GameHeading} game */
function about({ players, size, date, result }) {
  return joined([[players.b.name, players.w.name].filter(Boolean).join(" – "), `${size}×${size}`, date, result]);
}
