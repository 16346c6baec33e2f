//! The 3×3 shape round a point, with the liberties of the four chains beside it.

use std::array::from_fn;

use crate::board::{FastBoard, Side, Vertex};

/// A shape as the mover sees it: two bits for each diagonal (empty, own, opposing, edge), and above
/// them three for each neighbour (empty, edge, then own and opposing with 1, 2 or more liberties).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Shape(pub(super) u32);

/// The number of codes, valid or not.
pub(super) const SHAPES: usize = 1 << 20;

/// Converts a 3×3 code to a shape, one byte at a time. For each side to move there are two tables:
/// one for the diagonals' byte, and one for the neighbours' byte that assumes three or more
/// liberties for every chain.
static PARTS: [[[u32; 256]; 2]; 2] = {
    let mut table = [[[0; 256]; 2]; 2];
    let mut step = 0;
    while step < 2 * 256 * 4 {
        let (mover, byte, way) = (step / 1024, step / 4 % 256, step % 4);
        let cell = [[0, 1, 2, 3], [0, 2, 1, 3]][mover][byte >> (2 * way) & 3];
        table[mover][0][byte] |= (cell as u32) << (2 * way);
        table[mover][1][byte] |= [0, 4, 7, 1][cell] << (8 + 3 * way);
        step += 1;
    }
    table
};

impl Shape {
    #[inline(always)]
    pub(crate) fn at(board: &FastBoard, side: Side, vertex: Vertex) -> Self {
        let [diagonals, neighbours] = &PARTS[side.index()];
        let [low, high] = board.code(vertex).to_le_bytes();
        let [a, b, c, d] = board.liberties_beside(vertex).map(|count| u32::from(count).min(3));
        let shortage = 0o3333 - (a + 8 * (b + 8 * (c + 8 * d)));
        Self(diagonals[usize::from(high)] + neighbours[usize::from(low)] - (shortage << 8))
    }

    /// Whether a stone here is suicide, or fills an eye none of whose stones is in atari.
    pub(super) fn is_unplayable(self) -> bool {
        let (neighbours, diagonals) = self.parts();
        let suicide = neighbours.iter().all(|state| matches!(state, 1 | 2 | 6 | 7));
        let flaws = diagonals.iter().filter(|&&state| state == 2).count()
            + usize::from(diagonals.contains(&3));
        suicide || (flaws < 2 && neighbours.iter().all(|state| matches!(state, 1 | 3 | 4)))
    }

    /// Whether a stone here joins others and may leave them in atari.
    #[inline(always)]
    pub(crate) fn is_risky(self) -> bool {
        static RISKY: [bool; 1 << 12] = {
            let mut table = [false; 1 << 12];
            let mut code = 0;
            while code < table.len() {
                let (mut counts, mut way) = ([0; 8], 0);
                while way < 4 {
                    counts[code >> (3 * way) & 7] += 1;
                    way += 1;
                }
                let [empty, _, in_atari, short, free, captured, ..] = counts;
                table[code] = empty < 2 && in_atari + short > 0 && free + captured == 0;
                code += 1;
            }
            table
        };
        RISKY[self.index() >> 8]
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0 as usize % SHAPES
    }

    pub(super) fn from_parts(neighbours: [u32; 4], diagonals: [u32; 4]) -> Self {
        Self((0..4).map(|way| neighbours[way] << (8 + 3 * way) | diagonals[way] << (2 * way)).sum())
    }

    pub(super) fn parts(self) -> ([u32; 4], [u32; 4]) {
        let neighbours = from_fn(|way| self.0 >> (8 + 3 * way) & 7);
        (neighbours, from_fn(|way| self.0 >> (2 * way) & 3))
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

/// The size of a table with a slot for every shape that can occur.
pub(super) const SLOTS: usize = 1 << 16;

/// Maps shapes to slots of a table that is small enough to stay in cache. A shape is turned to the
/// orientation in which its neighbours have the lowest code. The neighbours then select a row of
/// the table, and the diagonals a place in that row.
pub(super) struct Slots {
    /// For each code of the neighbours: the start of its row, and the orientation that gives the
    /// lowest code.
    rows: [(u16, u8); 1 << 12],
    /// The place in a row, for each orientation and code of the diagonals. A diagonal on the edge
    /// counts as empty, since the neighbours already show the edge.
    places: [[u8; 256]; 8],
}

impl Slots {
    pub(super) fn new() -> Self {
        let mut rows = [(0, 0); 1 << 12];
        let mut next_row = 0;
        for code in 0..rows.len() {
            let turned = Shape((code as u32) << 8).orientations();
            let lowest = (0..8).min_by_key(|&way| turned[way]).unwrap_or(0);
            let first = turned[lowest].index() >> 8;
            rows[code] = (if first == code { next_row } else { rows[first].0 }, lowest as u8);
            next_row += 81 * u16::from(first == code);
        }
        let place = |shape: Shape| shape.parts().1.iter().fold(0, |sum, state| 3 * sum + state % 3);
        let places =
            from_fn(|way| from_fn(|code| place(Shape(code as u32).orientations()[way]) as u8));
        Self { rows, places }
    }

    #[inline(always)]
    pub(super) fn of(&self, shape: Shape) -> usize {
        let (row, way) = self.rows[shape.index() >> 8];
        usize::from(row.wrapping_add(self.places[usize::from(way % 8)][shape.index() % 256].into()))
    }
}
