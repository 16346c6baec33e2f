//! The first stage of a search: many steps from the root, each evaluated by the network alone.

use super::{Meter, Worker};
use crate::dango::moves::Request;
use crate::dango::net::PointOutputs;
use crate::dango::position::{Phase, Position, Step};
use crate::dango::rater::StepRater;
use crate::dango::stones::Stones;

/// The share of the budget that this stage may take.
const SHARE: f64 = 0.15;
/// This stage may always take this many playouts, even if they are more than its share.
const LEAST: u64 = 40;
/// How many moves are taken straight from the ranking of pieces.
const PROPOSALS: usize = 160;
const PROPOSED_COMBINATIONS: usize = 40;
/// How many times one of the best combinations has a piece taken out and others tried in its place.
const REVISIONS: usize = 120;
const TRIES_FOR_A_PIECE: usize = 5;

/// A step from the root, with Black's lead after it, before komi.
#[derive(Clone, Copy, Debug)]
pub(in crate::dango) struct RatedStep {
    pub(in crate::dango) step: Step,
    /// The lead by the network alone, before any rollout.
    pub(in crate::dango) prior: f32,
    pub(in crate::dango) value: f32,
    pub(in crate::dango) rollouts: u64,
}

pub(super) struct Shortlist<'a, 'b> {
    worker: &'a mut Worker<'b>,
    position: &'a Position,
    meter: &'a mut Meter,
    rater: StepRater,
    /// Best first.
    ranking: Vec<RatedStep>,
}

impl<'a, 'b> Shortlist<'a, 'b> {
    /// At least one legal step, best first. Before a draw there is only [`Step::Keep`].
    pub(super) fn make(
        worker: &'a mut Worker<'b>,
        position: &'a Position,
        meter: &'a mut Meter,
    ) -> Vec<RatedStep> {
        let rater = StepRater::new(worker.setup, position);
        let mut list = Self { worker, position, meter, rater, ranking: Vec::new() };
        if position.phase() == Phase::Play {
            list.add_moves();
        } else {
            [Step::Keep].into_iter().chain(position.held_options()).for_each(|step| list.add(step));
        }
        list.ranking
    }

    fn add_moves(&mut self) {
        let setup = self.worker.setup;
        self.worker.evaluate(&self.position.undrawn());
        let outputs = self.worker.evaluator.outputs(setup).to_vec();
        let request = Request::new(setup, self.position, &outputs);
        let is_combination = request.task.pieces > 1;
        let wanted = if is_combination { PROPOSED_COMBINATIONS } else { PROPOSALS };
        let moves = self.worker.proposer.propose(&request, wanted, &mut self.worker.rng).to_vec();
        for stones in moves {
            if self.ranking.is_empty() || !self.is_spent() {
                self.add(Step::Play(stones));
            }
        }
        for _ in 0..if is_combination { REVISIONS } else { 0 } {
            if !self.is_spent() {
                self.revise(&request, &outputs);
            }
        }
    }

    /// Replaces one piece of a good move. The gains of pieces don't simply add up, so the network
    /// is asked again with the other pieces on the board.
    fn revise(&mut self, request: &Request, outputs: &[PointOutputs]) {
        let (setup, size, rng) = (self.worker.setup, request.task.piece_size, &mut self.worker.rng);
        let among = 1 + rng.below(self.ranking.len().min(12));
        let Step::Play(stones) = self.ranking[rng.below(among)].step else { return };
        let dropped = rng.below(stones.len() / size);
        let others = stones.chunks(size).enumerate().filter(|&(piece, _)| piece != dropped);
        let kept: Stones = others.flat_map(|(_, piece)| piece).copied().collect();

        let mut revised = outputs.to_vec();
        if let Some(halfway) = self.position.halfway(&request.change(&kept)) {
            self.worker.evaluate(&halfway);
            self.meter.playouts += 1;
            for (revised, fresh) in revised.iter_mut().zip(self.worker.evaluator.outputs(setup)) {
                revised[request.head as usize] = fresh[request.head as usize];
            }
        }
        let request = Request::new(setup, self.position, &revised);
        for stones in self.worker.proposer.complete(&request, &kept, TRIES_FOR_A_PIECE).to_vec() {
            let is_known =
                |known: &RatedStep| matches!(known.step, Step::Play(s) if s.same_as(&stones));
            if !self.ranking.iter().any(is_known) && !self.is_spent() {
                self.add(Step::Play(stones));
            }
        }
    }

    fn is_spent(&self) -> bool {
        self.meter.has_spent(if self.meter.playouts < LEAST { 1.0 } else { SHARE })
    }

    fn add(&mut self, step: Step) {
        let prior = self.worker.evaluate(&self.position.after(self.worker.setup, &step));
        self.meter.playouts += 1;
        let rating = self.rater.rate(&step, prior);
        let rank = self.ranking.partition_point(|f| self.rater.rate(&f.step, f.value) >= rating);
        self.ranking.insert(rank, RatedStep { step, prior, value: prior, rollouts: 0 });
    }
}
