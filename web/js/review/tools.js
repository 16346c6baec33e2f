// What can be done with the record: save it, play on, change its details.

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
import { button, confirmDialog, dropdown, openDialog, segments } from "../shell/widgets.js";
import { diagramFile } from "./diagram.js";
import { editGameInfo } from "./game-info.js";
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
    download(
      new Blob([sgf], { type: "application/x-go-sgf" }),
      `${(source.games > 1 && collectionName(source)) || fileName(study)}${suffix}.sgf`,
    );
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
    button("game-info", t.review.info.name, () => editGameInfo(study), { look, icon: "people" }),
    button("play-on", t.review.playOn, () => askToPlayOn(study), { look, icon: "play" }),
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
  return safeName(names) || (review.deck ? "dango" : "go");
}

/** @param {import("./loading.js").Source} source */
const collectionName = ({ record }) => safeName(record.summary.title?.replace(/\.\w+$/, "") ?? "");

/** @param {string} text */
const safeName = (text) => text.replace(/[^\p{L}\p{N}-]+/gu, "_").slice(0, 60);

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
