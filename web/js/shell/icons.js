// Line icons on a 24-unit square.

import { svg } from "../dom.js";

const SPEAKER = "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5z";

const PATHS = {
  sound: `${SPEAKER}M15.5 9a4.2 4.2 0 0 1 0 6M18 6.5a7.8 7.8 0 0 1 0 11`,
  muted: `${SPEAKER}M16 9.5l5 5m0-5l-5 5`,
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 .01 0M9 15a2 2 0 1 0 .01 0",
  close: "M6 6l12 12M18 6L6 18",
  turn: "M19 12a7 7 0 1 1-2.5-5.4L19 9m0-5v5h-5",
  flip: "M12 3v3m0 4v4m0 4v3M8.5 7v10H3zM15.5 7v10H21z",
  find: "M10.5 4.5a6 6 0 1 0 .01 0M15 15l5 5",
  confirm: "M5 12.5l4.5 4.5L19 7.5",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  hint: "M9.5 20.5h5M9 17h6v-2.3a6 6 0 1 0-6 0z",
  resign: "M6 21V4m0 1c4-2.5 8 2.5 13 0v9c-5 2.5-9-2.5-13 0",
  download: "M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 19.5h14",
  graph: "M4 4v16h16M7.5 15l4-5 3 2.5L20 6",
  first: "M17 6l-6 6 6 6M7 6v12",
  back: "M14.5 6l-6 6 6 6",
  next: "M9.5 6l6 6-6 6",
  last: "M7 6l6 6-6 6M17 6v12",
  comment: "M4 5h16v11H10l-4 4v-4H4z",
  chatOff: "M4 5h16v11H10l-4 4v-4H4zM9.5 8l5 5m0-5l-5 5",
  play: "M8 5l11 7-11 7z",
  picture: "M4 4h16v16H4zM4 12h16M12 4v16",
  open: "M4 19V6h5l2 2.5h9V19z",
  cards: "M9 4h9a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1H9a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1zM5 8v11a2 2 0 0 0 2 2h8",
  globe: "M12 3.5a8.5 8.5 0 1 0 .01 0M3.5 12h17M12 3.5c-5 5-5 12 0 17M12 3.5c5 5 5 12 0 17",
  menu: "M4 7h16M4 12h16M4 17h16",
  people: "M9 5a3.2 3.2 0 1 0 .01 0M3 19.5c0-7 12-7 12 0M15.5 5.3a3.2 3.2 0 0 1 0 5.8M17.5 14.5c2.2.7 3.5 2.3 3.5 5",
  person: "M12 4.5a3.6 3.6 0 1 0 .01 0M5 20c0-8 14-8 14 0",
  school: "M2.5 9.5L12 5l9.5 4.5L12 14zM6.5 11.8V16c3 2.7 8 2.7 11 0v-4.2M21.5 9.5v5",
  projector: "M3 4.5h18M5 4.5v11h14v-11M12 15.5V18m-3.5 2.5L12 18l3.5 2.5",
  stones: "M14.5 9a5.5 5.5 0 1 0 .01 0M15 9A5.5 5.5 0 1 0 9 15M12 13.8a2.8 2.8 0 0 1 2-1.9",
  book: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
  path: "M6 19a1.5 1.5 0 1 0 .01 0M18 2.5a1.5 1.5 0 1 0 .01 0M7.5 20.5H15a4 4 0 0 0 0-8H9a4.2 4.2 0 0 1 0-8.5h7.5",
  puzzle: "M4 8h4.5a2.5 2.5 0 1 1 4 0H17v4a2.5 2.5 0 1 1 0 4v4H4v-4a2.5 2.5 0 1 0 0-4z",
  gallery: "M5 3.5h5.5v7H5zM13.5 3.5H19v7h-5.5zM5 13.5h5.5v7H5zM13.5 13.5H19v7h-5.5z",
  printer: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  phone: "M8 3h8a1.5 1.5 0 0 1 1.5 1.5v15A1.5 1.5 0 0 1 16 21H8a1.5 1.5 0 0 1-1.5-1.5v-15A1.5 1.5 0 0 1 8 3zM11 18h2",
  pencil: "M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5",
  promote: "M4 6h16M7 20c5 0 7-3 7-10m-3.5 3.5L14 10l3.5 3.5",
  eraser: "M9 19l-5-5 10-9.5 6 6L11.5 19zm0 0h11M8.5 10l6 6",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  share: "M12 15V4M8 7.5L12 4l4 3.5M7 11H5v9h14v-9h-2",
  send: "M5 12h14M13 6l6 6-6 6",
  bin: "M5 7h14M10 7V4.5h4V7M6.5 7l1 12.5h9l1-12.5M10.5 10.5v6m3-6v6",
  score: "M12 4v16M8 20h8M5 7h14M5 7l-2.5 6.5a2.7 2.7 0 0 0 5 0zM19 7l-2.5 6.5a2.7 2.7 0 0 0 5 0z",
  pace: "M12 6a7.5 7.5 0 1 0 .01 0M12 9.5v4l2.5 1.5M10 3h4",
  cup: "M7.5 4h9v5a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3 1.5 4.5 4 5M16.5 6H20c0 3-1.5 4.5-4 5M12 13.5V20m-4 0h8",
  warning: "M12 4l9 15.5H3zM12 10v4.5m0 2.5v.01",
  bowl: "M3.5 12.5h17c0 4.5-3.5 7-8.5 7s-8.5-2.5-8.5-7zM6.5 12a2.8 2.8 0 0 1 5.5 0a2.8 2.8 0 0 1 5.5 0M9.3 8.5a2.7 2.7 0 0 1 5.4 0",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
}
