//! Judging a board on which play has stopped: which stones are dead, and which borders are still
//! open.
//!
//! Everything here has a constant seed and is limited by playouts, never by time, so the same
//! position always gives the same answer on one machine.

mod borders;
mod cluster;
mod dispute;
mod fight;
mod ownership;
mod playout;
mod reading;
mod verdict;

use dango_net::Network;
use dango_rules::{Board, Color, Game, PointSet, RuleSet, Terms};

use ownership::Ownership;
use verdict::Verdict;

use crate::board::FastBoard;
use crate::network::correct_dead_stones;

/// How many moves the playouts and the local searches may each play.
struct Effort {
    ownership: usize,
    reading: usize,
}

const COUNT: Effort = Effort { ownership: 150_000, reading: 1_600_000 };
const QUICK: Effort = Effort { ownership: 50_000, reading: 100_000 };

/// The stones that a referee would take off before counting, as whole groups.
///
/// Stones in seki count as alive, and so do those that could still live or die. Cards are ignored.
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

/// [`dead_stones`], corrected by the network where there is one and it is sure.
pub fn dead_stones_with(network: Option<&Network>, game: &Game) -> PointSet {
    dead_stones_on_with(network, game.board(), game.turn(), &game.terms())
}

/// [`dead_stones_with`] for a bare board.
pub fn dead_stones_on_with(
    network: Option<&Network>,
    board: &Board,
    turn: Color,
    terms: &Terms,
) -> PointSet {
    let dead = dead_stones_on(board, turn, terms.rules);
    match network {
        Some(network) if Network::supports(board.size()) && terms.rules.removes_dead_stones() => {
            correct_dead_stones(network, board, terms, dead)
        }
        _ => dead,
    }
}

/// Which of the disputed stones are dead, as whole groups, by a much longer search than
/// [`dead_stones`]. It takes up to about three seconds.
pub fn settle_dispute(game: &Game, disputed: PointSet) -> PointSet {
    settle_dispute_on(game.board(), game.turn(), game.settings().rules, disputed)
}

/// [`settle_dispute`] for a bare board. Points without a stone are ignored.
pub fn settle_dispute_on(
    board: &Board,
    turn: Color,
    rules: RuleSet,
    disputed: PointSet,
) -> PointSet {
    let disputed = Color::BOTH.map(|color| board.stones(color).connected_to(&disputed));
    let disputed = disputed[0] | disputed[1];
    if disputed.is_empty() || !rules.removes_dead_stones() {
        return PointSet::new();
    }
    let first = examine(board, turn, &COUNT).1;
    dispute::review(&without(board, without_liberties(board)), &first, disputed) & disputed
}

/// The empty points at which a border is still open or points are still at stake, to warn a player
/// who is about to pass. It is empty when only neutral points remain.
pub fn open_borders(game: &Game) -> PointSet {
    open_borders_on(game.board(), game.turn())
}

/// [`open_borders`] for a bare board.
pub fn open_borders_on(board: &Board, turn: Color) -> PointSet {
    let (ownership, verdict) = examine(board, turn, &QUICK);
    borders::open_points(board, &ownership, verdict.dead, verdict.undecided)
}

fn examine(board: &Board, turn: Color, effort: &Effort) -> (Ownership, Verdict) {
    let without_liberties = without_liberties(board);
    let board = without(board, without_liberties);
    let ownership = Ownership::new(&FastBoard::from(&board), turn, effort.ownership);
    let verdict = Verdict::new(&board, &ownership, effort.reading);
    (ownership, Verdict { dead: verdict.dead | without_liberties, ..verdict })
}

/// The stones without liberties, which only a record's set-up can leave.
fn without_liberties(board: &Board) -> PointSet {
    board.without_liberties(Color::Black) | board.without_liberties(Color::White)
}

fn without(board: &Board, stones: PointSet) -> Board {
    let mut board = *board;
    board.set(stones, None);
    board
}
