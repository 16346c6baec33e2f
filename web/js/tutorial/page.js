// The Dango tutorial, at /tutorial.

import { catalog } from "../api.js";
import { html } from "../dom.js";
import { keepingUp } from "../even/ratings.js";
import { Course } from "../learn/course.js";
import { lessons } from "../learn/lessons-api.js";
import { showCourse } from "../learn/screens.js";
import { startGame } from "../my-games.js";
import { showFailure } from "../shell/failure.js";
import { screenTile } from "../shell/screen-links.js";

export const styles = ["prompt", "course", "exercise"];

const play = async () => startGame({ ...keepingUp(await catalog(), "dango"), size: 9 }, { coached: true });
const extras = () => [html("div", { class: "onward" }, screenTile("learn"), screenTile("gallery"))];

/**
 * @param {HTMLElement} root
 * @param {string} rest
 * @param {AbortSignal} signal
 */
export function mount(root, rest, signal) {
  lessons().then(
    ({ dango, deck }) => showCourse(root, rest, { course: new Course("tutorial", dango), deck, play, extras }, signal),
    (error) => showFailure(root, error, signal),
  );
}
