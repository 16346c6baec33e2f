//! What can be read off a position without a search: liberties, self-atari, nakade and ladders.

mod ladder;
mod liberties;
mod nakade;
#[cfg(test)]
mod tests;

pub(crate) use ladder::Ladders;
pub(crate) use liberties::{
    gets_three_liberties, is_self_atari, liberties_after, touches_strong, touches_weak,
    weak_neighbours,
};
pub(crate) use nakade::vital_point_beside;

use crate::board::{FastBoard, Side, Vertex};

/// Whether a move gives away several stones for nothing. Refusing these is what keeps a seki
/// standing; throw-ins and sacrifices in a killing shape are let through.
#[inline]
pub(crate) fn is_wasteful(board: &FastBoard, side: Side, vertex: Vertex) -> bool {
    is_self_atari(board, side, vertex)
        && board.neighbour_mask(vertex, side.cell()) != 0
        && !nakade::is_killing_sacrifice(board, side, vertex)
}

/// Whether a playout may make this move: it is legal, fills no eye and wastes no stones.
#[cfg(any(test, feature = "train"))]
pub(crate) fn is_sensible(board: &FastBoard, side: Side, vertex: Vertex) -> bool {
    board.is_legal(side, vertex) && !board.is_eye(side, vertex) && !is_wasteful(board, side, vertex)
}
