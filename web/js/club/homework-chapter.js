// Homework that is a chapter: a built-in one, or a teacher's file, which the server then keeps.

/** @import { ChapterSource, HomeworkTask, HomeworkView } from "api-types" */
/** @import { ClubContext } from "./context.js" */
/** @import { Kind } from "./homework-kinds.js" */
import { ApiError } from "../api.js";
import { html, update } from "../dom.js";
import { words } from "../i18n/club/index.js";
import { inLanguage, t } from "../i18n/index.js";
import { Course } from "../learn/course.js";
import { lessons, openChapter } from "../learn/lessons-api.js";
import { ownChapters } from "../learn/own-chapters.js";
import { showExercise } from "../learn/step.js";
import { textOf } from "../learn/teacher.js";
import { explainInLesson } from "../learn/words.js";
import { loadStyles } from "../shell/styles.js";
import { button, dropdown } from "../shell/widgets.js";
import { startLink } from "./homework-start.js";

/** @type {Kind} */
export const CHAPTER = {
  async chooser() {
    const [{ go, dango, further }, { file, others }] = [await lessons(), ownChapters()];
    const files = [file, ...others.map((other) => other.file)].flatMap((file) => file ?? []);
    const own = await Promise.all(files.map((file) => ownChoice(file).catch(() => [])));
    /** @type {{ source: ChapterSource, label: string }[]} */
    const choices = [
      ...own.flat(),
      ...[...go, ...further.filter(({ id }) => id !== "capture-go")].map(({ id, title }) => ({
        source: { id },
        label: `${t.common.go}: ${inLanguage(title)}`,
      })),
      ...dango.map(({ id, title }) => ({ source: { id }, label: `${t.common.dango}: ${inLanguage(title)}` })),
    ];
    let chosen = 0;
    const [menu, problem] = [html("div"), html("p", { class: "note bad alert-line", role: "alert" })];
    const picker = html("input", { type: "file", name: "lesson-file", hidden: true, onchange: openFile });

    function render() {
      /** @type {[number, string][]} */
      const labels = choices.map(({ label }, index) => [index, label]);
      menu.replaceChildren(
        dropdown("chapter", words.homework.kinds.chapter, labels, chosen, (index) => (chosen = index)),
      );
    }

    async function openFile() {
      try {
        chosen = choices.push(await ownChoice(await textOf(/** @type {FileList} */ (picker.files)[0]))) - 1;
        update(problem);
        render();
      } catch (error) {
        update(problem, explainInLesson(error));
      }
      picker.value = "";
    }

    render();
    const open = button("open-lesson", t.lessons.teacher.open, () => picker.click(), { icon: "open" });
    return {
      element: html("div", { class: "club-form" }, menu, open, picker, problem),
      task: async () => ({ type: "chapter", chapter: choices[chosen].source }),
    };
  },

  async buttons(club, homework) {
    const course = await courseOf(club, homework);
    const [unsolved, { steps }] = [course.unsolved(), course];
    return () => [startLink((unsolved[0] ?? steps[0]).path, steps.length - unsolved.length, steps.length)];
  },

  async showPart(club, homework, rest) {
    const [course, { deck }] = await Promise.all([
      courseOf(club, homework),
      lessons(),
      loadStyles(["course", "exercise"]),
    ]);
    const step = course.steps.find(({ name }) => name === rest);
    if (!step) throw new ApiError("not-in-club", rest);
    if (!club.signal.aborted) showExercise(club.root, { course, step, deck }, club.signal);
  },
};

/** @param {string} file */
async function ownChoice(file) {
  return { source: { file }, label: `${words.homework.ownChapter}: ${inLanguage((await openChapter(file)).title)}` };
}

/**
 * A built-in chapter shares its progress with the lessons. A teacher's goes by the homework's id, as
 * the server expects.
 * @type {(club: ClubContext, homework: HomeworkView) => Promise<Course>}
 */
async function courseOf(club, { summary, task }) {
  const { chapter: source } = /** @type {Extract<HomeworkTask, { type: "chapter" }>} */ (task);
  const [{ go, dango, further }, home] = [await lessons(), club.at(`homework/${summary.id}`)];
  const file = "file" in source ? source.file : undefined;
  const builtIn = [...go, ...dango, ...further].filter(({ id }) => "id" in source && id === source.id);
  const course = new Course(
    "learn",
    file === undefined ? builtIn : [{ ...(await openChapter(file)), id: summary.id }],
    file,
  );
  return course.movedTo(home);
}
