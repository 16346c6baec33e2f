use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Sub};

use serde::{Serialize, Serializer};

/// A score, exact to half a point. In JSON it is a number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points {
    pub(super) halves: i64,
}

impl Points {
    /// For a loss.
    pub const ZERO: Self = Self { halves: 0 };
    /// For a jigo.
    pub const HALF: Self = Self { halves: 1 };
    /// For a win.
    pub const ONE: Self = Self { halves: 2 };

    /// So many whole points.
    pub fn whole(points: i64) -> Self {
        Self { halves: 2 * points }
    }

    pub(super) fn floor(self) -> i64 {
        self.halves.div_euclid(2)
    }

    pub(super) fn times(self, factor: usize) -> Self {
        Self { halves: self.halves * factor as i64 }
    }
}

impl From<Points> for f64 {
    fn from(points: Points) -> Self {
        points.halves as f64 / 2.0
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { halves: self.halves + other.halves }
    }
}

impl Sub for Points {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { halves: self.halves - other.halves }
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        points.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        f64::from(*self).fmt(formatter)
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.halves % 2 {
            0 => serializer.serialize_i64(self.floor()),
            _ => serializer.serialize_f64((*self).into()),
        }
    }
}
