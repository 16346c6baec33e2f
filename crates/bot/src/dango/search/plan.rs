//! How a search spends its budget, and how much it trusts its rollouts.
//!
//! A longer rollout reveals more of the network's error, but is also noisier. So the first round
//! gives many candidates short rollouts, and the last round gives two of them long ones.
//!
//! `examples/calibrate_dango.rs` measures [`COST_OF_A_CARD`], [`HIDDEN_ERROR`], [`visible_error`] and
//! [`Plan::prior_weight`], and `docs/dango-bot.md` has its results. The other constants are choices of
//! design, not measurements.

use super::rollout::{go_cost, go_weight};
use crate::dango::position::{Phase, Position};
use crate::dango::setup::Setup;

/// The most steps that get rollouts.
const MOST_CANDIDATES: usize = 32;
/// A thread is used only if it gets this many rollouts. With fewer, the threads would start more
/// deals than the budget can finish.
const ROLLOUTS_FOR_A_THREAD: f32 = 64.0;
/// The mean number of playouts that a rollout spends on each card.
pub(super) const COST_OF_A_CARD: f32 = 2.8;
/// A rollout's length is a multiple of this, so that both sides draw equally many cards.
const HORIZON_STEP: usize = 2;
const FEWEST_DEALS: f32 = 3.0;
/// Longer rollouts are used once the budget pays for this share of the deals that would weigh as
/// much as the prior.
const LEAST_DEAL_SHARE: f32 = 0.6;
/// The noise of a rollout grows with the cards left, up to this many.
const NOISE_PLATEAU: usize = 60;
/// The network also evaluates the last position of a rollout, and repeats part of its error there.
/// So the difference between rollouts and prior is enlarged by this share.
pub(super) const HIDDEN_ERROR: f32 = 0.4;

pub(super) struct Plan<'a> {
    setup: &'a Setup,
    position: &'a Position,
    cards_left: usize,
    /// How many cards a rollout draws.
    pub(super) horizon: usize,
    /// The variance of the network's error that rollouts of this length can still reveal, in the
    /// units of [`visible_error`].
    variance: f32,
}

impl<'a> Plan<'a> {
    pub(super) fn new(setup: &'a Setup, position: &'a Position) -> Self {
        let cards_left = position.cards_left(setup);
        Self {
            setup,
            position,
            cards_left,
            horizon: HORIZON_STEP,
            variance: visible_error(HORIZON_STEP),
        }
    }

    /// How many of the threads this many playouts can keep busy.
    pub(super) fn threads(&self, playouts: u64, threads: usize) -> usize {
        let busy = playouts as f32 / (ROLLOUTS_FOR_A_THREAD * self.cost(HORIZON_STEP));
        threads.min(busy as usize).max(1)
    }

    /// How many steps of the shortlist can be compared with this many playouts.
    pub(super) fn candidates(&self, playouts: u64, threads: usize) -> usize {
        let first_deals = self.prior_weight(HORIZON_STEP).max(FEWEST_DEALS).max(threads as f32);
        let is_affordable = |&candidates: &usize| {
            let deals =
                if candidates > 2 { first_deals * rounds_for(candidates) as f32 } else { 1.0 };
            // Each candidate is evaluated once more, for the policy that its rollouts start with.
            candidates as f32 * (1.0 + deals * self.cost(HORIZON_STEP)) <= playouts as f32
        };
        (1..=MOST_CANDIDATES).rev().find(is_affordable).unwrap_or(0)
    }

    /// Makes rollouts as long as a round can afford with this many playouts for each candidate.
    pub(super) fn lengthen(&mut self, playouts: u64, threads: usize) {
        while self.horizon < self.cards_left {
            let longer = self.horizon + HORIZON_STEP;
            let deals = (LEAST_DEAL_SHARE * self.prior_weight(longer))
                .max(FEWEST_DEALS)
                .max(threads as f32);
            if deals * self.cost(longer) > playouts as f32 {
                break;
            }
            self.variance += visible_error(longer) - visible_error(self.horizon);
            self.horizon = longer;
        }
    }

    /// The Kalman gain for a round of this many deals: how far, from 0 to 1, a candidate's value
    /// should move towards the round's estimate.
    pub(super) fn kalman_gain(&mut self, deals: u64) -> f32 {
        let (information, noise) = (
            self.variance * deals as f32,
            self.prior_weight(self.horizon) * visible_error(self.horizon),
        );
        let gain = information / (information + noise);
        self.variance *= 1.0 - gain;
        gain
    }

    /// A step's value as estimated from its rollouts' mean lead and the network's `prior`.
    pub(super) fn estimate(&self, prior: f32, mean: f32) -> f32 {
        prior + (mean - prior) * (1.0 + HIDDEN_ERROR * (1.0 - self.go_weight(self.horizon)))
    }

    /// How many rollouts of this length carry as much information as the network's prior.
    pub(super) fn prior_weight(&self, horizon: usize) -> f32 {
        let cards = (horizon.min(self.cards_left) + 3) as f32;
        let noise_of_cards =
            3.5 * cards * self.cards_left.min(NOISE_PLATEAU) as f32 / NOISE_PLATEAU as f32;
        // Spending a held card changes the order in which the sides draw, so sharing a deal cancels
        // less of the noise.
        let is_unpaired = self.position.phase() == Phase::HeldCards;
        (1.0 + noise_of_cards) * if is_unpaired { 2.0 } else { 1.0 }
    }

    fn cost(&self, horizon: usize) -> f32 {
        let has_go = self.go_weight(horizon) > 0.0;
        let go = if has_go { 1 + go_cost(self.setup, self.position) } else { 0 };
        COST_OF_A_CARD * horizon.min(self.cards_left) as f32 + go as f32
    }

    fn go_weight(&self, horizon: usize) -> f32 {
        go_weight(self.setup, self.position, self.cards_left.saturating_sub(horizon))
    }
}

/// The variance of the network's error that rollouts of this many cards reveal, up to a constant
/// factor.
pub(super) fn visible_error(horizon: usize) -> f32 {
    (horizon + 2) as f32
}

/// How many rounds of halving leave one step.
pub(super) fn rounds_for(candidates: usize) -> u32 {
    candidates.next_power_of_two().ilog2().max(1)
}
