//! Counting liberties around a point, and after a move there.

use crate::board::{Cell, FastBoard, Side, SmallList, Vertex};

/// Up to `N` of the liberties that a stone here would have. Of captured stones, it sees only those
/// beside the point.
#[inline]
pub(crate) fn liberties_after<const N: usize>(
    board: &FastBoard,
    side: Side,
    vertex: Vertex,
) -> SmallList<N> {
    let mut found = SmallList::new();
    let captures =
        board.neighbour_mask(vertex, side.other().cell()) & board.few_liberties_mask(vertex, 1);
    vertex
        .around_in(board.neighbour_mask(vertex, Cell::Empty) | captures)
        .for_each(|v| found.push(v));
    for friend in board.neighbours_holding(vertex, side.cell()) {
        if found.is_full() {
            break;
        }
        let mut add =
            |liberty| found.push_if(liberty, liberty != vertex && !found.contains(&liberty));
        match board.liberties(friend) {
            1 => {}
            2 => add(board.other_liberty(friend, vertex)),
            _ => board.list_liberties::<5>(friend).iter().copied().for_each(add),
        }
    }
    found
}

/// Whether a stone here would have at least three liberties.
#[inline]
pub(crate) fn gets_three_liberties(board: &FastBoard, side: Side, vertex: Vertex) -> bool {
    (board.count_neighbours(vertex, Cell::Empty) >= 3) | touches_strong(board, vertex, side, 4)
        || liberties_after::<3>(board, side, vertex).is_full()
}

/// Whether the point touches a chain of `side` with at most this many liberties.
#[inline(always)]
pub(crate) fn touches_weak(board: &FastBoard, vertex: Vertex, side: Side, most: u16) -> bool {
    board.neighbour_mask(vertex, side.cell()) & board.few_liberties_mask(vertex, most) != 0
}

/// Whether the point touches a chain of `side` with at least this many liberties.
#[inline(always)]
pub(crate) fn touches_strong(board: &FastBoard, vertex: Vertex, side: Side, least: u16) -> bool {
    board.neighbour_mask(vertex, side.cell()) & !board.few_liberties_mask(vertex, least - 1) != 0
}

/// Whether a stone here would capture nothing and be left with one liberty at most.
#[inline]
pub(crate) fn is_self_atari(board: &FastBoard, side: Side, vertex: Vertex) -> bool {
    let empty = board.neighbour_mask(vertex, Cell::Empty);
    let safe = (empty & empty.wrapping_sub(1) != 0)
        | touches_strong(board, vertex, side, 3)
        | touches_weak(board, vertex, side.other(), 1);
    !safe && !liberties_after::<2>(board, side, vertex).is_full()
}

/// The heads of the opposing chains that touch this stone's chain and have `most` liberties or
/// fewer.
pub(crate) fn weak_neighbours(
    board: &FastBoard,
    side: Side,
    stone: Vertex,
    most: u16,
) -> SmallList<6> {
    let mut found = SmallList::new();
    for member in board.stones(stone) {
        let opposing = board.neighbour_mask(member, side.other().cell());
        for near in member.around_in(opposing & board.few_liberties_mask(member, most)) {
            found.insert(board.head(near));
        }
    }
    found
}
