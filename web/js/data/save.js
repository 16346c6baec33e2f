// Gathers all that this browser holds into one file.

/** @import { DataFile } from "./file.js" */
import { isRefusal, request } from "../api.js";
import { savedDecks } from "../decks/saved.js";
import { ownChapters } from "../learn/own-chapters.js";
import { solvedNames } from "../learn/progress.js";
import { myGameIds, storedGame } from "../my-games.js";
import { NEW_TOKENS_KEY, tokensOf } from "../online/seats.js";
import { KEY_PREFIX, keysUnder, read } from "../storage.js";
import { saveAnalyses } from "./analyses.js";
import { failure, MAX_FILE_BYTES, toFile } from "./file.js";
import { kindOf } from "./kinds.js";
import { Report } from "./report.js";

/**
 * @param {AbortSignal} signal
 * @param {unknown} [player] What the server keeps about the player.
 */
export async function saveData(signal, player) {
  const report = new Report();
  /** @type {DataFile} */
  const content = { storage: {}, games: {}, player };
  for (const key of keysUnder(KEY_PREFIX).sort()) {
    const value = read(key);
    if (value === null) {
      report.fail(kindOf(key), failure("damaged"));
    } else {
      content.storage[key] = value;
      report.add(kindOf(key), true, countItems(key));
    }
  }

  // A file that is too large to load would be no backup. The most recent games get the room first.
  let room = MAX_FILE_BYTES - toFile(content).size;
  for (const id of myGameIds()) {
    signal.throwIfAborted();
    try {
      report.checkConnection();
      const game = await exportGame(id);
      if (!game) {
        report.add("seats");
        continue;
      }
      const { size } = new Blob([JSON.stringify({ [id]: game })]);
      if (size > room) throw failure("no-room-in-file");
      room -= size;
      content.games[id] = game;
      report.add("games");
    } catch (error) {
      report.fail("games", error);
    }
  }
  await saveAnalyses(content, room, report);
  return { file: toFile(content), report };
}

/**
 * Gives null where only the seat can be saved: the game must stay on its server, or is still being joined.
 * @param {string} id
 */
async function exportGame(id) {
  const [token] = tokensOf(storedGame(id).seats);
  try {
    return token ? (await request(`games/${id}/export`, { token })).game : null;
  } catch (error) {
    if (isRefusal(error, "game-not-over")) return null;
    throw error;
  }
}

/** @param {string} key */
function countItems(key) {
  switch (kindOf(key)) {
    case "games":
      // Counted as they are exported.
      return 0;
    case "decks":
      return savedDecks().length;
    case "progress":
      return solvedNames().length;
    case "chapters":
      return 1 + ownChapters().others.length;
    default:
      // Pending tokens are part of the seats.
      return key === NEW_TOKENS_KEY ? 0 : 1;
  }
}
