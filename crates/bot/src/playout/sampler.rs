//! Weighted random choice among a few moves.

use crate::board::Vertex;
use crate::knowledge::Shape;
use crate::rng::Rng;

/// Moves past this many are left out.
const CAPACITY: usize = 32;

/// The storage for a weighted choice, reused from one choice to the next.
pub(super) struct Sampler {
    moves: [(Vertex, Shape); CAPACITY],
    /// The cumulative odds: for each move, the sum of its own and all earlier ones.
    sums: [f32; CAPACITY],
}

/// One weighted choice in progress. It is separate from the storage so that its count and total
/// stay in registers.
pub(super) struct WeightedChoice<'a> {
    storage: &'a mut Sampler,
    count: usize,
    total: f32,
}

impl Sampler {
    pub(super) fn new() -> Self {
        Self { moves: [(Vertex::NONE, Shape::default()); CAPACITY], sums: [0.0; CAPACITY] }
    }

    #[inline(always)]
    pub(super) fn open(&mut self) -> WeightedChoice<'_> {
        WeightedChoice { storage: self, count: 0, total: 0.0 }
    }
}

impl WeightedChoice<'_> {
    /// Adds a move, unless its odds are 0.
    #[inline(always)]
    pub(super) fn add(&mut self, vertex: Vertex, shape: Shape, odds: f32) {
        let wanted = (odds > 0.0) & (self.count < CAPACITY - 1);
        self.total += odds;
        self.storage.moves[self.count % CAPACITY] = (vertex, shape);
        self.storage.sums[self.count % CAPACITY] = self.total;
        self.count += usize::from(wanted);
    }

    #[inline(always)]
    pub(super) fn count(&self) -> usize {
        self.count
    }

    #[inline(always)]
    pub(super) fn total(&self) -> f32 {
        self.total
    }

    /// The move added last, if `accept` allows it.
    #[inline(always)]
    pub(super) fn last(&self, accept: impl Fn(Vertex, Shape) -> bool) -> Option<Vertex> {
        let (vertex, shape) = self.storage.moves[self.count.checked_sub(1)? % CAPACITY];
        accept(vertex, shape).then_some(vertex)
    }

    /// Draws moves until `accept` allows one. `blank` is the odds of drawing no move at all.
    #[inline(always)]
    pub(super) fn draw(
        &mut self,
        blank: f32,
        rng: &mut Rng,
        accept: impl Fn(Vertex, Shape) -> bool,
    ) -> Option<Vertex> {
        let Sampler { moves, sums } = self.storage;
        while self.count > 0 {
            let last = (self.count - 1) % CAPACITY;
            let lot = rng.unit() * (sums[last] + blank) - blank;
            if lot < 0.0 {
                break;
            }
            let drawn = count_up_to(sums, last, lot) % CAPACITY;
            let (vertex, shape) = moves[drawn];
            if accept(vertex, shape) {
                return Some(vertex);
            }
            let odds = sums[drawn] - drawn.checked_sub(1).map_or(0.0, |before| sums[before]);
            for index in drawn..last {
                moves[index] = moves[index + 1];
                sums[index] = sums[index + 1] - odds;
            }
            self.count -= 1;
        }
        None
    }
}

/// How many of the first `count` sums are at most `lot`. The first eight take no branch.
#[inline(always)]
fn count_up_to(sums: &[f32; CAPACITY], count: usize, lot: f32) -> usize {
    let below = |index: usize| u32::from((sums[index] <= lot) & ((index as i32) < count as i32));
    ((0..8).map(below).sum::<u32>() + (8..count.min(CAPACITY)).map(below).sum::<u32>()) as usize
}
