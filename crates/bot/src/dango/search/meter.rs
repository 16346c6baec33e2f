//! Keeps a search within its time and playouts.

use std::sync::atomic::{AtomicU64, Ordering};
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

    /// One of so many equal parts of what is left, starting now.
    pub(super) fn share(&self, parts: u32) -> Self {
        Self::new(Budget {
            time: self.budget.time.map(|time| time.saturating_sub(self.start.elapsed()) / parts),
            playouts: self.budget.playouts.map(|_| self.playouts_allowed() / u64::from(parts)),
        })
    }

    /// How many more playouts the budget's count allows.
    pub(super) fn playouts_allowed(&self) -> u64 {
        self.budget.playouts.map_or(u64::MAX, |most| most.saturating_sub(self.playouts))
    }

    /// How many more playouts will fit, if the search goes on with this many threads at the pace of
    /// its one thread so far.
    pub(super) fn playouts_left_on(&self, threads: usize) -> u64 {
        let by_time = self.budget.time.map_or(u64::MAX, |time| {
            let spent = self.start.elapsed();
            let pace = threads as f64 * self.playouts.max(1) as f64 / spent.as_secs_f64();
            (time.saturating_sub(spent).as_secs_f64() * pace) as u64
        });
        by_time.min(self.playouts_allowed())
    }
}

/// What is left on a meter, for several threads to draw on.
pub(super) struct Purse {
    meter: Meter,
    paid: AtomicU64,
}

impl Purse {
    pub(super) fn new(meter: &Meter) -> Self {
        Self { meter: *meter, paid: AtomicU64::new(0) }
    }

    /// `None`, and nothing is paid, if the time is up or so many playouts aren't left.
    pub(super) fn pay(&self, playouts: u64) -> Option<()> {
        let is_allowed = |&sum: &u64| sum <= self.meter.playouts_allowed() && !self.meter.is_late();
        let add = |paid: u64| paid.checked_add(playouts).filter(is_allowed);
        self.paid.fetch_update(Ordering::Relaxed, Ordering::Relaxed, add).ok().map(drop)
    }

    pub(super) fn paid(&self) -> u64 {
        self.paid.load(Ordering::Relaxed)
    }
}
