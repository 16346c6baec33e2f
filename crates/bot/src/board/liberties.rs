//! A chain's liberties in one word.

use super::{CELLS, Vertex};

/// The count (16 bits), sum (16) and sum of squares (32) of a chain's true liberties.
///
/// One addition keeps all three up to date, and they name the liberties of a chain that has one or
/// two. With more, the sums may overflow into each other, which subtraction undoes.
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

impl Liberties {
    pub(super) const NONE: Self = Self(0);
    /// Stands for empty points and the edge, which then never look short of liberties.
    pub(super) const PLENTY: Self = Self(0x4000);

    #[inline]
    pub(super) fn with(self, vertex: Vertex) -> Self {
        Self(self.0.wrapping_add(SINGLE[vertex.index()]))
    }

    /// Adds the point if `wanted`, without a branch.
    #[inline]
    pub(super) fn with_if(self, vertex: Vertex, wanted: bool) -> Self {
        Self(self.0.wrapping_add(SINGLE[vertex.index() * usize::from(wanted)] ^ u64::from(!wanted)))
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
