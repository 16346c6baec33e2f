// The languages of the pages. To add one, copy `en.js`, translate it, and add a line here.

/** @typedef {typeof import("./en.js").strings} Strings */

/** @type {Record<string, { name: string, load(): Promise<{ strings: Strings }> }>} By language tag. */
export const LANGUAGES = {
  en: { name: "English", load: () => import("./en.js") },
  ru: { name: "Русский", load: () => import("./ru.js") },
};
