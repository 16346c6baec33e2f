//! Keeps a search within its time and playouts.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::timer::Timer;

/// A speed measured over fewer playouts than this is unreliable: the thread may just have been
/// interrupted.
const FEWEST_FOR_A_SPEED: u64 = 40;

#[derive(Clone, Debug)]
pub(in crate::dango) struct Meter {
    timer: Timer,
    most_playouts: Option<u64>,
    pub(in crate::dango) playouts: u64,
}

impl Meter {
    pub(in crate::dango) fn new(timer: Timer, most_playouts: Option<u64>) -> Self {
        Self { timer, most_playouts, playouts: 0 }
    }

    pub(super) fn is_late(&self) -> bool {
        self.timer.is_up()
    }

    /// Whether this share of the time or of the playouts is spent.
    pub(super) fn has_spent(&self, share: f64) -> bool {
        self.timer.shortened(share).is_up()
            || self.most_playouts.is_some_and(|most| self.playouts as f64 >= share * most as f64)
    }

    /// A meter that starts now, with `1 / parts` of the remaining budget.
    pub(super) fn share(&self, parts: u32) -> Self {
        Self::new(
            self.timer.restarted(self.timer.left().map(|time| time / parts)),
            self.most_playouts.map(|_| self.playouts_allowed() / u64::from(parts)),
        )
    }

    /// How many more playouts the budget's count allows.
    pub(super) fn playouts_allowed(&self) -> u64 {
        self.most_playouts.map_or(u64::MAX, |most| most.saturating_sub(self.playouts))
    }

    /// How many more playouts fit into the budget on this many threads, at the speed that one
    /// thread has had so far.
    pub(super) fn playouts_left_on(&self, threads: usize) -> u64 {
        // A generous time limit must not change the result of a search that is limited by playouts.
        if self.most_playouts.is_some() && self.playouts < FEWEST_FOR_A_SPEED && !self.is_late() {
            return self.playouts_allowed();
        }
        let by_time = self.timer.left().map_or(u64::MAX, |left| {
            let spent = self.timer.elapsed().as_secs_f64();
            let speed = threads as f64 * self.playouts.max(1) as f64 / spent;
            (left.as_secs_f64() * speed) as u64
        });
        by_time.min(self.playouts_allowed())
    }
}

/// A meter's remaining budget, shared by several threads.
pub(super) struct SharedBudget {
    meter: Meter,
    spent: AtomicU64,
}

impl SharedBudget {
    pub(super) fn new(meter: &Meter) -> Self {
        Self { meter: meter.clone(), spent: AtomicU64::new(0) }
    }

    /// Counts these playouts as spent. Returns `None`, and spends nothing, if the time is up or
    /// fewer are left.
    pub(super) fn spend(&self, playouts: u64) -> Option<()> {
        let is_allowed = |&sum: &u64| sum <= self.meter.playouts_allowed() && !self.meter.is_late();
        let add = |spent: u64| spent.checked_add(playouts).filter(is_allowed);
        self.spent.fetch_update(Ordering::Relaxed, Ordering::Relaxed, add).ok().map(drop)
    }

    pub(super) fn spent(&self) -> u64 {
        self.spent.load(Ordering::Relaxed)
    }
}
