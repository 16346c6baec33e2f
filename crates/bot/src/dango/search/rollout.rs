//! A rollout: the cards of one deal are drawn, and each is played as the network rates best.

use super::deal::Deal;
use super::meter::SharedBudget;
use super::worker::Worker;
use crate::dango::go_playouts::Urgency;
use crate::dango::moves::Request;
use crate::dango::net::PointOutputs;
use crate::dango::position::{Phase, Position, Step};
use crate::dango::rater::StepRater;
use crate::dango::setup::Setup;
use crate::dango::stones::Stones;

/// How many moves are evaluated for each card.
const WIDTH: usize = 2;
/// The same for moves of several pieces and for the last few cards, where the policy is less
/// reliable.
const WIDER: usize = 3;
const LAST_CARDS: u8 = 2;
/// A rollout considers a block after a capture, or after a move that cost this many points.
const SETBACK: f32 = 3.0;
/// Keeping a held card is evaluated only if spending it comes within this many points of the
/// current lead.
const CLOSE_CALL: f32 = 0.5;
const GO_PLAYOUTS: usize = 12;
/// Go playouts get some weight when fewer cards are left than the first number, and full weight
/// from the second.
const GO_WEIGHT_FROM: usize = 16;
const GO_FULL_WEIGHT_FROM: usize = 3;
/// Go playouts get less weight if more than this share of the board is empty, since they are then
/// mostly noise.
const CROWDED: f32 = 0.45;

/// A position with no card waiting to be played, and the network's evaluation of it.
pub(super) struct Evaluated {
    pub(super) position: Position,
    /// Black's lead, before komi.
    pub(super) lead: f32,
    pub(super) outputs: Vec<PointOutputs>,
}

impl Evaluated {
    pub(super) fn new(worker: &mut Worker, position: Position) -> Self {
        let lead = worker.evaluate(&position);
        Self { position, lead, outputs: worker.evaluator.outputs(worker.setup).to_vec() }
    }
}

/// How many playouts of the budget the Go playouts from this position cost. They are shorter on a
/// fuller board.
pub(super) fn go_cost(setup: &Setup, position: &Position) -> u64 {
    (GO_PLAYOUTS as f32 * empty_share(setup, position)).ceil() as u64
}

/// The weight of Go playouts on this board, from 0 to 1. The more cards are left, the less of their
/// result will still hold at the end.
pub(super) fn go_weight(setup: &Setup, position: &Position, cards_left: usize) -> f32 {
    let nearness = GO_WEIGHT_FROM.saturating_sub(cards_left) as f32
        / (GO_WEIGHT_FROM - GO_FULL_WEIGHT_FROM) as f32;
    nearness.min(1.0) * (CROWDED / empty_share(setup, position)).powi(2).min(1.0)
}

fn empty_share(setup: &Setup, position: &Position) -> f32 {
    position.board_state.board.empty_points().len() as f32 / setup.area() as f32
}

/// Rolls out `horizon` cards and returns Black's lead before komi, or `None` if the budget runs out
/// first. It doesn't allocate.
pub(super) fn run(
    worker: &mut Worker,
    start: &Evaluated,
    urgency: &mut Urgency,
    deal: Deal,
    horizon: usize,
    shared_budget: &SharedBudget,
) -> Option<f32> {
    worker.rng = deal.move_rng.clone();
    worker.outputs.copy_from_slice(&start.outputs);
    let (position, lead) = (start.position, start.lead);
    let mut rollout =
        Rollout { worker, shared_budget, deal, position, lead, may_be_worth_blocking: true };
    while rollout.goes_on(horizon) {
        if rollout.position.phase() == Phase::HeldCards {
            rollout.weigh_held_cards()?;
        } else {
            rollout.make_move()?;
        }
    }
    rollout.corrected_lead(urgency)
}

struct Rollout<'a, 'b> {
    /// Its `outputs` are the network's for `position`.
    worker: &'a mut Worker<'b>,
    shared_budget: &'a SharedBudget,
    deal: Deal,
    position: Position,
    lead: f32,
    /// Whether the last turn may have hurt enough to be blocked.
    may_be_worth_blocking: bool,
}

impl Rollout<'_, '_> {
    fn goes_on(&self, horizon: usize) -> bool {
        let Position { hands, free_moves, .. } = &self.position;
        let has_piles = hands.black.pile_size > 0 || hands.white.pile_size > 0;
        match self.position.phase() {
            Phase::Finished => false,
            _ if has_piles => self.deal.cards_drawn() < horizon,
            phase => phase == Phase::HeldCards || *free_moves > 0,
        }
    }

    fn is_at_last_cards(&self) -> bool {
        self.position.hands[self.position.turn].pile_size <= LAST_CARDS
    }

    fn weigh_held_cards(&mut self) -> Option<()> {
        let (setup, before) = (self.worker.setup, self.position);
        let may_block = self.may_be_worth_blocking || self.is_at_last_cards();
        let options = before.held_options().filter(|step| may_block || *step == Step::Free);
        let (rater, mut best) = (StepRater::new(setup, &before), None);
        for step in options {
            let rating = rater.rate(&step, self.evaluate(&before.after(setup, &step))?);
            if best.is_none_or(|(top, _)| rating > top) {
                best = Some((rating, step));
            }
        }
        self.may_be_worth_blocking = false;
        match best {
            // The position after the held card is evaluated again, to get its policy.
            Some((rating, step)) if rating + CLOSE_CALL > before.turn.sign() * self.lead => {
                self.take_best(&[Step::Keep, step])
            }
            _ => {
                self.position.take(setup, &Step::Keep);
                Some(())
            }
        }
    }

    fn make_move(&mut self) -> Option<()> {
        let (setup, mover) = (self.worker.setup, self.position.turn);
        if let Some(kind) = self.deal.draw(setup, mover, &self.position.hands[mover]) {
            let drawn = self.position.after(setup, &Step::Draw(kind));
            if drawn.drawn.is_none() {
                return self.take_best(&[Step::Draw(kind)]);
            }
            self.position = drawn;
        }
        let is_at_last_cards = self.is_at_last_cards();
        let Worker { proposer, outputs, rng, .. } = &mut *self.worker;
        let request = Request::new(setup, &self.position, outputs);
        let width = if request.task.pieces > 1 || is_at_last_cards { WIDER } else { WIDTH };
        let moves = proposer.propose(&request, width, rng);
        // One more for the pass.
        let mut steps = [Step::Play(Stones::default()); WIDER + 1];
        steps.iter_mut().zip(moves).for_each(|(step, &stones)| *step = Step::Play(stones));
        let count = moves.len().min(steps.len());
        self.take_best(&steps[..count])
    }

    fn take_best(&mut self, steps: &[Step]) -> Option<()> {
        let (setup, before, lead_before) = (self.worker.setup, self.position, self.lead);
        let (rater, mut top) = (StepRater::new(setup, &before), None);
        for step in steps {
            let after = before.after(setup, step);
            let lead = self.evaluate(&after)?;
            if top.is_none_or(|top| rater.rate(step, lead) > top) {
                (top, self.position, self.lead) = (Some(rater.rate(step, lead)), after, lead);
                self.worker.outputs.copy_from_slice(self.worker.evaluator.outputs(setup));
            }
        }
        self.may_be_worth_blocking = before.free_moves > 0
            || self.position.board_state.prisoners != before.board_state.prisoners
            || before.turn.sign() * (self.lead - lead_before) > SETBACK;
        Some(())
    }

    /// Go playouts judge life and death better than the network, but know nothing of cards. So both
    /// evaluate the board as if no card were left, and their difference corrects the network's
    /// lead.
    fn corrected_lead(&mut self, urgency: &mut Urgency) -> Option<f32> {
        let (setup, position) = (self.worker.setup, self.position);
        let weight = go_weight(setup, &position, position.cards_left(setup));
        if weight == 0.0 {
            return Some(self.lead);
        }
        let by_network = match position.phase() {
            Phase::Finished => self.lead,
            _ => self.evaluate(&position.without_cards(setup))?,
        };
        self.shared_budget.spend(go_cost(setup, &position).max(1))?;
        let by_playouts = self.worker.play_out_ending(&position, GO_PLAYOUTS, urgency);
        Some(self.lead + weight * (by_playouts - by_network))
    }

    fn evaluate(&mut self, position: &Position) -> Option<f32> {
        self.shared_budget.spend(1)?;
        Some(self.worker.evaluate(position))
    }
}
