// The screen at /data, which saves all that this browser holds as one file, and loads such a file.

/** @import { Report } from "./report.js" */
import { batched, html, update } from "../dom.js";
import { t } from "../i18n/index.js";
import { download } from "../shell/download.js";
import { Requests } from "../shell/requests.js";
import { button } from "../shell/widgets.js";
import { loadData } from "./load.js";
import { saveData } from "./save.js";
import { failureNote, summary } from "./summary.js";

export const styles = ["paper", "data"];

/**
 * @param {HTMLElement} root
 * @param {string} _rest
 * @param {AbortSignal} signal
 */
export function mount(root, _rest, signal) {
  const requests = new Requests(batched(render, signal));
  const header = html("header");
  const sections = { save: section("save"), load: section("load") };
  const picker = html("input", { type: "file", name: "file", hidden: true, onchange: () => load(picker.files?.[0]) });
  /** @type {{ job: "save" | "load", report?: Report } | null} */
  let last = null;

  /** @type {(job: "save" | "load", work: () => Promise<Report>) => Promise<void>} */
  const run = (job, work) =>
    requests.run(async () => {
      last = { job };
      last = { job, report: await work() };
    });

  const save = () =>
    run("save", async () => {
      const { file, report } = await saveData(signal);
      download(file, `dango-${new Date().toISOString().slice(0, 10)}.json`);
      return report;
    });

  /** @param {File | undefined} file */
  async function load(file) {
    if (file) await run("load", () => loadData(file, signal));
    // Choosing the same file again must count as a change.
    picker.value = "";
  }

  /** @param {"save" | "load"} job */
  function outcome(job) {
    if (last?.job !== job) return [];
    if (requests.failure) return [failureNote(job, requests.failure)];
    return last.report ? summary(job, last.report) : [html("p", { class: "note" }, t.data[job].working)];
  }

  function render() {
    update(header, html("h1", {}, t.screens.data[0]), html("p", { class: "note" }, t.data.about));
    sections.save.show(
      button("save-data", t.data.save.button, save, { look: "primary", icon: "download" }),
      outcome("save"),
    );
    sections.load.show(
      button("load-data", t.data.load.button, () => picker.click(), { icon: "open" }),
      outcome("load"),
    );
  }

  /** @param {DragEvent} event */
  function drop(event) {
    event.preventDefault();
    load(event.dataTransfer?.files[0]);
  }

  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener("drop", drop, { signal });
  addEventListener("prefschange", render, { signal });
  root.append(
    html("div", { class: "paper-page your-data" }, header, sections.save.element, sections.load.element),
    picker,
  );
  render();
}

/** @param {"save" | "load"} job */
function section(job) {
  // The status stays in the page, so that a screen reader announces its changes.
  const [top, status] = [html("div"), html("div", { role: "status" })];
  return {
    element: html("section", { class: `sheet data-${job}` }, top, status),
    /** @type {(control: HTMLElement, outcome: HTMLElement[]) => void} */
    show(control, outcome) {
      update(top, html("h2", {}, t.data[job].title), html("p", { class: "note" }, t.data[job].about), control);
      update(status, outcome);
    },
  };
}
