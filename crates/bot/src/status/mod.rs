//! The state of a board on which play has stopped: which stones are dead, and what is still open.
//!
//! Everything here is seeded by a constant and counts playouts, never time, so the same position
//! always gives the same answer.

mod borders;
mod survey;
mod verdict;

use dango_rules::{Board, Color, Game, PointSet, RuleSet};

use survey::Survey;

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
    verdict::dead_stones(board, &Survey::new(board, turn, survey::THOROUGH))
}

/// The empty points at which a border is still open or points are still at stake, to warn a player
/// who is about to pass. It is empty when only neutral points remain.
pub fn open_borders(game: &Game) -> PointSet {
    open_borders_on(game.board(), game.turn())
}

/// [`open_borders`] for a bare board.
pub fn open_borders_on(board: &Board, turn: Color) -> PointSet {
    let survey = Survey::new(board, turn, survey::QUICK);
    borders::open_points(board, &survey, verdict::dead_stones(board, &survey))
}
