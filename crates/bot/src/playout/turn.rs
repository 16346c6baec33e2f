//! Whose turn it is in a playout, and how long a playout may last.

use crate::board::{FastBoard, Side, Vertex};

/// Who is to move, and the two moves before; `NONE` stands for a pass or no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub(crate) side: Side,
    pub(crate) last: Vertex,
    pub(crate) earlier: Vertex,
}

impl Turn {
    /// A turn with no move to answer.
    pub(crate) fn first(side: Side) -> Self {
        Self { side, last: Vertex::NONE, earlier: Vertex::NONE }
    }

    /// The other side's turn, after this one was used for `vertex`.
    #[inline]
    pub(crate) fn after(self, vertex: Vertex) -> Self {
        Self { side: self.side.other(), last: vertex, earlier: self.last }
    }
}

/// Playouts ignore superko and could repeat for ever, so they stop after this many moves.
pub(crate) fn move_limit(board: &FastBoard) -> usize {
    3 * board.size() * board.size()
}
