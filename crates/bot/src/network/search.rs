//! Growing the tree. Each thread takes a batch of leaves under one lock, and evaluates it outside.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use dango_net::{Evaluator, Move, Position, Symmetry};

use super::ending::final_outcome;
use super::outcome::{Aim, Outcome, Utility};
use super::tree::{Edge, Node, Path, Tree};
use crate::rng::Rng;
use crate::search::Limit;
use crate::{Candidate, Decision};

/// A batch spreads its visits before it knows any result, so a small tree gets small batches: one
/// more leaf under way for this many visits.
const VISITS_FOR_A_LEAF: u32 = 6;
const LONGEST_LINE: usize = 12;

pub(super) struct Search {
    tree: Tree,
    utility: Utility,
    /// Black's share of each point, summed over `evaluations` positions.
    ownership: Vec<f32>,
    evaluations: u32,
    pub(super) score_deviation: f32,
}

/// What the threads of one run share.
struct Shared<'a> {
    search: &'a mut Search,
    visits_left: u64,
    pending: u32,
    /// So many leaves may be added to a batch however small the tree is.
    cheap_leaves: u32,
}

impl Search {
    /// Evaluates the position, unless the earlier search was of the same one, and keeps what that
    /// search knows of it. Returns whether it evaluated, too.
    pub(super) fn start(
        position: Position,
        aim: Aim,
        earlier: Option<Self>,
        evaluator: &mut Evaluator,
        rng: &mut Rng,
    ) -> (Self, bool) {
        let (size, turn) = (position.board().size(), position.turn());
        let (search, is_new) = match earlier {
            Some(earlier) if earlier.position().is_same_as(&position) => (earlier, false),
            earlier => {
                let evaluation = evaluator.evaluate(&position, Symmetry::new(rng.below(8)));
                let kept = earlier.and_then(|earlier| earlier.tree.into_subtree(&position));
                let own = Outcome::of(&evaluation, turn);
                let search = Self {
                    tree: kept
                        .unwrap_or_else(|| Tree::new(Node::new(position, own, &evaluation.policy))),
                    utility: Utility::new(aim, size, own.lead),
                    ownership: evaluation.ownership.iter().map(|own| turn.sign() * own).collect(),
                    evaluations: 1,
                    score_deviation: evaluation.score_deviation,
                };
                (search, true)
            }
        };
        let utility = Utility::new(aim, size, search.tree.root().outcome.lead);
        (Self { utility, ..search }, is_new)
    }

    /// Visits the allowed moves of the root, on a thread for each evaluator, until the limit is
    /// reached or the tree fills `memory`.
    pub(super) fn run(
        &mut self,
        limit: &Limit,
        memory: usize,
        is_allowed: &(dyn Fn(Move) -> bool + Sync),
        evaluators: &mut [Evaluator],
        rng: &mut Rng,
    ) {
        // Half a batch takes little longer than one position. That is a gain only if time is the limit.
        let half_batch = Evaluator::batch_size(self.position().board().size()) as u32 / 2;
        let cheap_leaves =
            if limit.playouts > u32::MAX.into() { half_batch.saturating_sub(1) } else { 0 };
        let visits_left = limit.playouts;
        let shared = Mutex::new(Shared { search: self, visits_left, pending: 0, cheap_leaves });
        let work = |evaluator, rng| work(&shared, limit, memory, is_allowed, evaluator, rng);
        let Some((own, others)) = evaluators.split_first_mut() else { return };
        std::thread::scope(|scope| {
            for (evaluator, _) in others.iter_mut().zip(1..limit.playouts) {
                let rng = rng.fork();
                // A thread that can't be started leaves its work to the others.
                drop(std::thread::Builder::new().spawn_scoped(scope, move || work(evaluator, rng)));
            }
            work(own, rng.fork());
        });
    }

    pub(super) fn position(&self) -> &Position {
        &self.tree.root().position
    }

    pub(super) fn visits(&self) -> u64 {
        self.tree.root().visits.into()
    }

    /// Black's share of each point, from −1 to 1, in the order of the board's points.
    pub(super) fn ownership(&self) -> Vec<f32> {
        self.ownership.iter().map(|sum| sum / self.evaluations as f32).collect()
    }

    /// The legal moves with their priors, the likeliest first.
    pub(super) fn policy(&self) -> impl Iterator<Item = (Move, f32)> {
        self.tree.root().edges.iter().map(|edge| (edge.played, edge.prior))
    }

    /// The allowed moves, the best first. One that was never visited has the root's figures.
    pub(super) fn candidates(
        &self,
        is_allowed: &dyn Fn(Move) -> bool,
    ) -> impl Iterator<Item = Candidate> {
        let root = self.tree.root();
        let sign = root.position.turn().sign();
        self.tree.ranking(root, self.utility, is_allowed).into_iter().map(move |edge| {
            let child = self.tree.child(edge);
            let outcome = child.unwrap_or(root).outcome;
            let (line, line_visits) = self.line(edge);
            Candidate {
                decision: Decision::Play { points: Vec::from_iter(edge.played) },
                point: edge.played,
                visits: child.map_or(0, |child| child.visits.into()),
                win_rate: (1.0 + sign * outcome.value) / 2.0,
                lead: sign * outcome.lead,
                prior: edge.prior,
                line,
                line_visits,
            }
        })
    }

    /// The expected moves from this one on, and their visits.
    fn line(&self, first: &Edge) -> (Vec<Move>, Vec<u64>) {
        let next = |&edge: &&Edge| {
            let node = self.tree.child(edge)?;
            self.tree.ranking(node, self.utility, &|_| true).first().copied()
        };
        let visits = |edge| self.tree.child(edge).map_or(0, |node| u64::from(node.visits));
        let edges = std::iter::successors(Some(first), next).take(LONGEST_LINE);
        edges.map(|edge| (edge.played, visits(edge))).unzip()
    }
}

fn work(
    shared: &Mutex<Shared>,
    limit: &Limit,
    memory: usize,
    is_allowed: &dyn Fn(Move) -> bool,
    evaluator: &mut Evaluator,
    mut rng: Rng,
) {
    let lock = || shared.lock().unwrap_or_else(PoisonError::into_inner);
    let mut batch_time = Duration::ZERO;
    // A batch can't be stopped, so none is started that would end late.
    while limit.timer.left().is_none_or(|left| left > batch_time) {
        let started = limit.timer.elapsed();
        let leaves = {
            let mut shared = lock();
            let leaves = shared.take_leaves(memory, is_allowed);
            if leaves.is_empty() && (shared.pending == 0 || shared.visits_left == 0) {
                return;
            }
            leaves
        };
        if leaves.is_empty() {
            // The tree is still too small for this thread, or another has the only leaf.
            std::thread::sleep(Duration::from_millis(1));
            continue;
        }
        let unexplored = leaves.iter().filter_map(|(_, unexplored)| unexplored.as_ref());
        let shown = |(before, played): &(Position, Move)| {
            (before.after(*played), Symmetry::new(rng.below(8)))
        };
        let positions = Vec::from_iter(unexplored.map(shown));
        let mut evaluated = evaluator.evaluate_all(&positions).into_iter().zip(positions);

        let mut shared = lock();
        for (path, unexplored) in leaves {
            let search = &mut *shared.search;
            let node =
                unexplored.and_then(|_| evaluated.next()).map(|(evaluation, (position, _))| {
                    let turn = position.turn();
                    let ownership =
                        Vec::from_iter(evaluation.ownership.iter().map(|own| turn.sign() * own));
                    search.ownership.iter_mut().zip(&ownership).for_each(|(sum, own)| *sum += own);
                    search.evaluations += 1;
                    let outcome = Outcome::of(&evaluation, turn);
                    if position.passes() >= 2 {
                        let outcome = final_outcome(&position, &ownership, outcome);
                        Node::new(position, outcome, &[])
                    } else {
                        Node::new(position, outcome, &evaluation.policy)
                    }
                });
            search.tree.back_up(&path, node, search.utility);
            shared.pending -= 1;
        }
        batch_time = limit.timer.elapsed() - started;
    }
}

impl Shared<'_> {
    /// The paths of a batch, each with the move that it ends in if that has to be evaluated.
    fn take_leaves(
        &mut self,
        memory: usize,
        is_allowed: &dyn Fn(Move) -> bool,
    ) -> Vec<(Path, Option<(Position, Move)>)> {
        let Search { tree, utility, .. } = &mut *self.search;
        let batch_size = Evaluator::batch_size(tree.root().position.board().size());
        let mut leaves = Vec::new();
        while leaves.len() < batch_size
            && self.visits_left > 0
            && self.pending <= self.cheap_leaves.max(tree.root().visits / VISITS_FOR_A_LEAF)
            && tree.bytes() < memory
            && let Some(path) = tree.descend(*utility, is_allowed)
        {
            (self.visits_left, self.pending) = (self.visits_left - 1, self.pending + 1);
            let unexplored = tree.unexplored(&path);
            leaves.push((path, unexplored));
        }
        leaves
    }
}
