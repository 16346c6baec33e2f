// What the prompt beside the board shows. Several modules make prompts.

/** @import { Child } from "../dom.js" */
/** @import { Note } from "../move/draft-view.js" */

/**
 * @typedef {object} Prompt
 * @property {string} title
 * @property {boolean} [isWin] Whether it celebrates.
 * @property {string} text
 * @property {Note | null} [note]
 * @property {{ until: number, words: (time: string) => string } | null} [countdown] To a moment of server time.
 * @property {string} [question] Differs whenever the opponent has changed what the buttons would agree to.
 * @property {Child[]} buttons
 */

export {};
