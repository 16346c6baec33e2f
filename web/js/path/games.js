// The game that ends a unit.

/** @import { Lessons } from "api-types" */
/** @import { Unit } from "./units.js" */
import { catalog, summaries } from "../api.js";
import { keepingUp } from "../even/ratings.js";
import { inLanguage, t } from "../i18n/index.js";
import { showTask } from "../learn/exercise.js";
import { myGameIds, startGame, storedGame, storeGame } from "../my-games.js";
import { navigate } from "../shell/navigation.js";

const CAPTURE_GO = "capture-go";

/** @param {Unit} unit */
export function gameName({ view: { game } }) {
  return game.type === CAPTURE_GO ? t.path.captureGo : `${t.common[game.type]} ${game.size}×${game.size}`;
}

/** The games that were begun for a unit and have not been seen to end. */
const begunGames = () => myGameIds().filter((id) => storedGame(id).unit);

/**
 * Notes each unit whose game has ended since the learner was last here, however it went.
 * @param {Unit[]} units
 */
export async function noteEndedGames(units) {
  const ids = begunGames();
  const games = ids.length === 0 ? [] : await summaries(ids.slice(0, units.length)).catch(() => []);
  for (const { id } of games.filter(({ result }) => result)) {
    units.find(({ view }) => view.id === storedGame(id).unit)?.noteGame();
    storeGame(id, { unit: undefined });
  }
}

/**
 * Shows the unit's game: Capture Go here, and any other on the game screen.
 * @type {(root: HTMLElement, unit: Unit, lessons: Lessons, signal: AbortSignal) => Promise<void>}
 */
export async function showGame(root, unit, { further, deck }, signal) {
  const { id, game } = unit.view;
  if (game.type !== CAPTURE_GO) {
    const begun = begunGames().filter((game) => storedGame(game).unit === id);
    const [waiting] = begun.length === 0 ? [] : await summaries(begun);
    if (waiting) return navigate(`/game/${waiting.id}`, { replace: true });
    const wanted = { ...keepingUp(await catalog(), game.type), size: game.size };
    // Back must not lead here again, which would start another game.
    if (!signal.aborted) await startGame(wanted, { coached: true, unit: id, replace: true });
    return;
  }
  const chapter = further.find(({ id }) => id === CAPTURE_GO);
  const exercise = chapter?.exercises.find(({ id }) => id === game.exercise);
  if (!exercise) return navigate(unit.home, { replace: true });
  showTask(
    root,
    {
      name: `${CAPTURE_GO}/${exercise.id}`,
      place: { chapter: { id: CAPTURE_GO }, exercise: exercise.id },
      exercise,
      deck,
      home: unit.home,
      heading: () => inLanguage(chapter?.title),
      trail: () => [],
      record: (outcome) => outcome !== "helped" && unit.noteGame(),
      goOn: () => navigate("/path"),
    },
    signal,
  );
}
