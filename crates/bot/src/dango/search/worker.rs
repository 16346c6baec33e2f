//! What one thread of a search works with.

use crate::dango::ending::Ending;
use crate::dango::moves::Proposer;
use crate::dango::net::{Judge, Weights};
use crate::dango::position::Position;
use crate::dango::setup::{KindId, Setup};
use crate::rng::Rng;

pub(in crate::dango) struct Worker<'a> {
    pub(in crate::dango) setup: &'a Setup,
    pub(in crate::dango) judge: Judge,
    pub(in crate::dango) proposer: Proposer,
    pub(in crate::dango) rng: Rng,
    /// The kinds, shuffled. All trees try them in this order, so all moves meet the same luck.
    pub(super) order_of_draws: Vec<KindId>,
    weights: &'static Weights,
    ending: Ending,
    owners: Vec<f32>,
}

impl<'a> Worker<'a> {
    pub(in crate::dango) fn new(setup: &'a Setup, mut rng: Rng) -> Self {
        let mut order_of_draws: Vec<_> = (0..setup.kinds.len() as KindId).collect();
        for last in 1..order_of_draws.len() {
            order_of_draws.swap(last, rng.below(last + 1));
        }
        Self {
            setup,
            judge: Judge::new(setup),
            proposer: Proposer::new(setup),
            rng,
            order_of_draws,
            weights: Weights::built_in(),
            ending: Ending::new(setup),
            owners: vec![0.0; setup.area()],
        }
    }

    /// A worker for another thread of the same search.
    pub(super) fn fork(&mut self) -> Self {
        Self {
            order_of_draws: self.order_of_draws.clone(),
            ..Self::new(self.setup, self.rng.fork())
        }
    }

    /// Black's lead before komi, by the network.
    pub(in crate::dango) fn judge(&mut self, position: &Position) -> f32 {
        self.judge.judge(self.setup, self.weights, position)
    }

    /// Black's mean lead before komi, in playouts of plain Go.
    pub(super) fn play_out_ending(&mut self, position: &Position, playouts: usize) -> f32 {
        self.ending.foresee(self.setup, position, playouts, &mut self.rng, &mut self.owners);
        self.owners.iter().sum::<f32>() - position.table.spent_lead()
    }
}
