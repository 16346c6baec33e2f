//! Rates steps from the point of view of the player to move.

use super::position::{Position, Step};
use super::setup::Setup;

/// The bonus for keeping a held card grows by this many points for each card still to be drawn.
const KEEP_BONUS_PER_CARD: f32 = 0.1;

#[derive(Clone, Copy)]
pub(super) struct StepRater {
    sign: f32,
    /// How many points better spending a held card must look than keeping it. In every turn an
    /// error of the network could waste the card, so the bonus is largest when many turns are left.
    keep_bonus: f32,
}

impl StepRater {
    pub(super) fn new(setup: &Setup, position: &Position) -> Self {
        let cards_left = position.hands[position.turn].cards_left(setup).min(30);
        Self {
            sign: position.turn.sign(),
            keep_bonus: 0.5 + KEEP_BONUS_PER_CARD * cards_left as f32,
        }
    }

    /// Rates a step after which Black leads by `lead`. Higher is better for the player to move.
    pub(super) fn rate(self, step: &Step, lead: f32) -> f32 {
        self.sign * lead + if matches!(step, Step::Keep) { self.keep_bonus } else { 0.0 }
    }
}
