//! Playing a position out to its end.

mod light;

pub(crate) use light::{light_move, light_playout};

use crate::board::FastBoard;

/// Playouts know no superko, so one that has gone on this long is cut short.
pub(crate) fn move_limit(board: &FastBoard) -> usize {
    3 * board.size() * board.size()
}
