//! A rollout: the cards of one deal are drawn, and each is played as the network rates best.

use super::deal::Deal;
use super::meter::Purse;
use super::worker::Worker;
use crate::dango::chooser::Chooser;
use crate::dango::ending::Urgency;
use crate::dango::moves::Request;
use crate::dango::net::Outlook;
use crate::dango::position::{Phase, Position, Step, sign};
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
const GO_MATTERS: usize = 16;
const GO_RULES: usize = 3;
/// Go playouts get less weight if more than this share of the board is empty, since they are then
/// mostly noise.
const CROWDED: f32 = 0.45;

/// A position with no card waiting to be played, and the network's evaluation of it.
pub(super) struct Judged {
    pub(super) position: Position,
    /// Black's lead, before komi.
    pub(super) lead: f32,
    pub(super) outlooks: Vec<Outlook>,
}

impl Judged {
    pub(super) fn new(worker: &mut Worker, position: Position) -> Self {
        let lead = worker.judge(&position);
        Self { position, lead, outlooks: worker.judge.outlooks(worker.setup).to_vec() }
    }
}

/// How many playouts of the budget the Go playouts from this position cost. They are shorter on a
/// fuller board.
pub(super) fn go_cost(setup: &Setup, position: &Position) -> u64 {
    (GO_PLAYOUTS as f32 * room(setup, position)).ceil() as u64
}

/// The weight of Go playouts on this board, from 0 to 1. The more cards are left, the less of their
/// result will still hold at the end.
pub(super) fn go_weight(setup: &Setup, position: &Position, cards_left: usize) -> f32 {
    let nearness = GO_MATTERS.saturating_sub(cards_left) as f32 / (GO_MATTERS - GO_RULES) as f32;
    nearness.min(1.0) * (CROWDED / room(setup, position)).powi(2).min(1.0)
}

fn room(setup: &Setup, position: &Position) -> f32 {
    position.table.board.empty_points().len() as f32 / setup.area() as f32
}

/// Rolls out `horizon` cards and returns Black's lead before komi, or `None` if the budget runs out
/// first. It doesn't allocate.
pub(super) fn run(
    worker: &mut Worker,
    start: &Judged,
    urgency: &mut Urgency,
    deal: Deal,
    horizon: usize,
    purse: &Purse,
) -> Option<f32> {
    worker.rng = deal.whims.clone();
    worker.outlooks.copy_from_slice(&start.outlooks);
    let (position, lead) = (start.position, start.lead);
    let mut rollout = Rollout { worker, purse, deal, position, lead, invites_block: true };
    while rollout.goes_on(horizon) {
        if rollout.position.phase() == Phase::Options {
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
    purse: &'a Purse,
    deal: Deal,
    position: Position,
    lead: f32,
    /// Whether the last turn may have hurt enough to be blocked.
    invites_block: bool,
}

impl Rollout<'_, '_> {
    fn goes_on(&self, horizon: usize) -> bool {
        let Position { hands, free_moves, .. } = &self.position;
        let has_piles = hands.black.pile_size > 0 || hands.white.pile_size > 0;
        match self.position.phase() {
            Phase::Settled => false,
            _ if has_piles => self.deal.cards_drawn() < horizon,
            phase => phase == Phase::Options || *free_moves > 0,
        }
    }

    fn is_at_last_cards(&self) -> bool {
        self.position.hands[self.position.turn].pile_size <= LAST_CARDS
    }

    fn weigh_held_cards(&mut self) -> Option<()> {
        let (setup, before) = (self.worker.setup, self.position);
        let may_block = self.invites_block || self.is_at_last_cards();
        let options = before.held_options().filter(|step| may_block || *step == Step::Free);
        let (chooser, mut best) = (Chooser::new(setup, &before), None);
        for step in options {
            let rating = chooser.rate(&step, self.judge(&before.after(setup, &step))?);
            if best.is_none_or(|(top, _)| rating > top) {
                best = Some((rating, step));
            }
        }
        self.invites_block = false;
        match best {
            // The position after the held card is evaluated again, to get its policy.
            Some((rating, step)) if rating + CLOSE_CALL > sign(before.turn) * self.lead => {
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
        let Worker { proposer, outlooks, rng, .. } = &mut *self.worker;
        let request = Request::new(setup, &self.position, outlooks);
        let width = if request.chore.pieces > 1 || is_at_last_cards { WIDER } else { WIDTH };
        let moves = proposer.propose(&request, width, rng);
        // One more for the pass.
        let mut steps = [Step::Play(Stones::default()); WIDER + 1];
        steps.iter_mut().zip(moves).for_each(|(step, &stones)| *step = Step::Play(stones));
        let count = moves.len().min(steps.len());
        self.take_best(&steps[..count])
    }

    fn take_best(&mut self, steps: &[Step]) -> Option<()> {
        let (setup, before, lead_before) = (self.worker.setup, self.position, self.lead);
        let (chooser, mut top) = (Chooser::new(setup, &before), None);
        for step in steps {
            let after = before.after(setup, step);
            let lead = self.judge(&after)?;
            if top.is_none_or(|top| chooser.rate(step, lead) > top) {
                (top, self.position, self.lead) = (Some(chooser.rate(step, lead)), after, lead);
                self.worker.outlooks.copy_from_slice(self.worker.judge.outlooks(setup));
            }
        }
        self.invites_block = before.free_moves > 0
            || self.position.table.prisoners != before.table.prisoners
            || sign(before.turn) * (self.lead - lead_before) > SETBACK;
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
            Phase::Settled => self.lead,
            _ => self.judge(&position.without_cards(setup))?,
        };
        self.purse.pay(go_cost(setup, &position).max(1))?;
        let by_playouts = self.worker.play_out_ending(&position, GO_PLAYOUTS, urgency);
        Some(self.lead + weight * (by_playouts - by_network))
    }

    fn judge(&mut self, position: &Position) -> Option<f32> {
        self.purse.pay(1)?;
        Some(self.worker.judge(position))
    }
}
