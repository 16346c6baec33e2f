//! The opponent in Capture Go, where whoever first captures enough stones wins.

use dango_rules::{Board, Color, Game, Point, PointSet};
use dango_solver::Position;

/// Its move, unless it has none that is legal. It sees one move ahead. In a game for a single stone
/// it overlooks most ataris and gives none on purpose, so that a child's first game can be won.
pub(crate) fn reply(game: &Game, stones_to_win: usize) -> Option<Point> {
    let position = Position::of(game);
    let (board, own) = (&position.board, position.turn);
    // Replies are worked out afresh for each question, so chance has to come from the position.
    let seed = board.empty_points().iter().fold(17u32, |seed, point| {
        (seed ^ (u32::from(point.row()) << 8 | u32::from(point.column()))).wrapping_mul(0x0100_0193)
    });
    let is_careless = stones_to_win == 1 && !(seed >> 16).is_multiple_of(4);
    let merit = |point: Point| {
        let after = position.after(point)?.board;
        let captured = board.stones(own.opponent()).len() - after.stones(own.opponent()).len();
        let liberties = after.liberties(&after.groups_at(point)).len();
        let at_risk = if is_careless { usize::from(liberties == 1) } else { in_atari(&after, own) };
        let contact = (PointSet::from(point).neighbors() & board.stones(own.opponent())).len();
        let whim = (seed ^ (u32::from(point.row()) * 31 + u32::from(point.column())))
            .wrapping_mul(0x9e37_79b1)
            >> 29;
        let threats =
            if stones_to_win == 1 { 0 } else { 4 * in_atari(&after, own.opponent()).min(2) };
        let gains = 100 * captured + threats + 2 * (contact.min(1) + liberties.min(3));
        Some((gains as i64 + i64::from(whim) - 40 * at_risk as i64, point))
    };
    board.empty_points().iter().filter_map(merit).max().map(|(_, point)| point)
}

fn in_atari(board: &Board, color: Color) -> usize {
    let chains = board.stones(color).components();
    chains.filter(|chain| board.liberties(chain).len() == 1).map(|chain| chain.len()).sum()
}
