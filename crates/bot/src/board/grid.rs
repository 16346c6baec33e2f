//! Containers of points that never allocate.

use std::ops::{Deref, Index, IndexMut};

use super::{CELLS, STRIDE, Vertex};

/// Spare cells at both ends, so that two steps from any cell need no bounds check or wrapping.
const MARGIN: usize = 2 * STRIDE;

/// A value for each cell.
#[derive(Clone, Debug)]
pub(crate) struct Grid<T>([T; CELLS + 2 * MARGIN]);

impl<T: Copy> Grid<T> {
    pub(crate) const fn filled(value: T) -> Self {
        Self([value; CELLS + 2 * MARGIN])
    }

    /// Copies the cells that a board of this size and its edge use.
    #[inline]
    pub(crate) fn copy_from(&mut self, other: &Self, size: usize) {
        let used = MARGIN..MARGIN + (size + 2) * STRIDE;
        self.0[used.clone()].copy_from_slice(&other.0[used]);
    }

    /// The value up to two steps from a point, at a fixed offset from the point's own.
    #[inline(always)]
    pub(crate) fn near(&self, vertex: Vertex, (dx, dy): (i16, i16)) -> T {
        self.0[vertex.index() + offset(dx, dy)]
    }

    #[inline(always)]
    pub(crate) fn near_mut(&mut self, vertex: Vertex, (dx, dy): (i16, i16)) -> &mut T {
        &mut self.0[vertex.index() + offset(dx, dy)]
    }

    /// The values at [`Vertex::neighbours`].
    #[inline(always)]
    pub(crate) fn beside(&self, vertex: Vertex) -> [T; 4] {
        let at = |step| self.near(vertex, step);
        [at((0, -1)), at((1, 0)), at((0, 1)), at((-1, 0))]
    }
}

#[inline(always)]
const fn offset(dx: i16, dy: i16) -> usize {
    (MARGIN as i16 + dy * STRIDE as i16 + dx) as usize
}

impl<T> Index<Vertex> for Grid<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, vertex: Vertex) -> &T {
        &self.0[vertex.index() + MARGIN]
    }
}

impl<T> IndexMut<Vertex> for Grid<T> {
    #[inline(always)]
    fn index_mut(&mut self, vertex: Vertex) -> &mut T {
        &mut self.0[vertex.index() + MARGIN]
    }
}

/// A list of at most `N` points, kept on the stack. Points past the limit are dropped.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SmallList<const N: usize> {
    points: [Vertex; N],
    len: usize,
}

impl<const N: usize> SmallList<N> {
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

impl<const N: usize> Deref for SmallList<N> {
    type Target = [Vertex];

    #[inline]
    fn deref(&self) -> &[Vertex] {
        &self.points[..self.len.min(N)]
    }
}
