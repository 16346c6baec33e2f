//! Monte Carlo search over the cards to come, by sequential halving.
//!
//! The network evaluates many steps from the root, and the best become candidates. In each round
//! all candidates are rolled out with the same deals and the worse half is dropped, until one is
//! left.

#[cfg(any(test, feature = "train"))]
pub(super) mod calibration;
mod deal;
mod meter;
mod plan;
mod rollout;
mod round;
mod shortlist;
mod worker;

pub(super) use meter::Meter;
use meter::SharedBudget;
use plan::{Plan, rounds_for};
use rollout::Evaluated;
use round::{DealSequence, Round};
pub(super) use shortlist::RatedStep;
use shortlist::Shortlist;
pub(super) use worker::{Buffers, Worker};

use super::position::Position;
use super::rater::StepRater;

/// What a search may use besides its budget of time and playouts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Resources {
    pub(super) threads: usize,
    /// Whether to roll out a step even if it is the only one, to learn its value.
    pub(super) wants_value: bool,
}

/// Legal steps, at least one, with the best first. `helper_buffers` are for the other threads, and
/// more are added if there are too few.
pub(super) fn search(
    worker: &mut Worker,
    helper_buffers: &mut Vec<Buffers>,
    position: &Position,
    meter: &mut Meter,
    resources: Resources,
) -> Vec<RatedStep> {
    let mut ranking = Shortlist::make(worker, position, meter);
    let (setup, rater) = (worker.setup, StepRater::new(worker.setup, position));
    let (mut plan, budget) =
        (Plan::new(setup, position), meter.playouts_left_on(resources.threads));
    let threads = plan.threads(budget, resources.threads);
    let count = plan.candidates(budget, threads).min(ranking.len());
    if count < 2 && !resources.wants_value {
        return ranking;
    }
    let enter = |f: &RatedStep| (*f, Evaluated::new(worker, position.after(setup, &f.step)));
    let mut candidates: Vec<(RatedStep, Evaluated)> =
        ranking[..count].iter().take_while(|_| !meter.is_late()).map(enter).collect();
    let spent_before = meter.playouts;
    meter.playouts += candidates.len() as u64;
    while helper_buffers.len() < threads - 1 && !meter.is_late() {
        helper_buffers.push(Buffers::new(setup));
    }
    let mut helpers: Vec<Worker> =
        helper_buffers.iter_mut().take(threads - 1).map(|buffers| worker.fork(buffers)).collect();
    let sequence = DealSequence::new(worker.rng.next_u64());
    let rating = |rated: &RatedStep| rater.rate(&rated.step, rated.value);
    let best_first = |a: &RatedStep, b: &RatedStep| rating(b).total_cmp(&rating(a));
    while !candidates.is_empty() && !meter.is_late() {
        let rounds = rounds_for(candidates.len());
        let left = budget.saturating_sub(meter.playouts - spent_before);
        plan.lengthen(left / u64::from(rounds) / candidates.len() as u64, threads);
        let round = Round {
            starts: candidates.iter().map(|(_, start)| start).collect(),
            horizon: plan.horizon,
            sequence: &sequence,
            share: meter.share(rounds),
            shared_budget: SharedBudget::new(meter),
        };
        let sums = round.run(worker, &mut helpers);
        meter.playouts += round.shared_budget.spent();
        let gain = plan.kalman_gain(sums.deals);
        for ((rated, _), mean) in candidates.iter_mut().zip(sums.means()) {
            rated.value += gain * (plan.estimate(rated.prior, mean) - rated.value);
            rated.rollouts += sums.deals;
        }
        // The dropped steps were rolled out with other deals, so only their distance from the best
        // step is comparable. Shift them along with it.
        let drift = candidates[0].0.value - ranking[0].value;
        ranking[candidates.len()..].iter_mut().for_each(|rated| rated.value += drift);
        candidates.sort_by(|a, b| best_first(&a.0, &b.0));
        ranking.iter_mut().zip(&candidates).for_each(|(rated, candidate)| *rated = candidate.0);
        candidates.truncate(if rounds == 1 { 0 } else { candidates.len().div_ceil(2) });
    }
    ranking[1..].sort_by(best_first);
    ranking
}
