//! How the player to move compares steps.

use super::position::{Position, Step, sign};
use super::setup::Setup;

/// In points for each card left.
const RELUCTANCE: f32 = 0.1;

#[derive(Clone, Copy)]
pub(super) struct Chooser {
    sign: f32,
    /// How many points better spending a held card must look than keeping it. Every turn offers a
    /// new chance for a misjudgement to waste the card, so the bar falls as the cards run out.
    reluctance: f32,
}

impl Chooser {
    pub(super) fn new(setup: &Setup, position: &Position) -> Self {
        let cards_left = position.hands[position.turn].cards_left(setup).min(30);
        Self { sign: sign(position.turn), reluctance: 0.5 + RELUCTANCE * cards_left as f32 }
    }

    /// The higher the better, for a step after which Black leads by `lead`.
    pub(super) fn rate(self, step: &Step, lead: f32) -> f32 {
        self.sign * lead + if matches!(step, Step::Keep) { self.reluctance } else { 0.0 }
    }
}
