//! The first stage of a search: many steps from the root, each evaluated by the network alone.

use super::{Finding, Meter, Worker};
use crate::dango::chooser::Chooser;
use crate::dango::moves::Request;
use crate::dango::net::Outlook;
use crate::dango::position::{Phase, Position, Step};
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

pub(super) struct Shortlist<'a, 'b> {
    worker: &'a mut Worker<'b>,
    position: &'a Position,
    meter: &'a mut Meter,
    chooser: Chooser,
    /// Best first.
    findings: Vec<Finding>,
}

impl<'a, 'b> Shortlist<'a, 'b> {
    /// At least one legal step, best first. Before a draw there is only [`Step::Keep`].
    pub(super) fn make(
        worker: &'a mut Worker<'b>,
        position: &'a Position,
        meter: &'a mut Meter,
    ) -> Vec<Finding> {
        let chooser = Chooser::new(worker.setup, position);
        let mut list = Self { worker, position, meter, chooser, findings: Vec::new() };
        if position.phase() == Phase::Points {
            list.add_moves();
        } else {
            [Step::Keep].into_iter().chain(position.held_options()).for_each(|step| list.add(step));
        }
        list.findings
    }

    fn add_moves(&mut self) {
        let setup = self.worker.setup;
        self.worker.judge(&self.position.undrawn());
        let outlooks = self.worker.judge.outlooks(setup).to_vec();
        let request = Request::new(setup, self.position, &outlooks);
        let is_combination = request.chore.pieces > 1;
        let wanted = if is_combination { PROPOSED_COMBINATIONS } else { PROPOSALS };
        let moves = self.worker.proposer.propose(&request, wanted, &mut self.worker.rng).to_vec();
        for stones in moves {
            if self.findings.is_empty() || !self.is_spent() {
                self.add(Step::Play(stones));
            }
        }
        for _ in 0..if is_combination { REVISIONS } else { 0 } {
            if !self.is_spent() {
                self.revise(&request, &outlooks);
            }
        }
    }

    /// Replaces one piece of a good move. The gains of pieces don't simply add up, so the network
    /// is asked again with the other pieces on the board.
    fn revise(&mut self, request: &Request, outlooks: &[Outlook]) {
        let (setup, size, rng) =
            (self.worker.setup, request.chore.piece_size, &mut self.worker.rng);
        let among = 1 + rng.below(self.findings.len().min(12));
        let Step::Play(stones) = self.findings[rng.below(among)].step else { return };
        let dropped = rng.below(stones.len() / size);
        let others = stones.chunks(size).enumerate().filter(|&(piece, _)| piece != dropped);
        let kept: Stones = others.flat_map(|(_, piece)| piece).copied().collect();

        let mut revised = outlooks.to_vec();
        if let Some(halfway) = self.position.halfway(&request.change(&kept)) {
            self.worker.judge(&halfway);
            self.meter.playouts += 1;
            for (revised, fresh) in revised.iter_mut().zip(self.worker.judge.outlooks(setup)) {
                revised[request.head as usize] = fresh[request.head as usize];
            }
        }
        let request = Request::new(setup, self.position, &revised);
        for stones in self.worker.proposer.complete(&request, &kept, TRIES_FOR_A_PIECE).to_vec() {
            let is_known =
                |known: &Finding| matches!(known.step, Step::Play(s) if s.same_as(&stones));
            if !self.findings.iter().any(is_known) && !self.is_spent() {
                self.add(Step::Play(stones));
            }
        }
    }

    fn is_spent(&self) -> bool {
        self.meter.has_spent(if self.meter.playouts < LEAST { 1.0 } else { SHARE })
    }

    fn add(&mut self, step: Step) {
        let guess = self.worker.judge(&self.position.after(self.worker.setup, &step));
        self.meter.playouts += 1;
        let rating = self.chooser.rate(&step, guess);
        let rank = self.findings.partition_point(|f| self.chooser.rate(&f.step, f.value) >= rating);
        self.findings.insert(rank, Finding { step, guess, value: guess, rollouts: 0 });
    }
}
