//! Light playouts: any legal move that doesn't fill an eye of one's own.

use super::move_limit;
use crate::board::{Cell, FastBoard, Side, Vertex};
use crate::rng::Rng;

/// The first playable point after a random place in the list of empty points, or a pass.
#[inline(always)]
pub(crate) fn light_move(board: &FastBoard, side: Side, rng: &mut Rng) -> Vertex {
    let empties = board.empties();
    let ko = board.ko(side);
    let mut slot = rng.below(empties.len());
    for _ in 0..empties.len() {
        let vertex = empties[slot];
        // Evaluating all three tests is faster than a second branch that is hard to predict.
        let is_barred =
            board.is_eye(side, vertex) | board.is_enclosed_suicide(side, vertex) | (vertex == ko);
        if (board.neighbour_mask(vertex, Cell::Empty) != 0) | !is_barred {
            return vertex;
        }
        slot = if slot + 1 == empties.len() { 0 } else { slot + 1 };
    }
    Vertex::PASS
}

/// Makes a light move, and says whether it was a pass.
#[inline(always)]
fn step(board: &mut FastBoard, side: Side, rng: &mut Rng) -> bool {
    let vertex = light_move(board, side, rng);
    if vertex == Vertex::PASS {
        board.pass();
    } else {
        board.play_inline(side, vertex);
    }
    vertex == Vertex::PASS
}

/// Plays light moves, `first` first, until two passes. Returns the number of moves.
pub(crate) fn light_playout(board: &mut FastBoard, first: Side, rng: &mut Rng) -> usize {
    let mut moves = usize::from(first == Side::White);
    let mut white_passed = first == Side::White && step(board, Side::White, rng);
    let limit = move_limit(board);
    // Black and White move in one iteration, so that each move is compiled with its colour known.
    while moves < limit {
        let black_passed = step(board, Side::Black, rng);
        if black_passed & white_passed {
            return moves + 1;
        }
        white_passed = step(board, Side::White, rng);
        moves += 2;
        if black_passed & white_passed {
            break;
        }
    }
    moves
}
