//! A chain's liberties, packed into one 64-bit word.

use super::{CELLS, STRIDE, Vertex};

/// The count (16 bits), sum (16) and sum of squares (32) of the cell numbers of a chain's
/// liberties.
///
/// One addition keeps all three up to date. When a chain has one or two liberties, the sums are
/// enough to work out which points they are. With more, the sums may overflow into each other, but
/// subtracting liberties undoes that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Liberties(u64);

static SINGLE: [u64; CELLS] = {
    let mut table = [0; CELLS];
    let mut cell = 0;
    while cell < CELLS as u64 {
        table[cell as usize] = 1 | cell << 16 | (cell * cell) << 32;
        cell += 1;
    }
    table
};

/// For each mask of neighbours, the terms of [`Liberties::with_neighbours`], already shifted.
static NEIGHBOUR_SUMS: [[u64; 3]; 0x56] = {
    let steps = [-(STRIDE as i64), 1, STRIDE as i64, -1];
    let mut table = [[0; 3]; 0x56];
    let mut mask = 0;
    while mask < table.len() {
        let (mut count, mut sum, mut squares, mut way) = (0, 0, 0, 0);
        while way < 4 {
            let wanted = (mask >> (2 * way) & 1) as i64;
            count += wanted;
            sum += wanted * steps[way];
            squares += wanted * steps[way] * steps[way];
            way += 1;
        }
        table[mask] = [count as u64, (sum << 33) as u64, ((sum << 16) + (squares << 32)) as u64];
        mask += 1;
    }
    table
};

impl Liberties {
    pub(super) const NONE: Self = Self(0);
    /// The value for empty points and the edge: so many liberties that they never seem to be in
    /// atari.
    pub(super) const PLENTY: Self = Self(0x4000);

    #[inline]
    pub(super) fn with(self, vertex: Vertex) -> Self {
        Self(self.0.wrapping_add(SINGLE[vertex.index()]))
    }

    /// Adds neighbour n of the point for each bit 2n of the mask, without a branch.
    #[inline(always)]
    pub(super) fn with_neighbours(self, vertex: Vertex, mask: u32) -> Self {
        // Σ(v + d)² = nv² + 2vΣd + Σd², and likewise for the sum.
        let [count, twice_steps, rest] = NEIGHBOUR_SUMS[(mask & 0x55) as usize];
        let own = SINGLE[vertex.index()].wrapping_mul(count);
        let cross = twice_steps.wrapping_mul(vertex.index() as u64);
        Self(self.0.wrapping_add(own).wrapping_add(cross).wrapping_add(rest))
    }

    #[inline]
    pub(super) fn without(self, vertex: Vertex) -> Self {
        Self(self.0.wrapping_sub(SINGLE[vertex.index()]))
    }

    #[inline]
    pub(super) fn count(self) -> usize {
        usize::from(self.0 as u16)
    }

    /// The liberty of a chain in atari.
    #[inline]
    pub(super) fn only(self) -> Vertex {
        Vertex((self.0 >> 16) as u16)
    }

    /// The liberties of a chain that has two, since (a − b)² = 2(a² + b²) − (a + b)².
    #[inline]
    pub(super) fn pair(self) -> [Vertex; 2] {
        let (sum, squares) = (i32::from(self.only().0), (self.0 >> 32) as i32);
        let gap = ((2 * squares - sum * sum) as f32).sqrt() as i32;
        [Vertex(((sum - gap) / 2) as u16), Vertex(((sum + gap) / 2) as u16)]
    }
}
