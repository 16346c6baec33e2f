//! Playouts that know some Go: they answer the last move, or play a good shape elsewhere.

use super::replies::{Reason, visit_replies};
use super::{Turn, move_limit};
use crate::board::{FastBoard, Side, Vertex};
use crate::knowledge::{Shape, WEIGHTS, Weights};
use crate::rng::Rng;
use crate::tactics::{Ladders, is_sensible, is_wasteful};

// Professionals leave a fight when they can see its outcome. A playout can't, so it must answer
// more often than they do: these multiply the learnt odds.
const SHAPE_URGENCY: f32 = 2.5;
const LIBERTY_URGENCY: f32 = 6.0;
const ATARI_URGENCY: f32 = 12.0;
/// A move elsewhere is taken at once if its shape has these odds, and in proportion below that.
const GOOD_SHAPE: f32 = 2.0;

const MOST_REPLIES: usize = 32;

/// Chooses the moves of playouts. It allocates only when it is made.
pub(crate) struct Policy {
    weights: &'static Weights,
    reason_odds: [f32; Reason::COUNT],
    replies: [(Vertex, f32); MOST_REPLIES],
    pub(crate) ladders: Ladders,
}

impl Policy {
    pub(crate) fn new(size: usize) -> Self {
        let weights = &*WEIGHTS;
        let reason_odds = std::array::from_fn(|reason| {
            let urgency = match reason {
                _ if reason <= Reason::Shoulder as usize => SHAPE_URGENCY,
                _ if reason <= Reason::Trap as usize => LIBERTY_URGENCY,
                _ => ATARI_URGENCY,
            };
            urgency * weights.odds(weights.reason(reason))
        });
        let replies = [(Vertex::NONE, 0.0); MOST_REPLIES];
        Self { weights, reason_odds, replies, ladders: Ladders::new(size) }
    }

    /// Plays until two passes, and tells `played` of every move, passes included.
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

    /// Draws an answer to the last move, against odds of 1 for playing elsewhere.
    #[inline]
    fn reply(&mut self, board: &FastBoard, turn: Turn, rng: &mut Rng) -> Option<Vertex> {
        let Self { weights, reason_odds, replies, ladders } = self;
        let (mut count, mut total) = (0, 0.0);
        visit_replies(board, turn, ladders, |vertex, reason| {
            if count < MOST_REPLIES {
                let shape = weights.shape(Shape::at(board, turn.side, vertex));
                let odds = weights.odds(shape.reply) * reason_odds[reason as usize];
                replies[count] = (vertex, odds);
                total += odds;
                count += 1;
            }
        });
        // Moves are tested only once drawn, since few fail.
        while count > 0 {
            let mut left = rng.unit() * (total + 1.0);
            let drawn = replies[..count].iter().position(|&(_, odds)| {
                left -= odds;
                left < 0.0
            })?;
            let (vertex, odds) = replies[drawn];
            if board.is_legal(turn.side, vertex)
                && !fills_safe_eye(board, turn.side, vertex)
                && !is_wasteful(board, turn.side, vertex)
            {
                return Some(vertex);
            }
            count -= 1;
            total -= odds;
            replies[drawn] = replies[count];
        }
        None
    }

    /// Walks the empty points from a random place and takes each with the odds of its shape; if
    /// it takes none, the best that it saw.
    #[inline]
    fn elsewhere(&self, board: &FastBoard, side: Side, rng: &mut Rng) -> Vertex {
        let empties = board.empties();
        let mut slot = rng.below(empties.len());
        let (mut best, mut best_odds) = (Vertex::PASS, 0.0);
        // Summing the odds against one threshold needs one random number, not one for each point.
        let mut wanted = rng.unit() * GOOD_SHAPE;
        for _ in 0..empties.len() {
            let vertex = empties[slot];
            slot = if slot + 1 == empties.len() { 0 } else { slot + 1 };
            if !is_sensible(board, side, vertex) {
                continue;
            }
            let shape = self.weights.shape(Shape::at(board, side, vertex));
            let odds = self.weights.odds(shape.elsewhere);
            wanted -= odds;
            if wanted < 0.0 {
                return vertex;
            }
            if odds > best_odds {
                (best, best_odds) = (vertex, odds);
            }
        }
        best
    }
}

/// Whether a move fills an eye of its own side, none of whose stones is in atari.
#[inline]
pub(crate) fn fills_safe_eye(board: &FastBoard, side: Side, vertex: Vertex) -> bool {
    board.is_eye(side, vertex) && vertex.neighbours().iter().all(|&near| board.liberties(near) > 1)
}
