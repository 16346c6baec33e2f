//! Coordinates and colours of the playout board.

use std::ops::{Index, IndexMut};

/// Cells in a row of the grid.
pub(crate) const STRIDE: usize = 32;
/// Cells in the grid. It wraps round, so seven steps off any board still read as its edge.
pub(crate) const CELLS: usize = STRIDE * STRIDE;

/// A cell of the grid. Column `x` of row `y` is cell `32 * (y + 1) + x + 1` on every board size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Vertex(pub(crate) u16);

impl Vertex {
    /// No point. It lies off every board.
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

    /// Always below [`CELLS`], which spares every look-up its bounds check.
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
        const STEPS: [Vertex; 8] = Vertex(0).around();
        std::iter::from_fn(move || {
            (mask != 0).then(|| {
                let step = STEPS[mask.trailing_zeros() as usize / 2 % 8];
                mask &= mask - 1;
                Self(self.0.wrapping_add(step.0))
            })
        })
    }

    #[inline]
    pub(crate) const fn touches(self, other: Self) -> bool {
        let gap = self.0.abs_diff(other.0) as usize;
        gap == 1 || gap == STRIDE
    }
}

/// A value for each cell.
#[derive(Clone, Debug)]
pub(crate) struct Grid<T>(pub(crate) [T; CELLS]);

impl<T: Copy> Grid<T> {
    pub(crate) const fn filled(value: T) -> Self {
        Self([value; CELLS])
    }

    /// Copies the cells that a board of this size and its edge use.
    #[inline]
    pub(crate) fn copy_from(&mut self, other: &Self, size: usize) {
        let used = (size + 2) * STRIDE;
        self.0[..used].copy_from_slice(&other.0[..used]);
    }
}

impl<T> Index<Vertex> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, vertex: Vertex) -> &T {
        &self.0[vertex.index()]
    }
}

impl<T> IndexMut<Vertex> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, vertex: Vertex) -> &mut T {
        &mut self.0[vertex.index()]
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

/// A list of at most `N` points on the stack. Points past the limit are dropped.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Few<const N: usize> {
    points: [Vertex; N],
    len: usize,
}

impl<const N: usize> Few<N> {
    #[inline]
    pub(crate) const fn new() -> Self {
        Self { points: [Vertex::NONE; N], len: 0 }
    }

    #[inline]
    pub(crate) fn push(&mut self, vertex: Vertex) {
        if self.len < N {
            self.points[self.len] = vertex;
            self.len += 1;
        }
    }

    /// Adds a point if `wanted`, without a branch that is hard to predict.
    #[inline]
    pub(crate) fn push_if(&mut self, vertex: Vertex, wanted: bool) {
        if self.len < N {
            self.points[self.len] = vertex;
            self.len += usize::from(wanted);
        }
    }

    /// Adds a point unless it is there already, and says whether it was new.
    #[inline]
    pub(crate) fn insert(&mut self, vertex: Vertex) -> bool {
        let new = !self.contains(&vertex);
        if new {
            self.push(vertex);
        }
        new
    }

    #[inline]
    pub(crate) fn is_full(&self) -> bool {
        self.len == N
    }
}

impl<const N: usize> std::ops::Deref for Few<N> {
    type Target = [Vertex];

    #[inline]
    fn deref(&self) -> &[Vertex] {
        &self.points[..self.len.min(N)]
    }
}
