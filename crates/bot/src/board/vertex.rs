//! Coordinates and colours of the playout board.

/// Cells in a row of the grid.
pub(crate) const STRIDE: usize = 32;
/// Cells in the grid. Indexes wrap round, so a point up to seven steps off any board still reads as
/// the edge.
pub(crate) const CELLS: usize = STRIDE * STRIDE;

/// A cell of the grid. Column `x` of row `y` is cell `32 * (y + 1) + x + 1` on every board size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Vertex(pub(crate) u16);

impl Vertex {
    /// Stands for no point. It is a cell outside every board.
    pub(crate) const NONE: Self = Self(0);
    /// A pass, which is a move to no point.
    pub(crate) const PASS: Self = Self::NONE;

    pub(crate) const fn new(x: usize, y: usize) -> Self {
        Self(((y + 1) * STRIDE + x + 1) as u16)
    }

    /// The column, from 0. Only for a point of the board.
    #[inline]
    pub(crate) const fn x(self) -> usize {
        self.index().wrapping_sub(1) % STRIDE
    }

    /// The row, from 0. Only for a point of the board.
    #[inline]
    pub(crate) const fn y(self) -> usize {
        (self.index() / STRIDE).wrapping_sub(1) % STRIDE
    }

    /// The cell's index. It is always below [`CELLS`], so the compiler can leave out bounds checks.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % CELLS
    }

    #[inline]
    pub(crate) const fn shifted(self, dx: i16, dy: i16) -> Self {
        Self(self.0.wrapping_add_signed(dy * STRIDE as i16 + dx))
    }

    /// The four neighbours, in the order that 3×3 codes use.
    #[inline]
    pub(crate) const fn neighbours(self) -> [Self; 4] {
        [self.shifted(0, -1), self.shifted(1, 0), self.shifted(0, 1), self.shifted(-1, 0)]
    }

    /// The four diagonal points; the n-th touches neighbours n and n + 1.
    #[inline]
    pub(crate) const fn diagonals(self) -> [Self; 4] {
        [self.shifted(1, -1), self.shifted(1, 1), self.shifted(-1, 1), self.shifted(-1, -1)]
    }

    /// The neighbours, then the diagonals.
    #[inline]
    pub(crate) const fn around(self) -> [Self; 8] {
        let ([a, b, c, d], [e, f, g, h]) = (self.neighbours(), self.diagonals());
        [a, b, c, d, e, f, g, h]
    }

    /// The n-th point of [`Self::around`] for each bit 2n of the mask.
    #[inline]
    pub(crate) fn around_in(self, mut mask: u32) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let point = (mask != 0).then_some(self.first_in(mask));
            mask &= mask.wrapping_sub(1);
            point
        })
    }

    /// The first point that [`Self::around_in`] would give; for an empty mask, the first neighbour.
    #[inline(always)]
    pub(crate) fn first_in(self, mask: u32) -> Self {
        const STEPS: [Vertex; 8] = Vertex(0).around();
        Self(self.0.wrapping_add(STEPS[(mask | 1 << 16).trailing_zeros() as usize / 2 % 8].0))
    }

    #[inline]
    pub(crate) const fn touches(self, other: Self) -> bool {
        let gap = self.0.abs_diff(other.0) as usize;
        gap == 1 || gap == STRIDE
    }
}

/// A player. The values are those of the player's stones in [`Cell`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub(crate) enum Side {
    Black = 1,
    White = 2,
}

impl Side {
    #[inline]
    pub(crate) const fn other(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    /// 0 for Black, 1 for White.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self as usize - 1
    }

    /// +1 for Black, −1 for White: turns Black's lead into this side's.
    #[inline]
    pub(crate) const fn sign(self) -> f32 {
        match self {
            Self::Black => 1.0,
            Self::White => -1.0,
        }
    }

    #[inline]
    pub(crate) const fn cell(self) -> Cell {
        match self {
            Self::Black => Cell::Black,
            Self::White => Cell::White,
        }
    }
}

/// What a cell holds. The edge has both players' bits, so that it counts as a wall for either.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Cell {
    Empty = 0,
    Black = 1,
    White = 2,
    Edge = 3,
}

impl Cell {
    #[inline]
    pub(crate) const fn side(self) -> Option<Side> {
        match self {
            Self::Black => Some(Side::Black),
            Self::White => Some(Side::White),
            Self::Empty | Self::Edge => None,
        }
    }
}
