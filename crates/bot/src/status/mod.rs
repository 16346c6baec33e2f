//! The state of a board on which play has stopped: which stones are dead, and what is still open.
//!
//! Everything here is seeded by a constant and counts playouts, never time, so the same position
//! always gives the same answer.

mod borders;
mod fight;
mod playout;
mod reading;
mod survey;
mod unit;
mod verdict;

use dango_rules::{Board, Color, Game, PointSet, RuleSet};

use survey::Survey;
use verdict::Verdict;

use crate::board::FastBoard;

/// How many moves may be played to find an answer.
struct Effort {
    survey: usize,
    reading: usize,
}

const COUNT: Effort = Effort { survey: 150_000, reading: 1_600_000 };
const GLANCE: Effort = Effort { survey: 50_000, reading: 100_000 };

/// The stones that a referee would take off before counting, as whole groups.
///
/// Stones in seki live, and so do those whose fate is open. Cards are left out of account.
pub fn dead_stones(game: &Game) -> PointSet {
    dead_stones_on(game.board(), game.turn(), game.settings().rules)
}

/// [`dead_stones`] for a bare board. Under `tromp-taylor` there are none.
pub fn dead_stones_on(board: &Board, turn: Color, rules: RuleSet) -> PointSet {
    if !rules.removes_dead_stones() {
        return PointSet::new();
    }
    examine(board, turn, &COUNT).1.dead
}

/// The empty points at which a border is still open or points are still at stake, to warn a player
/// who is about to pass. It is empty when only neutral points remain.
pub fn open_borders(game: &Game) -> PointSet {
    open_borders_on(game.board(), game.turn())
}

/// [`open_borders`] for a bare board.
pub fn open_borders_on(board: &Board, turn: Color) -> PointSet {
    let (survey, verdict) = examine(board, turn, &GLANCE);
    borders::open_points(board, &survey, &verdict)
}

fn examine(board: &Board, turn: Color, effort: &Effort) -> (Survey, Verdict) {
    // Only a record's set-up can leave stones without liberties.
    let smothered = board.without_liberties(Color::Black) | board.without_liberties(Color::White);
    let mut board = *board;
    board.set(smothered, None);
    let survey = Survey::new(&FastBoard::from(&board), turn, effort.survey);
    let verdict = Verdict::new(&board, &survey, effort.reading);
    (survey, Verdict { dead: verdict.dead | smothered, ..verdict })
}
