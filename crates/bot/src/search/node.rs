//! The nodes of the tree, which threads share without locks.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::board::{FastBoard, Vertex};
use crate::knowledge::rate_move;
use crate::playout::{Turn, fills_safe_eye};
use crate::tactics::Ladders;

/// However many RAVE (all-moves-as-first) samples a move has, together they weigh less than this
/// many visits.
const RAVE_LIMIT: f32 = 1200.0;
/// Every move starts with this many virtual visits at the node's own mean value.
const PRIOR_SAMPLES: f32 = 8.0;
/// Exploration, in proportion to a move's prior probability.
const EXPLORATION: f32 = 0.5;
/// Progressive bias: a bonus for each unit of the prior's logarithm, which fades over
/// `BIAS_VISITS`.
const BIAS: f32 = 0.02;
const BIAS_VISITS: f32 = 150.0;
/// Priors are flattened by this power, as the search's opponent is no professional.
const PRIOR_POWER: f32 = 0.85;
/// Progressive widening: a node considers its best `FIRST_WIDTH + WIDENING * √visits` moves.
const FIRST_WIDTH: f32 = 6.0;
const WIDENING: f32 = 0.7;
/// This many moves beyond that width also collect RAVE samples, so that they have some by the time
/// they are considered.
const EXTRA_RAVE_MOVES: usize = 6;
/// The most moves that a node below the root keeps.
const MOST_MOVES: usize = 56;
const PASS_PRIOR: f32 = 0.003;

/// Rewards are summed in fixed point, with this number standing for 1.
const REWARD_UNIT: f32 = 1024.0;
const VISIT_SHIFT: u32 = 37;
/// The visits of a tree stay below this, so that counts fit their 27 bits.
pub(super) const MOST_VISITS: u64 = 120_000_000;

/// The part of a move that never changes once its node is made. It is stored apart from [`Stats`],
/// so that writes to those don't evict it from other threads' caches.
pub(super) struct Edge {
    pub(super) vertex: Vertex,
    pub(super) prior: f32,
    log_prior: f32,
    pub(super) child: OnceLock<Box<Node>>,
}

/// A move's results, as its player sees them.
#[derive(Default)]
pub(super) struct Stats {
    /// The number of visits in the bits from [`VISIT_SHIFT`] up, and the sum of rewards in the bits
    /// below.
    direct: AtomicU64,
    /// Two floats: the weight of samples and their weighted sum. A race may lose a sample, which is
    /// cheaper than preventing it.
    rave: AtomicU64,
}

impl Stats {
    /// Counts a visit and returns the number of earlier ones. Until its reward is added the visit
    /// is a virtual loss, which steers other threads to other moves.
    #[inline]
    pub(super) fn enter(&self) -> u32 {
        (self.direct.fetch_add(1 << VISIT_SHIFT, Relaxed) >> VISIT_SHIFT) as u32
    }

    #[inline]
    pub(super) fn reward(&self, reward: f32) {
        self.direct.fetch_add((reward * REWARD_UNIT + 0.5) as u32 as u64, Relaxed);
    }

    #[inline]
    pub(super) fn add_rave(&self, weight: f32, reward: f32) {
        let (total, sum) = self.rave();
        let [total, sum] = [total + weight, sum + weight * reward].map(f32::to_bits);
        self.rave.store(u64::from(total) << 32 | u64::from(sum), Relaxed);
    }

    pub(super) fn visits(&self) -> u32 {
        (self.direct.load(Relaxed) >> VISIT_SHIFT) as u32
    }

    /// Visits and the sum of their rewards.
    #[inline]
    pub(super) fn direct(&self) -> (f32, f32) {
        let packed = self.direct.load(Relaxed);
        let sum = (packed & ((1 << VISIT_SHIFT) - 1)) as i64 as f32 / REWARD_UNIT;
        ((packed >> VISIT_SHIFT) as i32 as f32, sum)
    }

    #[inline]
    fn rave(&self) -> (f32, f32) {
        let packed = self.rave.load(Relaxed);
        (f32::from_bits((packed >> 32) as u32), f32::from_bits(packed as u32))
    }
}

/// A position's moves, the likeliest first.
pub(super) struct Node {
    pub(super) edges: Box<[Edge]>,
    pub(super) stats: Box<[Stats]>,
}

impl Node {
    /// The most memory that a node below the root takes, including the allocator's overhead.
    pub(super) const MOST_BYTES: usize = Self::bytes_for(MOST_MOVES + 1);

    /// A node with a pass and the likeliest of `moves`, or at the root all that fill no eye.
    pub(super) fn new(
        board: &FastBoard,
        turn: Turn,
        moves: impl Iterator<Item = Vertex>,
        is_root: bool,
        scratch: &mut Vec<(f32, Vertex)>,
        ladders: &mut Ladders,
    ) -> Self {
        scratch.clear();
        for vertex in moves.filter(|&vertex| !fills_safe_eye(board, turn.side, vertex)) {
            scratch.push((rate_move(board, turn, vertex, ladders) * PRIOR_POWER, vertex));
        }
        let likelier = |a: &(f32, Vertex), b: &(f32, Vertex)| b.0.total_cmp(&a.0);
        if !is_root && scratch.len() > MOST_MOVES {
            scratch.select_nth_unstable_by(MOST_MOVES, likelier);
            scratch.truncate(MOST_MOVES);
        }
        let total: f32 = scratch.iter().map(|(rating, _)| rating.exp()).sum();
        let log_total = total.max(f32::MIN_POSITIVE).ln();
        // Early in a game a pass is never worth searching; late, it may be the only harmless move.
        let late = board.empties().len() * 2 < board.size() * board.size();
        scratch.push((log_total + PASS_PRIOR.ln() - if late { 0.0 } else { 5.0 }, Vertex::PASS));
        scratch.sort_unstable_by(likelier);
        let edge = |&(rating, vertex): &(f32, Vertex)| {
            let log_prior = rating - log_total;
            Edge { vertex, prior: log_prior.exp(), log_prior, child: OnceLock::new() }
        };
        Self {
            edges: scratch.iter().map(edge).collect(),
            stats: scratch.iter().map(|_| Stats::default()).collect(),
        }
    }

    const fn bytes_for(moves: usize) -> usize {
        /// Allocators add a header, or round up to one of four sizes for each power of two.
        const fn allocated(bytes: usize) -> usize {
            (bytes + 16).next_multiple_of((bytes + 16).next_power_of_two() / 8)
        }
        allocated(size_of::<Self>())
            + allocated(moves * size_of::<Edge>())
            + allocated(moves * size_of::<Stats>())
    }

    pub(super) fn bytes(&self) -> usize {
        Self::bytes_for(self.edges.len())
    }

    pub(super) fn visits(&self) -> u64 {
        self.stats.iter().map(|stats| u64::from(stats.visits())).sum()
    }

    /// Selects the move to try, given the node's visits and its mover's mean reward. Also returns
    /// how many moves should collect RAVE samples.
    #[inline]
    pub(super) fn select(&self, visits: f32, mean: f32) -> (usize, usize) {
        let root = (visits + 1.0).sqrt();
        let width = ((FIRST_WIDTH + WIDENING * root) as usize).min(self.edges.len());
        let (mut best, mut best_urgency) = (0, f32::MIN);
        for (index, (edge, stats)) in self.edges[..width].iter().zip(&self.stats).enumerate() {
            let ((tries, sum), (samples, sample_sum)) = (stats.direct(), stats.rave());
            let trust = RAVE_LIMIT / (RAVE_LIMIT + samples);
            let value = (sum + trust * sample_sum + PRIOR_SAMPLES * mean)
                / (tries + trust * samples + PRIOR_SAMPLES);
            let urgency = value
                + EXPLORATION * root * edge.prior / (tries + 1.0)
                + BIAS * BIAS_VISITS * (edge.log_prior + 4.0) / (BIAS_VISITS + tries);
            best = std::hint::select_unpredictable(urgency > best_urgency, index, best);
            best_urgency = best_urgency.max(urgency);
        }
        (best, (width + EXTRA_RAVE_MOVES).min(self.edges.len()))
    }

    /// Takes the subtree under a move out of the tree.
    pub(super) fn take_child(&mut self, vertex: Vertex) -> Option<Box<Self>> {
        self.edges.iter_mut().find(|edge| edge.vertex == vertex)?.child.take()
    }

    /// Takes over the results and subtrees of an older node for the same position.
    pub(super) fn inherit(&mut self, older: &mut Self) {
        for (old_edge, old_stats) in older.edges.iter_mut().zip(&mut older.stats) {
            if let Some(index) = self.edges.iter().position(|edge| edge.vertex == old_edge.vertex) {
                self.edges[index].child = std::mem::take(&mut old_edge.child);
                self.stats[index] = std::mem::take(old_stats);
            }
        }
    }
}
