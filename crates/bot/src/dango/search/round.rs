//! One round of a search: each thread takes the next deal and rolls every candidate out with it.

use std::sync::atomic::{AtomicU64, Ordering};

use super::deal::Deal;
use super::meter::SharedBudget;
use super::rollout::{self, Evaluated};
use super::{Meter, Worker};
use crate::dango::go_playouts::Urgency;

/// Each candidate's lead, summed over the deals that were finished.
pub(super) struct LeadTotals {
    pub(super) deals: u64,
    totals: Vec<f64>,
}

impl LeadTotals {
    /// Each candidate's mean lead, or nothing if no deal was finished.
    pub(super) fn means(&self) -> impl Iterator<Item = f32> {
        let totals = self.totals.iter().filter(|_| self.deals > 0);
        totals.map(|total| (total / self.deals as f64) as f32)
    }
}

/// Hands out the deals of one search in order, so that no two rounds or threads get the same one.
pub(super) struct DealSequence {
    seed: u64,
    dealt: AtomicU64,
}

impl DealSequence {
    pub(super) fn new(seed: u64) -> Self {
        Self { seed, dealt: AtomicU64::new(0) }
    }

    fn next(&self) -> Deal {
        Deal::new(self.seed, self.dealt.fetch_add(1, Ordering::Relaxed))
    }
}

pub(super) struct Round<'a> {
    pub(super) starts: Vec<&'a Evaluated>,
    pub(super) horizon: usize,
    pub(super) sequence: &'a DealSequence,
    /// This round's share of the budget. No new deal is started once it is spent.
    pub(super) share: Meter,
    /// The whole search's budget. If it runs out during a deal, that deal counts for no candidate.
    pub(super) shared_budget: SharedBudget,
}

impl Round<'_> {
    pub(super) fn run(&self, worker: &mut Worker, helpers: &mut [Worker]) -> LeadTotals {
        std::thread::scope(|scope| {
            // A thread that can't be started leaves its deals to the others.
            let spawn =
                |helper| std::thread::Builder::new().spawn_scoped(scope, || self.work(helper)).ok();
            let threads: Vec<_> = helpers.iter_mut().filter_map(spawn).collect();
            let mut sums = self.work(worker);
            for thread in threads {
                let other = thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                sums.deals += other.deals;
                sums.totals.iter_mut().zip(other.totals).for_each(|(total, more)| *total += more);
            }
            sums
        })
    }

    fn work(&self, worker: &mut Worker) -> LeadTotals {
        // Taken out of the worker for the round, since a rollout borrows both.
        let mut urgencies = std::mem::take(worker.urgencies);
        urgencies.clear();
        urgencies.resize_with(self.starts.len(), Urgency::new);
        let sums = self.roll_out(worker, &mut urgencies);
        *worker.urgencies = urgencies;
        sums
    }

    fn roll_out(&self, worker: &mut Worker, urgencies: &mut [Urgency]) -> LeadTotals {
        let mut sums = LeadTotals { deals: 0, totals: vec![0.0; self.starts.len()] };
        let mut leads = vec![0.0; self.starts.len()];
        while !self.share.is_late() && self.shared_budget.spent() < self.share.playouts_allowed() {
            let deal = self.sequence.next();
            for ((lead, start), urgency) in leads.iter_mut().zip(&self.starts).zip(&mut *urgencies)
            {
                match rollout::run(
                    worker,
                    start,
                    urgency,
                    deal.clone(),
                    self.horizon,
                    &self.shared_budget,
                ) {
                    Some(found) => *lead = f64::from(found),
                    None => return sums,
                }
            }
            sums.deals += 1;
            sums.totals.iter_mut().zip(&leads).for_each(|(total, lead)| *total += lead);
        }
        sums
    }
}
