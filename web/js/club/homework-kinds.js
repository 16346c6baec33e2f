// The kinds of homework: how a teacher chooses one, and how a pupil does it.

/** @import { HomeworkTask, HomeworkView } from "api-types" */
/** @import { ClubContext } from "./context.js" */
import { CHAPTER } from "./homework-chapter.js";
import { DECK } from "./homework-deck.js";
import { PUZZLES } from "./homework-puzzles.js";
import { UNIT } from "./homework-unit.js";

/**
 * @typedef {object} Kind
 * @property {(club: ClubContext) => Promise<{ element: HTMLElement, task(): Promise<HomeworkTask> }>} chooser
 *   The fields in which a teacher chooses the task.
 * @property {(club: ClubContext, homework: HomeworkView) => Promise<() => (HTMLElement | false)[]>} buttons
 *   Gives a function that draws the buttons with which a pupil starts.
 * @property {(club: ClubContext, homework: HomeworkView, rest: string) => Promise<void>} [showPart]
 *   Shows a screen under the homework's own path.
 */

/** @typedef {HomeworkTask["type"]} KindName */

/** @type {Record<KindName, Kind>} Their names are in `words.homework.kinds`. */
export const KINDS = { chapter: CHAPTER, unit: UNIT, puzzles: PUZZLES, deck: DECK };
