//! A decision's time and playouts, to be spent in stages.

use crate::search::Limit;
use crate::timer::Timer;

#[derive(Clone, Debug)]
pub(super) struct Allowance {
    pub(super) timer: Timer,
    pub(super) playouts: Option<u64>,
}

impl Allowance {
    /// The search limit at which this share of the allowance is spent.
    pub(super) fn share(&self, share: f64) -> Limit {
        let part = |whole: u64| (whole as f64 * share).ceil() as u64;
        Limit { playouts: self.playouts.map_or(u64::MAX, part), timer: self.timer.shortened(share) }
    }

    pub(super) fn at_least(&self, playouts: u64) -> Self {
        Self { playouts: self.playouts.map(|own| own.max(playouts)), timer: self.timer.clone() }
    }
}
