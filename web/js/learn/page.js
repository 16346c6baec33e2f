// The Go lesson, at /learn.

import { ApiError, catalog } from "../api.js";
import { html } from "../dom.js";
import { keepingUp } from "../even/ratings.js";
import { startGame } from "../my-games.js";
import { showFailure } from "../shell/failure.js";
import { chapterTile } from "./contents.js";
import { Course } from "./course.js";
import { lessons } from "./lessons-api.js";
import { OWN } from "./own-chapters.js";
import { showCourse } from "./screens.js";
import { otherChapterButtons, ownCourse, teacherTools } from "./teacher.js";

export const styles = ["prompt", "course", "exercise"];

const play = async () => startGame({ ...keepingUp(await catalog(), "go"), size: 9 }, { coached: true });

/**
 * @param {HTMLElement} root
 * @param {string} rest
 * @param {AbortSignal} signal
 */
export async function mount(root, rest, signal) {
  try {
    const { go, dango, further, deck } = await lessons();
    const isOwn = rest.split("/")[0] === OWN;
    // A stored file that can't be opened now must not stand in the way of the lesson.
    const own = isOwn ? await ownCourse() : rest === "" ? await ownCourse().catch(() => null) : null;
    if (isOwn && !own) throw new ApiError("no-own-chapter", rest);
    const otherChapters = rest === "" ? await otherChapterButtons() : null;
    const extras = () => [
      own && html("div", { class: "chapters" }, chapterTile(own, own.chapters[0])),
      otherChapters?.(),
      teacherTools([...go, ...dango, ...further]),
    ];
    showCourse(root, rest, { course: (isOwn && own) || new Course("learn", go), deck, play, extras }, signal);
  } catch (error) {
    showFailure(root, error, signal);
  }
}
