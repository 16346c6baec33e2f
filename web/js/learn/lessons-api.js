// The server's routes for lessons. It keeps nothing, so each question carries all the answers so far.

/** @import { AttemptView, ChapterView, ExercisePlace, LessonAnswer, Lessons, Solution } from "api-types" */
import { request, requestFile } from "../api.js";

/** @type {Lessons | undefined} */
let known;

/** The built-in lessons, which are asked for once. */
export async function lessons() {
  known ??= /** @type {Lessons} */ (await request("lessons"));
  return known;
}

/** @type {(file: string) => Promise<ChapterView>} */
export const openChapter = (file) => request("lessons/open", { body: { file } });

/** @type {(place: ExercisePlace, answers: LessonAnswer[], points?: string[]) => Promise<AttemptView>} */
export const attempt = (place, answers, points = []) =>
  request("lessons/attempt", { body: { place, answers, points } });

/** @type {(place: ExercisePlace) => Promise<Solution>} */
export const solution = (place) => request("lessons/solution", { body: place });

/** @param {string} chapter */
export const chapterFile = (chapter) => requestFile(`lessons/files/${chapter}`);
