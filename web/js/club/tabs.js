// The screens of a club, by what follows /club/ID in their path.

/** @import { Tab } from "./context.js" */
import { words } from "../i18n/club/index.js";

/** @type {Tab[]} Each is loaded when it is first shown. */
export const TABS = [
  {
    path: "",
    label: () => words.tabs.today,
    show: async (club) => (await import("./today.js")).showToday(club),
  },
  {
    path: "members",
    label: () => words.tabs.members,
    show: async (club, rest) => (await import("./members.js")).showMembers(club, rest),
  },
  {
    path: "homework",
    label: () => words.tabs.homework,
    show: async (club, rest) => (await import("./homework.js")).showHomework(club, rest),
  },
  {
    path: "tournaments",
    label: () => words.tabs.tournaments,
    show: async (club, rest) => (await import("../tournament/list.js")).showTournaments(club, rest),
  },
  {
    path: "games",
    label: () => words.tabs.games,
    show: async (club) => (await import("./games.js")).showGames(club),
  },
  {
    path: "settings",
    label: () => words.tabs.settings,
    show: async (club) => (await import("./settings.js")).showSettings(club),
  },
  { path: "cards", isForTeachers: true, show: async (club) => (await import("./cards.js")).showCards(club) },
  { path: "projector", show: async (club) => (await import("./projector.js")).showProjector(club) },
];
