//! The 3×3 shape round a point, with the liberties of the four chains beside it.

use crate::board::{FastBoard, Side, Vertex};

/// A shape as the mover sees it: two bits for each diagonal (empty, own, opposing, edge), and above
/// them three for each neighbour (empty, edge, then own and opposing with 1, 2 or more liberties).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Shape(pub(super) u32);

/// The number of codes, valid or not.
pub(super) const SHAPES: usize = 1 << 20;

/// By mover, then by cell and liberties (up to three).
const NEIGHBOUR_STATES: [[u8; 16]; 2] = [
    [0, 0, 0, 0, 0, 2, 3, 4, 0, 5, 6, 7, 1, 1, 1, 1],
    [0, 0, 0, 0, 0, 5, 6, 7, 0, 2, 3, 4, 1, 1, 1, 1],
];

impl Shape {
    #[inline]
    pub(crate) fn at(board: &FastBoard, side: Side, vertex: Vertex) -> Self {
        let states = &NEIGHBOUR_STATES[side.index()];
        let diagonals = u32::from(board.code(vertex) >> 8);
        let swapped = (diagonals & 0x55) << 1 | (diagonals >> 1) & 0x55;
        let mut code = if side == Side::Black { diagonals } else { swapped };
        for (way, near) in vertex.neighbours().into_iter().enumerate() {
            let state = states[board.at(near) as usize * 4 + board.liberties(near).min(3)];
            code |= u32::from(state) << (8 + 3 * way);
        }
        Self(code)
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0 as usize % SHAPES
    }

    pub(super) fn from_parts(neighbours: [u32; 4], diagonals: [u32; 4]) -> Self {
        Self((0..4).map(|way| neighbours[way] << (8 + 3 * way) | diagonals[way] << (2 * way)).sum())
    }

    pub(super) fn parts(self) -> ([u32; 4], [u32; 4]) {
        let neighbours = std::array::from_fn(|way| self.0 >> (8 + 3 * way) & 7);
        (neighbours, std::array::from_fn(|way| self.0 >> (2 * way) & 3))
    }

    /// The shape in all eight orientations.
    pub(super) fn orientations(self) -> [Self; 8] {
        let ([north, east, south, west], [a, b, c, d]) = self.parts();
        let mut all = [self; 8];
        all[4] = Self::from_parts([north, west, south, east], [d, c, b, a]);
        for turned in [1, 2, 3, 5, 6, 7] {
            let (neighbours, diagonals) = (all[turned - 1].0 >> 8, all[turned - 1].0 as u8);
            let neighbours = (neighbours << 3 | neighbours >> 9) & 0xfff;
            all[turned] = Self(neighbours << 8 | u32::from(diagonals.rotate_left(2)));
        }
        all
    }
}
