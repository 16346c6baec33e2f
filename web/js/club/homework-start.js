// The link with which a pupil starts homework that has several parts.

import { hrefOf } from "../backend/index.js";
import { html } from "../dom.js";
import { words } from "../i18n/club/index.js";
import { t } from "../i18n/index.js";

/** @type {(path: string, done: number, all: number) => HTMLElement} */
export function startLink(path, done, all) {
  const label = done === all ? words.homework.again : done > 0 ? t.lessons.resume : t.lessons.begin;
  return html("a", { class: "button primary", href: hrefOf(path), "data-go-on": true }, label);
}
