//! Monte Carlo tree search for plain Go, with RAVE and learnt priors, on a tree that threads share.

mod node;
mod position;
#[cfg(test)]
mod tests;
mod totals;
mod tree;
mod worker;

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::thread;

use node::{MOST_VISITS, Node};
pub(crate) use position::{Position, Scoring};
pub(crate) use totals::{PlayoutTotals, Utility};
use tree::{Padded, Tree};
use worker::{Worker, visits_to_expand};

use crate::board::Vertex;
use crate::rng::Rng;
use crate::timer::Timer;

/// Roughly the memory that a thread needs besides the tree: boards, totals and lists.
const WORKER_BYTES: usize = 256 << 10;
/// A tree larger than this is freed on another thread, so that no deadline waits for it.
const SLOW_TO_FREE: usize = 16 << 20;

/// When to stop: at whichever comes first.
#[derive(Clone, Debug)]
pub(crate) struct Limit {
    pub(crate) playouts: u64,
    pub(crate) timer: Timer,
}

/// The threads and the bytes of memory that a search may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Resources {
    pub(crate) threads: usize,
    pub(crate) memory: usize,
}

/// A move at the root.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RootMove {
    pub(crate) vertex: Vertex,
    pub(crate) visits: u32,
    /// Its mean reward; 0 without a visit.
    pub(crate) value: f32,
    pub(crate) prior: f32,
}

/// A search, which can be run, looked at, and run further.
pub(crate) struct Search {
    tree: Tree,
    workers: Vec<Worker>,
    playouts: u64,
}

impl Search {
    pub(crate) fn new(
        position: Position,
        utility: Utility,
        resources: Resources,
        rng: &mut Rng,
    ) -> Self {
        let threads = resources.threads.min(resources.memory / (2 * WORKER_BYTES)).max(1);
        let size = position.board.size();
        let mut workers: Vec<_> = (0..threads).map(|_| Worker::new(size, rng.fork())).collect();
        let Worker { scratch, policy, .. } = &mut workers[0];
        let moves = position.legal.iter().copied();
        let root =
            Node::new(&position.board, position.turn, moves, true, scratch, &mut policy.ladders);
        let bytes = Padded(AtomicUsize::new(root.bytes()));
        // A sixteenth of the memory is left for the allocator's overhead.
        let most_bytes = (resources.memory / 16 * 15).saturating_sub(threads * WORKER_BYTES);
        let favourite = AtomicUsize::new(0);
        let tree = Tree { position, utility, root, favourite, bytes, most_bytes };
        Self { tree, workers, playouts: 0 }
    }

    /// Takes over the subtree that an earlier search has for this position, if there is one.
    pub(crate) fn inherit(&mut self, mut earlier: Self) {
        let route = earlier.tree.position.route_to(&self.tree.position);
        let old_bytes = earlier.tree_bytes();
        match route.filter(|_| earlier.tree.utility == self.tree.utility).as_deref() {
            Some([]) => self.tree.root.inherit(&mut earlier.tree.root),
            Some([first, rest @ ..]) => {
                let mut node = earlier.tree.root.take_child(*first);
                for &vertex in rest {
                    node = node.and_then(|mut parent| parent.take_child(vertex));
                }
                if let Some(mut node) = node {
                    self.tree.root.inherit(&mut node);
                }
            }
            None => {}
        }
        // An upper bound on the inherited memory, since an exact count would have to walk the whole
        // tree.
        let visits = self.tree.root.visits() as usize;
        let nodes = 2 * visits / visits_to_expand(self.position().board.size()) as usize;
        *self.tree.bytes.0.get_mut() += old_bytes.min(visits.min(nodes) * Node::MOST_BYTES);
        if old_bytes > SLOW_TO_FREE {
            // If no thread can be started, as in WebAssembly, the tree is freed here.
            drop(thread::Builder::new().spawn(move || drop(earlier)));
        }
    }

    /// Makes the next limits count from here. The tree and the totals stay.
    pub(crate) fn resume(&mut self) {
        self.playouts = 0;
    }

    /// Counts these playouts of the same position among its own totals.
    pub(crate) fn add_totals(&mut self, totals: &PlayoutTotals) {
        self.workers[0].totals.absorb(totals, &self.tree.position.board);
    }

    /// Searches until the limit, which counts this search's playouts from its start.
    pub(crate) fn run(&mut self, limit: Limit) {
        let Self { tree, workers, playouts } = self;
        let inherited = tree.root.visits() - *playouts;
        let most = limit.playouts.min(MOST_VISITS.saturating_sub(inherited));
        let started = Padded(AtomicU64::new(*playouts));
        let work = |worker: &mut Worker| {
            let mut path = Worker::new_path();
            while !limit.timer.is_up() {
                let number = started.0.fetch_add(1, Relaxed);
                if number >= most {
                    break;
                }
                worker.simulate(tree, inherited + number, &mut path);
            }
        };
        let (first, others) = workers.split_at_mut(1);
        thread::scope(|scope| {
            for worker in others.iter_mut().take_while(|_| !limit.timer.is_up()) {
                // If a thread can't be started, the search is only slower.
                drop(thread::Builder::new().spawn_scoped(scope, || work(worker)));
            }
            work(&mut first[0]);
        });
        *playouts = tree.root.visits() - inherited;
        let visits = |&index: &usize| tree.root.stats[index].visits();
        let favourite = (0..tree.root.edges.len()).rev().max_by_key(visits);
        *tree.favourite.get_mut() = favourite.unwrap_or(0);
    }

    pub(crate) fn position(&self) -> &Position {
        &self.tree.position
    }

    pub(crate) fn utility(&self) -> Utility {
        self.tree.utility
    }

    /// The playouts that this search has run, without those inherited.
    pub(crate) fn playouts(&self) -> u64 {
        self.playouts
    }

    pub(crate) fn tree_bytes(&self) -> usize {
        self.tree.bytes.0.load(Relaxed)
    }

    pub(crate) fn totals(&self) -> PlayoutTotals {
        let mut totals = PlayoutTotals::new();
        self.workers
            .iter()
            .for_each(|worker| totals.absorb(&worker.totals, &self.position().board));
        totals
    }

    /// The root's moves, the pass among them: most visited first, then likeliest.
    pub(crate) fn ranking(&self) -> Vec<RootMove> {
        let Node { edges, stats } = &self.tree.root;
        let describe = |(edge, stats): (&node::Edge, &node::Stats)| {
            let (tries, sum) = stats.direct();
            let (value, prior) = (sum / tries.max(1.0), edge.prior.min(1.0));
            RootMove { vertex: edge.vertex, visits: stats.visits(), value, prior }
        };
        let mut moves: Vec<_> = edges.iter().zip(stats).map(describe).collect();
        moves.sort_by_key(|root_move| std::cmp::Reverse(root_move.visits));
        moves
    }

    /// The most visited line that starts with this move, with each move's visits.
    pub(crate) fn line(&self, first: Vertex) -> Vec<(Vertex, u32)> {
        let Node { edges, stats } = &self.tree.root;
        let start = edges.iter().zip(stats).find(|(edge, _)| edge.vertex == first);
        let moves = std::iter::successors(start, |(edge, _)| {
            let node = edge.child.get()?;
            let best = node.edges.iter().zip(&node.stats).max_by_key(|(_, stats)| stats.visits());
            best.filter(|(_, stats)| stats.visits() >= 4)
        });
        moves.map(|(edge, stats)| (edge.vertex, stats.visits())).collect()
    }
}
