// The name of the browser's tab.

import { t } from "../i18n/index.js";

/** @param {(string | false | null | undefined)[]} parts The most specific first. */
export function setTitle(...parts) {
  document.title = [...parts, t.common.dango].filter(Boolean).join(" · ");
}
