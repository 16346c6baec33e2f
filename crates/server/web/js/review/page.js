// The screens at /review, for a record of the reader's own, and /review/ID, for a game played here.

/** @import { Opened } from "api-types" */
/** @import { Gestures } from "../board/input.js" */
/** @import { Source } from "./screen.js" */
import { vertexOf } from "../board/geometry.js";
import { listenToArrows, listenToPointer } from "../board/input.js";
import { batched } from "../dom.js";
import { draftGestures, draftKeys } from "../move/gestures.js";
import { listenToKeys } from "../shell/keys.js";
import { navigate } from "../shell/router.js";
import { confirmDialog } from "../shell/widgets.js";

import { handOver, listenForRecords, takeHandedOver } from "./incoming.js";
import { KeptRecord } from "./kept-record.js";
import { showOpener } from "./opener.js";
import * as records from "./records-api.js";
import { ReviewScreen } from "./screen.js";
import { Study } from "./study.js";
import { words } from "./words.js";

/**
 * @param {HTMLElement} root
 * @param {string} id
 * @param {AbortSignal} leaving
 */
export function mount(root, id, leaving) {
  const kept = new KeptRecord(id);
  let shown = new AbortController();

  /** Clears the screen, and gives the signal that ends what is shown next. */
  function clear() {
    shown.abort();
    shown = new AbortController();
    root.replaceChildren();
    return AbortSignal.any([shown.signal, leaving]);
  }

  /** @param {unknown} [failure] */
  function askForFile(failure) {
    if (!leaving.aborted) showOpener(root, { failure, receive, back: id || kept.sgf ? restore : undefined }, clear());
  }

  /** @type {(file: Blob | Promise<Blob>, game: number, isNew: boolean) => Promise<void>} */
  async function open(file, game, isNew) {
    try {
      const opened = await records.open(await file, game);
      if (leaving.aborted) return;
      if (isNew) kept.replace(opened.review.sgf);
      /** @type {Source} */
      const source = {
        games: opened.games,
        game,
        choose: (other) => unlessEditsAreLost(() => open(file, other, true)),
        openAnother: () => askForFile(),
        hasEdits: () => kept.hasEdits,
        discardEdits() {
          kept.discardEdits();
          restore();
        },
      };
      showStudy(root, opened, source, kept, clear());
    } catch (error) {
      askForFile(error);
    }
  }

  /** @param {() => void} proceed */
  function unlessEditsAreLost(proceed) {
    if (kept.hasEdits) confirmDialog(words().replaceQuestion, words().replace, proceed);
    else proceed();
  }

  /** @param {Blob} file */
  function receive(file) {
    if (!id) return unlessEditsAreLost(() => open(file, 0, true));
    handOver(file);
    navigate("/review");
  }

  function restore() {
    open(kept.sgf ? new Blob([kept.sgf]) : records.fileOfGame(id), 0, false);
  }

  listenForRecords(receive, leaving);
  const handed = takeHandedOver();
  if (handed || !(id || kept.sgf)) askForFile();
  else restore();
  if (handed) receive(handed);
}

/**
 * @param {HTMLElement} root
 * @param {Opened} opened
 * @param {Source} source
 * @param {KeptRecord} kept
 * @param {AbortSignal} signal
 */
function showStudy(root, opened, source, kept, signal) {
  const changed = batched(() => screen.render(study), signal);
  /** @type {Study} */
  const study = new Study(opened, kept.gameLength, {
    changed,
    edited: (sgf, gameLength) => kept.keepEdits(sgf, gameLength),
  });
  /** @type {ReviewScreen} */
  const screen = new ReviewScreen(study, source);
  root.append(screen.element);
  study.goTo(study.tree.node(kept.node)?.standing ? kept.node : 0);
  addEventListener("pagehide", () => kept.keepPlace(study.node), { signal });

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
