//! A decision's time and playouts, to be spent in stages.

use std::time::{Duration, Instant};

use crate::search::Limit;

#[derive(Clone, Copy, Debug)]
pub(super) struct Allowance {
    pub(super) start: Instant,
    pub(super) time: Option<Duration>,
    pub(super) playouts: Option<u64>,
}

impl Allowance {
    /// The limit at which this share of the whole is spent.
    pub(super) fn share(self, share: f64) -> Limit {
        let part = |whole: u64| (whole as f64 * share).ceil() as u64;
        // A time too long to add to the clock is as good as none.
        let after = |time: Duration| Duration::try_from_secs_f64(time.as_secs_f64() * share).ok();
        Limit {
            playouts: self.playouts.map_or(u64::MAX, part),
            deadline: self.time.and_then(after).and_then(|time| self.start.checked_add(time)),
        }
    }

    pub(super) fn at_least(self, playouts: u64) -> Self {
        Self { playouts: self.playouts.map(|own| own.max(playouts)), ..self }
    }
}
