//! How a search spends its budget, and how far it believes its rollouts.
//!
//! A longer rollout shows more of the network's error, and more luck as well. So the first round
//! rolls many rivals out a short way, and the last round two of them a long way.

use super::rollout::{go_cost, go_weight};
use crate::dango::position::{Phase, Position};
use crate::dango::setup::Setup;

/// The most steps that get rollouts.
const MOST_RIVALS: usize = 32;
/// With fewer than this for each, threads would begin more deals than the budget can finish.
const ROLLOUTS_FOR_A_THREAD: f32 = 64.0;
/// The playouts that a rollout spends on a card, on average.
const COST_OF_A_CARD: f32 = 2.8;
/// Horizons are multiples of this, so that both sides draw as many cards.
const SHORTEST: usize = 2;
const FEWEST_DEALS: f32 = 3.0;
/// A horizon is worth trying with this share of the deals that would halve the doubt.
const ENOUGH: f32 = 0.6;
/// Further from the end than this many cards, one position is as calm as another.
const CALM: usize = 60;
/// The network judges the last position of a rollout too, which hides a part of its error.
const HIDDEN: f32 = 0.4;

pub(super) struct Plan<'a> {
    setup: &'a Setup,
    position: &'a Position,
    cards_left: usize,
    /// How many cards a rollout draws.
    pub(super) horizon: usize,
    /// The variance of the error that rollouts so long could still show, in the units of `signal`.
    doubt: f32,
}

impl<'a> Plan<'a> {
    pub(super) fn new(setup: &'a Setup, position: &'a Position) -> Self {
        let cards_left = position.cards_left(setup);
        Self { setup, position, cards_left, horizon: SHORTEST, doubt: signal(SHORTEST) }
    }

    /// How many of the threads so many playouts keep busy.
    pub(super) fn threads(&self, playouts: u64, threads: usize) -> usize {
        let busy = playouts as f32 / (ROLLOUTS_FOR_A_THREAD * self.cost(SHORTEST));
        threads.min(busy as usize).max(1)
    }

    /// How many steps of the shortlist so many playouts can tell apart.
    pub(super) fn rivals(&self, playouts: u64, threads: usize) -> usize {
        let first_deals = self.trust(SHORTEST).max(FEWEST_DEALS).max(threads as f32);
        let is_affordable = |&rivals: &usize| {
            let deals = if rivals > 2 { first_deals * rounds_for(rivals) as f32 } else { 1.0 };
            // Each rival is judged once more, for its outlooks.
            rivals as f32 * (1.0 + deals * self.cost(SHORTEST)) <= playouts as f32
        };
        (1..=MOST_RIVALS).rev().find(is_affordable).unwrap_or(0)
    }

    /// Looks as far ahead as a round with so many playouts for each rival allows.
    pub(super) fn lengthen(&mut self, playouts: u64, threads: usize) {
        while self.horizon < self.cards_left {
            let longer = self.horizon + SHORTEST;
            let deals = (ENOUGH * self.trust(longer)).max(FEWEST_DEALS).max(threads as f32);
            if deals * self.cost(longer) > playouts as f32 {
                break;
            }
            self.doubt += signal(longer) - signal(self.horizon);
            self.horizon = longer;
        }
    }

    /// The share of the way that a value should move towards what these deals say: a Kalman gain.
    pub(super) fn believe(&mut self, deals: u64) -> f32 {
        let (news, luck) =
            (self.doubt * deals as f32, self.trust(self.horizon) * signal(self.horizon));
        let belief = news / (news + luck);
        self.doubt *= 1.0 - belief;
        belief
    }

    /// What rollouts with this mean lead say of a step for which the network guessed `guess`.
    pub(super) fn verdict(&self, guess: f32, mean: f32) -> f32 {
        guess + (mean - guess) * (1.0 + HIDDEN * (1.0 - self.go_weight(self.horizon)))
    }

    /// The number of rollouts that say as much as the network's guess.
    fn trust(&self, horizon: usize) -> f32 {
        let cards = (horizon.min(self.cards_left) + 3) as f32;
        let luck_of_cards = 3.5 * cards * self.cards_left.min(CALM) as f32 / CALM as f32;
        // After a held card the sides draw in another order, so less of the luck cancels out.
        let is_unpaired = self.position.phase() == Phase::Options;
        (1.0 + luck_of_cards) * if is_unpaired { 2.0 } else { 1.0 }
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

/// The variance of the error that rollouts of so many cards show, up to a factor.
fn signal(horizon: usize) -> f32 {
    (horizon + 2) as f32
}

/// How many rounds of halving leave one step.
pub(super) fn rounds_for(rivals: usize) -> u32 {
    rivals.next_power_of_two().ilog2().max(1)
}
