// Applies what has changed in a game to its last view.

/** @import { View, ViewChange } from "api-types" */

/** @type {(view: View, change: ViewChange) => View} */
export function withChange(view, { fields, log_kept, log }) {
  return { ...merged(view, fields), log: [...view.log.slice(0, log_kept), ...log] };
}

/** @param {unknown} value */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @type {(old: any, changed: any) => any} */
function merged(old, changed) {
  if (!isObject(old) || !isObject(changed)) return changed;
  const fields = Object.entries(changed).map(([name, value]) => [name, merged(old[name], value)]);
  return { ...old, ...Object.fromEntries(fields) };
}
