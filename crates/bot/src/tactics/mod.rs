//! What can be read off a position without a search: liberties, self-atari, nakade and ladders.

mod ladder;
mod nakade;

pub(crate) use ladder::Ladders;
pub(crate) use nakade::vital_point_beside;

use crate::board::{Cell, FastBoard, Few, Side, Vertex};

/// Up to `N` of the liberties that a stone here would have. Of captured stones, it sees only those
/// beside the point.
#[inline]
pub(crate) fn liberties_after<const N: usize>(
    board: &FastBoard,
    side: Side,
    vertex: Vertex,
) -> Few<N> {
    let mut found = Few::new();
    for near in vertex.neighbours() {
        let captured = (board.at(near) == side.other().cell()) & (board.liberties(near) == 1);
        found.push_if(near, board.is_empty(near) | captured);
    }
    for friend in board.neighbours_holding(vertex, side.cell()) {
        if found.is_full() {
            break;
        }
        for &liberty in board.list_liberties::<5>(friend).iter() {
            found.push_if(liberty, liberty != vertex && !found.contains(&liberty));
        }
    }
    found
}

/// Whether a stone here would have at least three liberties.
#[inline]
pub(crate) fn breathes_freely(board: &FastBoard, side: Side, vertex: Vertex) -> bool {
    board.count_neighbours(vertex, Cell::Empty) >= 3
        || touches(board, vertex, side, |liberties| liberties > 3)
        || liberties_after::<3>(board, side, vertex).is_full()
}

/// Whether the point touches a chain of `side` whose number of liberties passes the test.
#[inline]
pub(crate) fn touches(
    board: &FastBoard,
    vertex: Vertex,
    side: Side,
    test: impl Fn(usize) -> bool,
) -> bool {
    let passes = |near| (board.at(near) == side.cell()) & test(board.liberties(near));
    vertex.neighbours().into_iter().fold(false, |any, near| any | passes(near))
}

/// Whether a stone here would capture nothing and be left with one liberty at most.
#[inline]
pub(crate) fn is_self_atari(board: &FastBoard, side: Side, vertex: Vertex) -> bool {
    let empty = board.neighbour_mask(vertex, Cell::Empty);
    let safe = (empty & empty.wrapping_sub(1) != 0)
        | touches(board, vertex, side, |liberties| liberties > 2)
        | touches(board, vertex, side.other(), |liberties| liberties == 1);
    !safe && !liberties_after::<2>(board, side, vertex).is_full()
}

/// Whether a move gives away several stones for nothing. Refusing these is what keeps a seki
/// standing; throw-ins and sacrifices in a killing shape are let through.
#[inline]
pub(crate) fn is_wasteful(board: &FastBoard, side: Side, vertex: Vertex) -> bool {
    is_self_atari(board, side, vertex)
        && board.neighbour_mask(vertex, side.cell()) != 0
        && !nakade::is_killing_sacrifice(board, side, vertex)
}

/// Whether a playout may make this move: it is legal, fills no eye and wastes no stones.
#[inline]
pub(crate) fn is_sensible(board: &FastBoard, side: Side, vertex: Vertex) -> bool {
    board.is_legal(side, vertex) && !board.is_eye(side, vertex) && !is_wasteful(board, side, vertex)
}

/// The heads of the opposing chains that touch this stone's chain and have `most` liberties or
/// fewer.
#[inline]
pub(crate) fn weak_neighbours(board: &FastBoard, side: Side, stone: Vertex, most: usize) -> Few<6> {
    let mut found = Few::new();
    for near in board.stones(stone).flat_map(Vertex::neighbours) {
        if (board.at(near) == side.other().cell()) & (board.liberties(near) <= most) {
            found.insert(board.head(near));
        }
    }
    found
}
