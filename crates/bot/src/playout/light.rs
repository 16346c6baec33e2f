//! Light playouts: any legal move that doesn't fill an eye of one's own.

use super::move_limit;
use crate::board::{FastBoard, Side, Vertex};
use crate::rng::Rng;

/// The first playable point after a random place in the list of empty points, or a pass.
#[inline]
pub(crate) fn light_move(board: &FastBoard, side: Side, rng: &mut Rng) -> Vertex {
    let empties = board.empties();
    let mut slot = rng.below(empties.len());
    for _ in 0..empties.len() {
        let vertex = empties[slot];
        if !board.is_eye(side, vertex) && board.is_legal(side, vertex) {
            return vertex;
        }
        slot = if slot + 1 == empties.len() { 0 } else { slot + 1 };
    }
    Vertex::PASS
}

/// Plays light moves, `side` first, until two passes. Returns the number of moves.
pub(crate) fn light_playout(board: &mut FastBoard, mut side: Side, rng: &mut Rng) -> usize {
    let limit = move_limit(board);
    let (mut moves, mut passes) = (0, 0);
    while passes < 2 && moves < limit {
        let vertex = light_move(board, side, rng);
        passes = if vertex == Vertex::PASS { passes + 1 } else { 0 };
        board.play_or_pass(side, vertex);
        side = side.other();
        moves += 1;
    }
    moves
}
