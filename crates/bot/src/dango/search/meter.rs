//! Keeps a search within its time and playouts.

use std::time::{Duration, Instant};

use crate::Budget;

#[derive(Clone, Copy, Debug)]
pub(in crate::dango) struct Meter {
    start: Instant,
    budget: Budget,
    pub(in crate::dango) playouts: u64,
}

impl Meter {
    pub(in crate::dango) fn new(budget: Budget) -> Self {
        Self { start: Instant::now(), budget, playouts: 0 }
    }

    pub(super) fn is_late(&self) -> bool {
        self.budget.time.is_some_and(|time| self.start.elapsed() >= time)
    }

    /// Whether this share of the time or of the playouts is spent.
    pub(super) fn has_spent(&self, share: f64) -> bool {
        let late =
            |time: Duration| self.start.elapsed().as_secs_f64() >= share * time.as_secs_f64();
        self.budget.time.is_some_and(late)
            || self.budget.playouts.is_some_and(|most| self.playouts as f64 >= share * most as f64)
    }

    /// How many more playouts will fit, at the pace so far.
    pub(super) fn playouts_left(&self) -> u64 {
        let by_time = self.budget.time.map_or(u64::MAX, |time| {
            let spent = self.start.elapsed();
            let pace = self.playouts.max(1) as f64 / spent.as_secs_f64();
            (time.saturating_sub(spent).as_secs_f64() * pace) as u64
        });
        by_time
            .min(self.budget.playouts.map_or(u64::MAX, |most| most.saturating_sub(self.playouts)))
    }

    /// The same for a search that goes on with this many threads after starting on one.
    pub(super) fn playouts_left_on(&self, threads: usize) -> u64 {
        let most = self.budget.playouts.map_or(u64::MAX, |most| most.saturating_sub(self.playouts));
        self.playouts_left().saturating_mul(threads as u64).min(most)
    }
}
