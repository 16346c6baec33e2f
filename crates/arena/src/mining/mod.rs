//! Mines puzzles from self-play and from records. `docs/puzzles.md` describes the method.

mod cards;
mod difficulty;
mod endgames;
mod fights;
mod games;
mod groups;
mod proof;
mod setups;
mod tactics;
mod trim;

use std::collections::{BTreeMap, HashSet};
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;

use dango_lesson::{Problem, Puzzle, Theme};
use dango_rules::{Board, Game, Point};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::jobs;

/// The themes that are still wanted are settled once for so many games, so the result does not depend
/// on the threads.
const BATCH: u32 = 20;
/// More from one game would look alike.
const PER_GAME_AND_THEME: usize = 5;
/// In stones, between two puzzles from one game.
const LEAST_DIFFERENCE: usize = 3;
/// Where a theme has too many, they are chosen evenly from bands of difficulty this wide.
const BAND: u16 = 120;

/// What to mine.
#[derive(Clone, Debug)]
pub struct Mining {
    /// Games to mine before any self-play.
    pub records: Vec<Game>,
    /// The most games of self-play; it ends sooner if every theme is full.
    pub games: u32,
    /// The themes to look for.
    pub themes: Vec<Theme>,
    /// The same seed gives the same puzzles on one machine.
    pub seed: u64,
    /// How many games are mined at once.
    pub jobs: usize,
}

/// How many puzzles of a theme are kept.
pub fn quota(theme: Theme) -> usize {
    match theme {
        Theme::LifeAndDeath => 280,
        Theme::Atari | Theme::Escape => 220,
        Theme::Eyes | Theme::ConnectAndCut | Theme::CapturingRace => 180,
        Theme::DoubleAtari | Theme::Ladder | Theme::Snapback => 120,
        Theme::Net | Theme::ClosingBorders | Theme::Endgame => 100,
        Theme::DangoCard | Theme::DangoDouble | Theme::DangoSafeGroup => 80,
        Theme::Ko | Theme::DangoReplace | Theme::DangoBlock => 60,
        _ => 40,
    }
}

impl Mining {
    /// The puzzles, by theme and then from the easiest. `progress` is told the games done and the puzzles found.
    pub fn run(&self, mut progress: impl FnMut(u32, &BTreeMap<Theme, Vec<Puzzle>>)) -> Vec<Puzzle> {
        let mut found: BTreeMap<Theme, Vec<Puzzle>> =
            Theme::all().map(|theme| (theme, Vec::new())).collect();
        let mut ids = HashSet::new();
        let total = self.games.saturating_add(self.records.len() as u32);
        for first in (0..total).step_by(BATCH as usize) {
            let is_open = |theme: &Theme| found[theme].len() < quota(*theme);
            let wanted: Vec<Theme> = self.themes.iter().copied().filter(is_open).collect();
            if wanted.is_empty() {
                break;
            }
            let numbers = first..total.min(first.saturating_add(BATCH));
            let mut batch = BTreeMap::new();
            let mine = |number| Some((number, self.mine_game(number, &wanted, &ids)));
            jobs::run(
                self.jobs,
                numbers.clone(),
                &AtomicBool::new(false),
                mine,
                |(number, puzzles)| {
                    batch.insert(number, puzzles);
                    ControlFlow::Continue(())
                },
            );
            for puzzle in batch.into_values().flatten() {
                if ids.insert(puzzle.id.clone()) {
                    found.entry(puzzle.theme).or_default().push(puzzle);
                }
            }
            progress(numbers.end, &found);
        }
        found.into_iter().flat_map(|(theme, puzzles)| spread(puzzles, quota(theme))).collect()
    }

    fn mine_game(&self, number: u32, wanted: &[Theme], known: &HashSet<String>) -> Vec<Puzzle> {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        rng.set_stream(number.into());
        let recorded = self.records.get(number as usize);
        let game = recorded.cloned().unwrap_or_else(|| games::self_play(number, &mut rng));
        let mut pan =
            Pan { wanted, known, rng, seen: HashSet::new(), spots: Vec::new(), found: Vec::new() };
        let boards = games::boards_of(&game);
        for pair in boards.windows(2) {
            tactics::mine(&pair[1], pair[0].differences(&pair[1]), &mut pan);
        }
        // Groups change slowly, and are most often shut in near the end.
        for board in boards.iter().rev().step_by(boards.len() / 5 + 1).take(4) {
            groups::mine(board, &mut pan);
        }
        if game.board().size().lines() <= 9 {
            boards.iter().step_by(2).for_each(|board| cards::mine_position(board, &mut pan));
            endgames::mine(&game, &boards, &mut pan);
        }
        pan.found
    }
}

/// Takes puzzles from each band of difficulty in turn.
fn spread(puzzles: Vec<Puzzle>, count: usize) -> Vec<Puzzle> {
    let mut taken_from = BTreeMap::new();
    let mut ranked: Vec<(usize, Puzzle)> = Vec::new();
    for puzzle in puzzles {
        let rank =
            taken_from.entry(puzzle.difficulty / BAND).and_modify(|rank| *rank += 1).or_insert(0);
        ranked.push((*rank, puzzle));
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    let mut kept: Vec<Puzzle> = ranked.into_iter().take(count).map(|(_, puzzle)| puzzle).collect();
    kept.sort_by_key(|puzzle| (puzzle.difficulty, puzzle.id.clone()));
    kept
}

/// What one game has given so far.
struct Pan<'a> {
    wanted: &'a [Theme],
    known: &'a HashSet<String>,
    rng: ChaCha8Rng,
    /// The trimmed boards that were looked at already.
    seen: HashSet<Board>,
    /// Where on the game's board each puzzle comes from.
    spots: Vec<(Theme, Option<Point>)>,
    found: Vec<Puzzle>,
}

impl Pan<'_> {
    /// Whether a puzzle of this theme is wanted from this place, which has given none yet.
    fn wants(&self, theme: Theme, spot: Option<Point>) -> bool {
        let is_near = |other: Option<Point>| match (spot, other) {
            (Some(one), Some(other)) => {
                one.column().abs_diff(other.column()) + one.row().abs_diff(other.row()) < 4
            }
            _ => true,
        };
        let spots = || self.spots.iter().filter(|(given, _)| *given == theme);
        self.wanted.contains(&theme)
            && spots().count() < PER_GAME_AND_THEME
            && !spots().any(|(_, other)| is_near(*other))
    }

    fn wants_any(&self, themes: &[Theme], spot: Option<Point>) -> bool {
        themes.iter().any(|&theme| self.wants(theme, spot))
    }

    /// Keeps a problem if it is new, and the judge answers every move in it quickly.
    fn offer(
        &mut self,
        problem: &Problem,
        theme: Theme,
        spot: Option<Point>,
        choices: f64,
    ) -> Option<()> {
        let id = Puzzle::id_of(&problem.board);
        let is_unlike = |puzzle: &Puzzle| {
            puzzle.problem().is_none_or(|other| {
                other.board.differences(&problem.board).len() >= LEAST_DIFFERENCE
            })
        };
        let is_new = !self.known.contains(&id) && self.found.iter().all(is_unlike);
        (is_new && self.wants(theme, spot) && proof::is_quick(problem)).then_some(())?;
        self.found.push(Puzzle::new(problem, theme, difficulty::estimate(problem, choices)?));
        self.spots.push((theme, spot));
        Some(())
    }
}
