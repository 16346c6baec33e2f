// Lets a teacher take a chapter's file, edit it, and try it here.

/** @import { ChapterView } from "api-types" */
import { ApiError } from "../api.js";
import { hrefOf } from "../backend/index.js";
import { html, update } from "../dom.js";
import { inLanguage, t } from "../i18n/index.js";
import { download } from "../shell/download.js";
import { navigate } from "../shell/navigation.js";
import { button } from "../shell/widgets.js";
import { Course } from "./course.js";
import { chapterFile, openChapter } from "./lessons-api.js";
import { OWN, ownChapters, replaceOpenChapter, switchToChapter } from "./own-chapters.js";
import { explainInLesson } from "./words.js";

/** @type {{ file: string, course: Course } | undefined} */
let opened;

/** @param {string} file */
async function courseOf(file) {
  if (opened?.file !== file) {
    opened = { file, course: new Course("learn", [{ ...(await openChapter(file)), id: OWN }], file) };
  }
  return opened.course;
}

/** The chapter that was last opened in this browser, if there is one. */
export async function ownCourse() {
  const { file } = ownChapters();
  return file === undefined ? null : courseOf(file);
}

/** Loads the titles of the chapters that are not open, and gives a function that draws a button for each. */
export async function otherChapterButtons() {
  const { others } = ownChapters();
  const views = await Promise.all(others.map(({ file }) => openChapter(file).catch(() => null)));
  /** @type {(view: ChapterView | null, index: number) => HTMLElement | null} */
  const buttonFor = (view, index) => {
    const open = () => {
      switchToChapter(others[index]);
      navigate(`/learn/${OWN}`);
    };
    return view && button(`other-chapter-${index}`, inLanguage(view.title), open, { icon: "book" });
  };
  return () =>
    others.length > 0 &&
    html("section", { class: "other-chapters" }, html("h2", {}, t.lessons.teacher.others), views.map(buttonFor));
}

/**
 * An older editor on a Russian Windows saves in its own encoding.
 * @param {File} file
 */
export async function textOf(file) {
  if (file.size > 64 * 1024) throw new ApiError("too-large", file.name);
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1251").decode(bytes);
  }
}

/** @param {ChapterView[]} chapters The built-in ones. */
export function teacherTools(chapters) {
  const { title, about, open, files, sharing } = t.lessons.teacher;
  const problem = html("p", { class: "note bad", role: "alert" });
  const picker = html("input", { type: "file", name: "lesson-file", hidden: true });
  picker.addEventListener("change", async () => {
    const [chosen] = picker.files ?? [];
    try {
      const file = await textOf(chosen);
      const course = await courseOf(file);
      replaceOpenChapter(file);
      navigate(course.steps[0].path);
    } catch (error) {
      update(problem, explainInLesson(error));
    }
    // The same file, once mended, must count as a change.
    picker.value = "";
  });
  /** @param {string} id */
  const save = (id) =>
    chapterFile(id).then(
      (file) => download(file, `${id}.toml`),
      (error) => update(problem, explainInLesson(error)),
    );
  const link = (/** @type {ChapterView} */ { id, title }) =>
    html("li", {}, html("button", { type: "button", class: "link", onclick: () => save(id) }, inLanguage(title)));
  return html(
    "details",
    { class: "teacher" },
    html("summary", {}, title),
    html("p", {}, about),
    html("ul", { "aria-label": files }, chapters.map(link)),
    button("open-lesson", open, () => picker.click(), { icon: "open" }),
    picker,
    problem,
    html("p", {}, sharing, " ", html("a", { class: "link", href: hrefOf("/club") }, t.screens.club[0])),
  );
}
