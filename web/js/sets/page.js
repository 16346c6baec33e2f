// A teacher's problem sets, at /sets.

import { ApiError } from "../api.js";
import { hrefOf } from "../backend/index.js";
import { html, update } from "../dom.js";
import { onLanguageChange, t } from "../i18n/index.js";
import { explainInLesson } from "../learn/words.js";
import { randomHex } from "../random.js";
import { showFailure } from "../shell/failure.js";
import { navigate } from "../shell/navigation.js";
import { screenTile } from "../shell/screen-links.js";
import { button } from "../shell/widgets.js";
import { setFrom } from "./opening.js";
import { Series } from "./series.js";
import { leftOutNote, showSet } from "./set.js";
import { progressName, storedSet, storedSets, storeSet } from "./stored.js";

export const styles = ["prompt", "course", "exercise", "path"];

/** @type {Map<string, string[]>} What was left out of each set that was opened since the page loaded. */
const leftOutOf = new Map();

/** @type {(id: string, set: import("./stored.js").StoredSet) => Series} */
const seriesOf = (id, { name, problems }) =>
  new Series({ name: progressName(id), title: name, home: `/sets/${id}`, items: problems });

/**
 * @param {HTMLElement} root
 * @param {string} rest
 * @param {AbortSignal} signal
 */
export async function mount(root, rest, signal) {
  const [id, problem] = rest.split("/");
  if (!id) return showList(root, signal);
  try {
    const set = storedSet(id);
    if (!set) throw new ApiError("no-such-set", id);
    const series = seriesOf(id, set);
    await (problem ? series.show(root, problem, signal) : showSet(root, id, series, leftOutOf.get(id) ?? [], signal));
  } catch (error) {
    showFailure(root, error, signal, undefined, explainInLesson);
  }
}

/** @type {(root: HTMLElement, signal: AbortSignal) => void} */
function showList(root, signal) {
  const page = html("div", { class: "course" });
  const status = html("div", { role: "status" });
  const picker = html("input", { type: "file", name: "problem-files", multiple: true, hidden: true, onchange: open });

  async function open() {
    const files = [...(picker.files ?? [])];
    // The same file, once mended, must count as a change.
    picker.value = "";
    if (files.length === 0) return;
    update(status, html("p", { class: "note" }, t.problems.reading));
    try {
      const { set, leftOut } = await setFrom(files);
      if (set.problems.length === 0) return update(status, leftOutNote(leftOut));
      const isSame = (/** @type {typeof set} */ other) =>
        JSON.stringify(other.problems) === JSON.stringify(set.problems);
      const id = storedSets().find(isSame)?.id ?? randomHex(4);
      storeSet(id, set);
      leftOutOf.set(id, leftOut);
      if (!signal.aborted) navigate(`/sets/${id}`);
    } catch (error) {
      update(status, html("p", { class: "note bad" }, explainInLesson(error)));
    }
  }

  function render() {
    const tiles = storedSets().map(({ id, ...set }) => {
      const count = t.puzzles.solved(seriesOf(id, set).solvedCount, set.problems.length);
      const link = html(
        "a",
        { class: "chapter", href: hrefOf(`/sets/${id}`) },
        html("strong", {}, set.name),
        html("small", {}, count),
      );
      return html("li", {}, link);
    });
    update(
      page,
      html(
        "div",
        { class: "course-head" },
        html("h1", {}, t.screens.sets[0]),
        html("p", {}, t.problems.about),
        button("open-problems", t.problems.open, () => picker.click(), { look: "primary", icon: "open" }),
      ),
      status,
      picker,
      tiles.length > 0 && html("ul", { class: "themes" }, tiles),
      html("div", { class: "onward" }, screenTile("editor"), screenTile("puzzles")),
    );
  }
  root.append(page);
  onLanguageChange(render, signal);
  render();
}
