use std::fmt;

use super::point::MAX_LINES;
use crate::{Point, PointSet};

/// The number of lines of a square board, from 5 to 25.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

/// No board has that many lines.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board has {min} to {max} lines", min = Size::MIN, max = Size::MAX)]
#[non_exhaustive]
pub struct SizeError;

impl Size {
    /// The lines of the smallest board.
    pub const MIN: u8 = 5;
    /// The lines of the largest board, where GTP runs out of letters.
    pub const MAX: u8 = MAX_LINES;

    /// Checks a number of lines, given as any integer type.
    pub fn new(lines: impl TryInto<u8>) -> Result<Self, SizeError> {
        lines
            .try_into()
            .ok()
            .filter(|lines| (Self::MIN..=Self::MAX).contains(lines))
            .map(Self)
            .ok_or(SizeError)
    }

    /// The number of lines.
    pub const fn lines(self) -> u8 {
        self.0
    }

    /// Whether a board of this size has the point.
    pub const fn contains(self, point: Point) -> bool {
        point.column() < self.0 && point.row() < self.0
    }

    /// Every point of the board.
    pub fn points(self) -> PointSet {
        PointSet::square(self.0)
    }

    /// The most stones that [`Self::handicap_points`] can place: 9, 4 or none.
    pub const fn max_handicap(self) -> u8 {
        match self.0 {
            ..7 => 0,
            lines if lines == 7 || lines.is_multiple_of(2) => 4,
            _ => 9,
        }
    }

    /// Where GTP's fixed handicap puts that many stones, from two to [`Self::max_handicap`].
    pub fn handicap_points(self, stones: u8) -> Option<Vec<Point>> {
        if !(2..=self.max_handicap()).contains(&stones) {
            return None;
        }
        let near = if self.0 < 13 { 2 } else { 3 };
        let (middle, far) = (self.0 / 2, self.0 - 1 - near);
        let corners = [(near, near), (far, far), (near, far), (far, near)];
        let sides = [(near, middle), (far, middle), (middle, near), (middle, far)];
        let centre = (stones > 4 && stones % 2 == 1).then_some((middle, middle));
        let around = usize::from(stones) - usize::from(centre.is_some());
        let places = corners.into_iter().chain(sides).take(around).chain(centre);
        Some(places.map(|(column, row)| Point::at(column, row)).collect())
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
