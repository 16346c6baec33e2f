// What can be done with the record: edit, save, play on.

/** @import { Color } from "api-types" */
/** @import { Study } from "./study.js" */
import * as api from "../api.js";
import { html, update } from "../dom.js";
import { computersFor, usualComputer } from "../home/computers.js";
import { language, t } from "../i18n/index.js";
import { startGame } from "../my-games.js";
import { networkOffer } from "../network/offer.js";
import { download } from "../shell/download.js";
import { oneAtATime } from "../shell/taps.js";
import { button, confirmDialog, dropdown, field, openDialog, segments } from "../shell/widgets.js";
import { diagramFile } from "./diagram.js";
import { diagramMarks } from "./marks.js";
import * as records from "./records-api.js";
import { explainInReview } from "./words.js";

/**
 * @param {Study} study
 * @param {import("./loading.js").Source} source
 */
export function reviewTools(study, source) {
  /** @type {(sgf: string, suffix: string) => void} */
  const save = (sgf, suffix) =>
    download(new Blob([sgf], { type: "application/x-go-sgf" }), `${fileName(study)}${suffix}.sgf`);
  const saveRecord = () => save(source.wholeFile(), "");
  const saveAnalysis = () =>
    study.requests.run(async () => {
      const { place, analysis } = study;
      const { sgf } = await records.annotate({
        place,
        findings: analysis.findings,
        language: language === "ru" ? "ru" : "en",
      });
      save(source.wholeFile(sgf), "-review");
    }, "save");
  const saveDiagram = () => {
    const moves = study.tree.node(study.node).standing?.moves;
    download(diagramFile(study.tree.rowsAt(study.node), diagramMarks(study)), `${fileName(study)}-${moves}.svg`);
  };
  const look = "quiet";
  return [
    button("comment", t.review.comment, () => editComment(study), { look, icon: "comment" }),
    button("play-on", t.review.playOn, () => askToPlayOn(study), { look, icon: "play" }),
    button("undo", t.review.undo, () => study.undo(), { look, icon: "undo", disabled: !study.canUndo }),
    button("save-record", t.review.saveRecord, saveRecord, { look, icon: "download" }),
    study.analysis.progress > 0 &&
      button("save-analysis", t.review.saveAnalysis, saveAnalysis, { look, icon: "graph" }),
    button("save-diagram", t.review.saveDiagram, saveDiagram, { look, icon: "picture" }),
    button("open", t.review.openAnother, source.openAnother, { look, icon: "open" }),
    source.hasEdits() &&
      button(
        "discard",
        t.review.discard,
        () => confirmDialog(t.review.discardQuestion, t.review.discard, source.discardEdits),
        { look, icon: "close" },
      ),
  ];
}

/** @param {Study} study */
function fileName({ review }) {
  const names = [review.players.b.name, review.players.w.name].filter(Boolean).join("-");
  return names.replace(/[^\p{L}\p{N}-]+/gu, "_").slice(0, 60) || (review.deck ? "dango" : "go");
}

/** @param {Study} study */
function editComment(study) {
  const [key, before] = [study.tree.keyOf(study.node), study.tree.node(study.node).comment ?? ""];
  const text = html("textarea", { name: "text", rows: 7, autofocus: true }, before);
  const problem = html("p", { class: "note bad", role: "alert" });
  // The dialog stays until the comment is in the record, so that a failure loses no typing.
  const save = oneAtATime(async () => {
    await study.setComment(key, before, text.value);
    if (study.requests.failure) update(problem, explainInReview(study.requests.failure));
    else dialog.close();
  });
  const buttons = html("div", { class: "buttons" }, button("save", t.review.save, save, { look: "primary" }));
  const dialog = openDialog(t.review.comment, field(t.review.commentLabel, text), problem, buttons);
}

const askToPlayOn = oneAtATime(playOn);

/** @param {Study} study */
async function playOn(study) {
  const catalog = await api.catalog().catch(() => null);
  const game = study.review.deck ? "dango" : "go";
  // The handicap is the record's, so the computer can't keep up by choosing one.
  const computers = catalog ? computersFor(catalog, game, study.review.size).filter(({ opponent }) => opponent) : [];
  /** @type {{ computer?: string, color: Color }} */
  const choice = { computer: usualComputer(computers)?.value, color: study.turn };
  const problem = html("p", { class: "note bad", role: "alert" }, !catalog && t.refusals.offline);
  const start = oneAtATime(() =>
    startGame({
      place: study.place,
      color: choice.color,
      opponent: computers.find(({ value }) => value === choice.computer)?.opponent ?? { type: "bot", level: 1 },
    }).catch((error) => update(problem, explainInReview(error))),
  );
  /** @type {[string, string][]} */
  const levels = computers.map(({ value, label }) => [value, label]);
  const offer = html("div");
  /** @param {string} computer */
  function chooseComputer(computer) {
    choice.computer = computer;
    offer.hidden = !computer.startsWith("rank=");
    if (!offer.hidden && !offer.firstChild) offer.append(networkOffer(() => update(problem)));
  }
  chooseComputer(choice.computer ?? "");
  const colors = /** @type {[Color, string][]} */ (Object.entries(t.common.colors));
  openDialog(
    t.review.playOnTitle,
    choice.computer && dropdown("level", t.options.level, levels, choice.computer, chooseComputer),
    offer,
    segments("color", t.options.color, colors, choice.color, (color) => Object.assign(choice, { color })),
    problem,
    html("div", { class: "buttons" }, button("start", t.options.start, start, { look: "primary" })),
  );
}
