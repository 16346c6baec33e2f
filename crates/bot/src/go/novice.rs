//! The weakest levels, which don't search: they play what looks natural, and miss things.

use crate::board::Vertex;
use crate::knowledge::rate_move;
use crate::rng::Rng;
use crate::search::Position;
use crate::tactics::{Ladders, touches_weak};

/// The mistakes of a player who doesn't search.
#[derive(Clone, Copy, Debug)]
pub(super) struct Novice {
    /// Above 1, unlikely moves come up more often than in professional games.
    pub(super) temperature: f32,
    /// How often, in percent, the player fails to notice that stones are in atari.
    pub(super) missed_atari_percent: usize,
}

/// A move is never chosen if its log-probability is this far below the best move's, since it would
/// look absurd.
const ABSURD: f32 = 7.0;

impl Novice {
    /// One of the `useful` moves; a pass if there is none.
    pub(super) fn choose(self, position: &Position, useful: &[Vertex], rng: &mut Rng) -> Vertex {
        let Position { board, turn, .. } = position;
        let concerns_atari = |vertex| {
            [turn.side, turn.side.other()].iter().any(|&s| touches_weak(board, vertex, s, 1))
        };
        let blind =
            rng.percent(self.missed_atari_percent) && !useful.iter().all(|&v| concerns_atari(v));
        let mut ladders = Ladders::new(board.size());
        let rated: Vec<_> = (useful.iter().filter(|&&vertex| !(blind && concerns_atari(vertex))))
            .map(|&vertex| (vertex, rate_move(board, *turn, vertex, &mut ladders)))
            .collect();
        let best = rated.iter().map(|&(_, rating)| rating).fold(f32::MIN, f32::max);
        // Taking the highest rating after adding Gumbel noise samples from the softmax.
        let noisy = |&(vertex, rating): &(Vertex, f32)| {
            (vertex, rating / self.temperature - (-rng.unit().ln()).ln())
        };
        (rated.iter().filter(|&&(_, rating)| rating > best - ABSURD).map(noisy))
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map_or(Vertex::PASS, |(vertex, _)| vertex)
    }
}
