//! The playout policy: it replies to the last move, or plays a good shape elsewhere.

use super::replies::{Reason, visit_replies};
use super::sampler::Sampler;
use super::{Turn, move_limit};
use crate::board::{FastBoard, Side, Vertex};
use crate::knowledge::{Shape, WEIGHTS, Weights};
use crate::rng::Rng;
use crate::tactics::{Ladders, is_wasteful};

// These multiply the learnt odds of replies. Professionals leave a fight when they can see its
// outcome. A playout can't see that, so it must reply more often than they do.
const SHAPE_URGENCY: f32 = 2.5;
const LIBERTY_URGENCY: f32 = 6.0;
const ATARI_URGENCY: f32 = 12.0;
const NAKADE_URGENCY: f32 = 300.0;
/// A move elsewhere is taken at once if its shape has these odds, and in proportion below that.
const GOOD_SHAPE: f32 = 2.0;

/// Where all shapes are poor, the choice is made among this many.
const SHORTLIST: usize = 6;

/// Chooses the moves of playouts. It allocates only when it is made.
pub(crate) struct Policy {
    weights: &'static Weights,
    reason_odds: [f32; Reason::COUNT],
    sampler: Sampler,
    pub(crate) ladders: Ladders,
}

impl Policy {
    pub(crate) fn new(size: usize) -> Self {
        let weights = &*WEIGHTS;
        let reason_odds = std::array::from_fn(|reason| {
            let urgency = match reason {
                _ if reason <= Reason::Shoulder as usize => SHAPE_URGENCY,
                _ if reason <= Reason::Trap as usize => LIBERTY_URGENCY,
                _ if reason == Reason::Nakade as usize => NAKADE_URGENCY,
                _ => ATARI_URGENCY,
            };
            urgency * weights.reason_odds(reason)
        });
        Self { weights, reason_odds, sampler: Sampler::new(), ladders: Ladders::new(size) }
    }

    /// Plays until two passes, and calls `played` with every move, passes included.
    #[inline]
    pub(crate) fn playout(
        &mut self,
        board: &mut FastBoard,
        mut turn: Turn,
        rng: &mut Rng,
        mut played: impl FnMut(Vertex),
    ) {
        let mut passed = false;
        for _ in 0..move_limit(board) {
            let vertex = self.choose(board, turn, rng);
            board.play_or_pass(turn.side, vertex);
            played(vertex);
            if passed && vertex == Vertex::PASS {
                break;
            }
            passed = vertex == Vertex::PASS;
            turn = turn.after(vertex);
        }
    }

    /// A legal move, or a pass when no sensible one is left.
    #[inline]
    pub(crate) fn choose(&mut self, board: &FastBoard, turn: Turn, rng: &mut Rng) -> Vertex {
        self.reply(board, turn, rng).unwrap_or_else(|| self.elsewhere(board, turn.side, rng))
    }

    /// Draws a reply to the last move, or `None` for playing elsewhere, which has odds of 1.
    #[inline]
    fn reply(&mut self, board: &FastBoard, turn: Turn, rng: &mut Rng) -> Option<Vertex> {
        let Self { weights, reason_odds, sampler, ladders } = self;
        let mut choice = sampler.open();
        visit_replies(board, turn, ladders, |vertex, reason| {
            let shape = Shape::at(board, turn.side, vertex);
            choice.add(vertex, shape, weights.reply_odds(shape) * reason_odds[reason as usize]);
        });
        choice.draw(1.0, rng, |vertex, shape| is_acceptable(board, turn.side, vertex, shape))
    }

    /// Walks the empty points from a random place, until the odds of their shapes add up to a
    /// random threshold.
    #[inline]
    fn elsewhere(&mut self, board: &FastBoard, side: Side, rng: &mut Rng) -> Vertex {
        let empties = board.empties();
        let accept = |vertex, shape| is_acceptable(board, side, vertex, shape);
        let (mut slot, mut unseen) = (rng.below(empties.len()), empties.len());
        while unseen > 0 {
            let mut choice = self.sampler.open();
            let wanted = rng.unit() * GOOD_SHAPE;
            while (unseen > 0) & (choice.count() < SHORTLIST) & (choice.total() <= wanted) {
                let vertex = empties[slot];
                slot = if slot + 1 == empties.len() { 0 } else { slot + 1 };
                unseen -= 1;
                let shape = Shape::at(board, side, vertex);
                choice.add(vertex, shape, self.weights.elsewhere_odds(shape));
            }
            let drawn = if choice.total() > wanted { choice.last(accept) } else { None };
            if let Some(vertex) = drawn.or_else(|| choice.draw(0.0, rng, accept)) {
                return vertex;
            }
        }
        Vertex::PASS
    }
}

/// The tests that a 3×3 shape can't answer. Few moves fail them, so they are made only for the move
/// that is drawn.
#[inline(always)]
fn is_acceptable(board: &FastBoard, side: Side, vertex: Vertex, shape: Shape) -> bool {
    vertex != board.ko(side) && !(shape.is_risky() && is_wasteful(board, side, vertex))
}

/// Whether a move fills an eye of its own side, none of whose stones is in atari.
#[inline]
pub(crate) fn fills_safe_eye(board: &FastBoard, side: Side, vertex: Vertex) -> bool {
    board.is_eye(side, vertex) && vertex.neighbours().iter().all(|&near| board.liberties(near) > 1)
}
