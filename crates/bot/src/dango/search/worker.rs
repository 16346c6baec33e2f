//! The buffers and random numbers of one thread of a search.

use crate::dango::go_playouts::{GoPlayouts, Urgency};
use crate::dango::moves::Proposer;
use crate::dango::net::{Evaluator, PointOutputs, Weights};
use crate::dango::position::Position;
use crate::dango::setup::Setup;
use crate::rng::Rng;

pub(in crate::dango) struct Worker<'a> {
    pub(in crate::dango) setup: &'a Setup,
    pub(in crate::dango) evaluator: Evaluator,
    pub(in crate::dango) proposer: Proposer,
    pub(in crate::dango) rng: Rng,
    /// The network's outputs for the position that the current rollout has reached.
    pub(super) outputs: Vec<PointOutputs>,
    weights: &'static Weights,
    go_playouts: GoPlayouts,
    owners: Vec<f32>,
}

impl<'a> Worker<'a> {
    pub(in crate::dango) fn new(setup: &'a Setup, rng: Rng) -> Self {
        Self {
            setup,
            evaluator: Evaluator::new(setup),
            proposer: Proposer::new(setup),
            rng,
            outputs: vec![PointOutputs::default(); setup.area()],
            weights: Weights::built_in(),
            go_playouts: GoPlayouts::new(setup),
            owners: vec![0.0; setup.area()],
        }
    }

    /// A worker for another thread of the same search.
    pub(super) fn fork(&mut self) -> Self {
        let mut helper = Self::new(self.setup, self.rng.fork());
        helper.proposer.timer = self.proposer.timer.clone();
        helper
    }

    /// Black's lead before komi, by the network.
    pub(in crate::dango) fn evaluate(&mut self, position: &Position) -> f32 {
        self.evaluator.evaluate(self.setup, self.weights, position)
    }

    /// Black's mean lead before komi, in playouts of plain Go.
    pub(super) fn play_out_ending(
        &mut self,
        position: &Position,
        playouts: usize,
        urgency: &mut Urgency,
    ) -> f32 {
        self.go_playouts.estimate_owners(
            self.setup,
            position,
            playouts,
            urgency,
            &mut self.rng,
            &mut self.owners,
        );
        self.owners.iter().sum::<f32>() - position.board_state.spent_lead()
    }
}
