//! The buffers and random numbers of one thread of a search.

use crate::dango::ending::{Ending, Urgency};
use crate::dango::moves::Proposer;
use crate::dango::net::{Judge, Outlook, Weights};
use crate::dango::position::Position;
use crate::dango::setup::Setup;
use crate::rng::Rng;

pub(in crate::dango) struct Worker<'a> {
    pub(in crate::dango) setup: &'a Setup,
    pub(in crate::dango) judge: Judge,
    pub(in crate::dango) proposer: Proposer,
    pub(in crate::dango) rng: Rng,
    /// The network's outputs for the position that the current rollout has reached.
    pub(super) outlooks: Vec<Outlook>,
    weights: &'static Weights,
    ending: Ending,
    owners: Vec<f32>,
}

impl<'a> Worker<'a> {
    pub(in crate::dango) fn new(setup: &'a Setup, rng: Rng) -> Self {
        Self {
            setup,
            judge: Judge::new(setup),
            proposer: Proposer::new(setup),
            rng,
            outlooks: vec![Outlook::default(); setup.area()],
            weights: Weights::built_in(),
            ending: Ending::new(setup),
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
    pub(in crate::dango) fn judge(&mut self, position: &Position) -> f32 {
        self.judge.judge(self.setup, self.weights, position)
    }

    /// Black's mean lead before komi, in playouts of plain Go.
    pub(super) fn play_out_ending(
        &mut self,
        position: &Position,
        playouts: usize,
        urgency: &mut Urgency,
    ) -> f32 {
        self.ending.foresee(
            self.setup,
            position,
            playouts,
            urgency,
            &mut self.rng,
            &mut self.owners,
        );
        self.owners.iter().sum::<f32>() - position.table.spent_lead()
    }
}
