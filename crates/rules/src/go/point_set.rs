use std::array;
use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use super::point::{MAX_LINES, Point};

const ROWS: usize = MAX_LINES as usize;
const FULL_ROW: u32 = (1 << ROWS) - 1;

/// A set of points, as a bitboard. `|`, `&` and `-` are union, intersection and difference.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PointSet {
    rows: [u32; ROWS],
}

impl PointSet {
    /// The empty set.
    pub const fn new() -> Self {
        Self { rows: [0; ROWS] }
    }

    pub(crate) fn square(lines: u8) -> Self {
        Self {
            rows: array::from_fn(|row| if row < usize::from(lines) { (1 << lines) - 1 } else { 0 }),
        }
    }

    /// Whether the point is in the set.
    pub fn contains(&self, point: Point) -> bool {
        self.rows[usize::from(point.row())] >> point.column() & 1 == 1
    }

    /// Adds a point, and says whether it is new.
    pub fn insert(&mut self, point: Point) -> bool {
        let is_new = !self.contains(point);
        self.rows[usize::from(point.row())] |= 1 << point.column();
        is_new
    }

    /// The number of points.
    pub fn len(&self) -> usize {
        self.rows.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// Whether there is no point.
    pub fn is_empty(&self) -> bool {
        self.rows.iter().fold(0, |any, row| any | row) == 0
    }

    /// The lowest point of the set, leftmost in its row.
    pub fn first(&self) -> Option<Point> {
        let row = self.rows.iter().position(|&bits| bits != 0)?;
        Some(Point::at(self.rows[row].trailing_zeros() as u8, row as u8))
    }

    /// The points in order, row by row from the bottom.
    pub fn iter(&self) -> impl Iterator<Item = Point> + use<> {
        self.rows.into_iter().zip(0..).flat_map(|(mut bits, row)| {
            std::iter::from_fn(move || {
                let column = (bits != 0).then(|| bits.trailing_zeros() as u8)?;
                bits &= bits - 1;
                Some(Point::at(column, row))
            })
        })
    }

    /// The points next to a point of the set along the lines of the largest board.
    pub fn neighbors(&self) -> Self {
        let mut rows = self.rows.map(|bits| (bits << 1 | bits >> 1) & FULL_ROW);
        for (row, below) in rows[1..].iter_mut().zip(&self.rows) {
            *row |= below;
        }
        for (row, above) in rows.iter_mut().zip(&self.rows[1..]) {
            *row |= above;
        }
        Self { rows }
    }

    /// The points of this set that are connected, within it, to one of `seeds` that it contains.
    pub fn connected_to(&self, seeds: &Self) -> Self {
        let mut reached = *self & *seeds;
        loop {
            let grown = (reached.neighbors() & *self) | reached;
            if grown == reached {
                return reached;
            }
            reached = grown;
        }
    }

    /// The set's connected parts.
    pub fn components(&self) -> impl Iterator<Item = Self> + use<> {
        let mut rest = *self;
        std::iter::from_fn(move || {
            let part = rest.connected_to(&rest.first()?.into());
            rest = rest - part;
            Some(part)
        })
    }

    /// The set shifted left and down by the column and row of `step`.
    pub(crate) fn shifted_back(&self, step: Point) -> Self {
        let from = |row: usize| self.rows.get(row + usize::from(step.row())).copied().unwrap_or(0);
        Self { rows: array::from_fn(|row| from(row) >> step.column()) }
    }

    fn combine(self, other: Self, bits: impl Fn(u32, u32) -> u32) -> Self {
        Self { rows: array::from_fn(|row| bits(self.rows[row], other.rows[row])) }
    }
}

impl BitOr for PointSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours | theirs)
    }
}

impl BitAnd for PointSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours & theirs)
    }
}

impl Sub for PointSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours & !theirs)
    }
}

impl From<Point> for PointSet {
    fn from(point: Point) -> Self {
        Self::from_iter([point])
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::new();
        for point in points {
            set.insert(point);
        }
        set
    }
}

impl fmt::Debug for PointSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
