//! The points of one move.

use std::ops::Deref;

use dango_rules::{PointSet, Shape};

use super::setup::{Setup, Spot};

/// Two copies of the largest shape.
const MOST: usize = 2 * Shape::MAX_STONES;

/// Distinct points, one piece after another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Stones {
    spots: [Spot; MOST],
    len: u8,
}

impl Stones {
    pub(super) fn push(&mut self, spot: Spot) {
        self.spots[usize::from(self.len)] = spot;
        self.len += 1;
    }

    pub(super) fn overlaps(&self, other: &Self) -> bool {
        other.iter().any(|spot| self.contains(spot))
    }

    pub(super) fn joined(&self, other: &Self) -> Self {
        self.iter().chain(other.iter()).copied().collect()
    }

    /// Whether the points are the same, in any order.
    pub(super) fn same_as(&self, other: &Self) -> bool {
        self.len == other.len && other.iter().all(|spot| self.contains(spot))
    }

    pub(super) fn points(&self, setup: &Setup) -> PointSet {
        self.iter().map(|&spot| setup.point(spot)).collect()
    }
}

impl Deref for Stones {
    type Target = [Spot];

    fn deref(&self) -> &[Spot] {
        &self.spots[..usize::from(self.len)]
    }
}

impl FromIterator<Spot> for Stones {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        let mut stones = Self::default();
        spots.into_iter().for_each(|spot| stones.push(spot));
        stones
    }
}
