//! How the player to move compares steps.

use crate::dango::position::{Position, Step, reluctance, sign};
use crate::dango::setup::Setup;

#[derive(Clone, Copy)]
pub(super) struct Chooser {
    sign: f32,
    reluctance: f32,
}

impl Chooser {
    pub(super) fn new(setup: &Setup, position: &Position) -> Self {
        Self { sign: sign(position.turn), reluctance: reluctance(setup, position) }
    }

    /// The higher the better, for a step after which Black leads by `lead`.
    pub(super) fn rate(self, step: &Step, lead: f32) -> f32 {
        self.sign * lead + if matches!(step, Step::Keep) { self.reluctance } else { 0.0 }
    }
}
