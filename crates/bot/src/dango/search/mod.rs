//! Monte Carlo search over the cards to come, by sequential halving.
//!
//! The network evaluates many steps from the root, and the best become candidates. In each round
//! all candidates are rolled out with the same deals and the worse half is dropped, until one is
//! left.

mod deal;
mod meter;
mod plan;
mod rollout;
mod round;
mod shortlist;
mod worker;

pub(super) use meter::Meter;
use meter::Purse;
use plan::{Plan, rounds_for};
use rollout::Judged;
use round::{Dealer, Round};
use shortlist::Shortlist;
pub(super) use worker::Worker;

use super::chooser::Chooser;
use super::position::{Position, Step};

/// A step from the root, with Black's lead after it, before komi.
#[derive(Clone, Copy, Debug)]
pub(super) struct Finding {
    pub(super) step: Step,
    /// The lead by the network alone, before any rollout.
    pub(super) guess: f32,
    pub(super) value: f32,
    pub(super) rollouts: u64,
}

/// What a search may use besides its budget of time and playouts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Means {
    pub(super) threads: usize,
    /// Whether to roll out a step even if it is the only one, to learn its value.
    pub(super) wants_value: bool,
}

/// Legal steps, at least one, with the best first.
pub(super) fn search(
    worker: &mut Worker,
    position: &Position,
    meter: &mut Meter,
    means: Means,
) -> Vec<Finding> {
    let mut findings = Shortlist::make(worker, position, meter);
    let (setup, chooser) = (worker.setup, Chooser::new(worker.setup, position));
    let (mut plan, budget) = (Plan::new(setup, position), meter.playouts_left_on(means.threads));
    let threads = plan.threads(budget, means.threads);
    let count = plan.rivals(budget, threads).min(findings.len());
    if count < 2 && !means.wants_value {
        return findings;
    }
    let enter = |f: &Finding| (*f, Judged::new(worker, position.after(setup, &f.step)));
    let mut rivals: Vec<(Finding, Judged)> =
        findings[..count].iter().take_while(|_| !meter.is_late()).map(enter).collect();
    let spent_before = meter.playouts;
    meter.playouts += rivals.len() as u64;
    let mut helpers: Vec<Worker> =
        (1..threads).take_while(|_| !meter.is_late()).map(|_| worker.fork()).collect();
    let dealer = Dealer::new(worker.rng.next_u64());
    let rating = |finding: &Finding| chooser.rate(&finding.step, finding.value);
    let best_first = |a: &Finding, b: &Finding| rating(b).total_cmp(&rating(a));
    while !rivals.is_empty() && !meter.is_late() {
        let rounds = rounds_for(rivals.len());
        let left = budget.saturating_sub(meter.playouts - spent_before);
        plan.lengthen(left / u64::from(rounds) / rivals.len() as u64, threads);
        let round = Round {
            starts: rivals.iter().map(|(_, start)| start).collect(),
            horizon: plan.horizon,
            dealer: &dealer,
            share: meter.share(rounds),
            purse: Purse::new(meter),
        };
        let tally = round.run(worker, &mut helpers);
        meter.playouts += round.purse.paid();
        let belief = plan.believe(tally.deals);
        for ((finding, _), mean) in rivals.iter_mut().zip(tally.means()) {
            finding.value += belief * (plan.verdict(finding.guess, mean) - finding.value);
            finding.rollouts += tally.deals;
        }
        // The dropped steps were rolled out with other deals, so only their distance from the best
        // step is comparable. Shift them along with it.
        let drift = rivals[0].0.value - findings[0].value;
        findings[rivals.len()..].iter_mut().for_each(|finding| finding.value += drift);
        rivals.sort_by(|a, b| best_first(&a.0, &b.0));
        findings.iter_mut().zip(&rivals).for_each(|(finding, rival)| *finding = rival.0);
        rivals.truncate(if rounds == 1 { 0 } else { rivals.len().div_ceil(2) });
    }
    findings[1..].sort_by(best_first);
    findings
}
