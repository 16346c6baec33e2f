// Style sheets that only some screens need, so that the first screen stays light.

import { fileUrl } from "../backend/index.js";
import { html } from "../dom.js";

/** @type {Map<string, Promise<unknown>>} */
const asked = new Map();

/** @param {string[]} names Files in `css/`, without the extension. */
export function loadStyles(names) {
  return Promise.all(names.map(loadStyle));
}

/** @param {string} name */
function loadStyle(name) {
  const loading =
    asked.get(name) ??
    new Promise((done) => {
      const onerror = () => done(asked.delete(name));
      document.head.append(
        html("link", { rel: "stylesheet", href: fileUrl(`css/${name}.css`), onload: done, onerror }),
      );
    });
  asked.set(name, loading);
  return loading;
}
