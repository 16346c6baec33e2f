//! The buffers and random numbers of one thread of a search.

use crate::dango::go_playouts::{GoPlayouts, Urgency};
use crate::dango::moves::Proposer;
use crate::dango::net::{Evaluator, PointOutputs, Weights};
use crate::dango::position::Position;
use crate::dango::setup::Setup;
use crate::rng::Rng;

/// The memory that one thread of a search needs. Nothing that one search leaves in it affects the
/// next, so it can be reused for any position with the same [`Setup`].
pub(in crate::dango) struct Buffers {
    evaluator: Evaluator,
    proposer: Proposer,
    outputs: Vec<PointOutputs>,
    urgencies: Vec<Urgency>,
    go_playouts: GoPlayouts,
    owners: Vec<f32>,
}

impl Buffers {
    pub(in crate::dango) fn new(setup: &Setup) -> Self {
        Self {
            evaluator: Evaluator::new(setup),
            proposer: Proposer::new(setup),
            outputs: vec![PointOutputs::default(); setup.area()],
            urgencies: Vec::new(),
            go_playouts: GoPlayouts::new(setup),
            owners: vec![0.0; setup.area()],
        }
    }
}

/// One thread of a search, working in borrowed [`Buffers`].
pub(in crate::dango) struct Worker<'a> {
    pub(in crate::dango) setup: &'a Setup,
    pub(in crate::dango) evaluator: &'a mut Evaluator,
    pub(in crate::dango) proposer: &'a mut Proposer,
    pub(in crate::dango) rng: Rng,
    /// The network's outputs for the position that the current rollout has reached.
    pub(super) outputs: &'a mut [PointOutputs],
    /// One for each candidate of the current round.
    pub(super) urgencies: &'a mut Vec<Urgency>,
    weights: &'static Weights,
    go_playouts: &'a mut GoPlayouts,
    owners: &'a mut [f32],
}

impl<'a> Worker<'a> {
    /// `buffers` must have been made for `setup`.
    pub(in crate::dango) fn new(setup: &'a Setup, buffers: &'a mut Buffers, rng: Rng) -> Self {
        let Buffers { evaluator, proposer, outputs, urgencies, go_playouts, owners } = buffers;
        let weights = Weights::built_in();
        Self { setup, evaluator, proposer, rng, outputs, urgencies, weights, go_playouts, owners }
    }

    /// A worker for another thread of the same search.
    pub(super) fn fork<'b>(&mut self, buffers: &'b mut Buffers) -> Worker<'b>
    where
        'a: 'b,
    {
        let helper = Worker::new(self.setup, buffers, self.rng.fork());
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
            self.owners,
        );
        self.owners.iter().sum::<f32>() - position.board_state.spent_lead()
    }
}
