//! The tree of a search by PUCT: which leaf to evaluate next, and what the evaluations add up to.

use dango_net::{Move, Position};

use super::outcome::{Outcome, Utility};

/// How much the policy's priors count against the results so far. It grows slowly with the visits.
const EXPLORATION: f32 = 1.0;
const EXPLORATION_GROWTH: f32 = 0.45;
const GROWTH_VISITS: f32 = 500.0;
/// An untried move is taken to be this much worse than its position, once all the likely moves have
/// been tried.
const UNTRIED_PENALTY: f32 = 0.2;
/// A visit that is under way counts as this utility, which steers the next ones elsewhere.
const VIRTUAL_LOSS: f32 = -1.0;
/// A move needs this share of the most visits to be chosen for its results.
const TRUSTED_SHARE: f32 = 0.15;
/// Moves are compared by their utility less this many standard errors.
const CAUTION: f32 = 3.0;
/// A node's position and the spare room of the list of nodes.
const NODE_BYTES: usize = 900;

pub(super) struct Edge {
    pub(super) played: Move,
    pub(super) prior: f32,
    /// The visits under way through this move.
    pending: u16,
    /// An index into the nodes; 0, the root's, for a move that has no node yet.
    child: u32,
}

pub(super) struct Node {
    pub(super) position: Position,
    /// By falling prior. There are none where the game is over.
    pub(super) edges: Vec<Edge>,
    /// The network's opinion of this position alone.
    own: Outcome,
    pub(super) outcome: Outcome,
    pub(super) visits: u32,
}

impl Node {
    pub(super) fn new(position: Position, own: Outcome, policy: &[(Move, f32)]) -> Self {
        let edge = |&(played, prior)| Edge { played, prior, pending: 0, child: 0 };
        let mut edges = Vec::from_iter(policy.iter().map(edge));
        edges.sort_by(|one, other| other.prior.total_cmp(&one.prior));
        Self { position, edges, own, outcome: own, visits: 1 }
    }

    fn bytes(&self) -> usize {
        NODE_BYTES + size_of_val(&self.edges[..])
    }
}

/// The way from the root to a leaf, as each node's index and that of its edge.
pub(super) type Path = Vec<(usize, usize)>;

pub(super) struct Tree {
    nodes: Vec<Node>,
    bytes: usize,
}

impl Tree {
    pub(super) fn new(root: Node) -> Self {
        Self { bytes: root.bytes(), nodes: vec![root] }
    }

    pub(super) fn root(&self) -> &Node {
        &self.nodes[0]
    }

    pub(super) fn child(&self, edge: &Edge) -> Option<&Node> {
        (edge.child != 0).then(|| &self.nodes[edge.child as usize])
    }

    /// The part of the tree below this position, if it is at most two moves from the root.
    pub(super) fn into_subtree(self, position: &Position) -> Option<Self> {
        let children = |&index: &usize| {
            self.nodes[index].edges.iter().map(|edge| edge.child as usize).filter(|&it| it != 0)
        };
        let near = children(&0).flat_map(|child| children(&child).chain([child])).chain([0]);
        let is_wanted = |&index: &usize| {
            let node = &self.nodes[index];
            !node.edges.is_empty() && node.position.is_same_as(position)
        };
        let top = near.filter(is_wanted).max_by_key(|&index| self.nodes[index].visits)?;
        if top == 0 {
            return Some(self);
        }
        let mut old = Vec::from_iter(self.nodes.into_iter().map(Some));
        let mut nodes = Vec::from_iter(old[top].take());
        let mut next = 0;
        while next < nodes.len() {
            for edge in 0..nodes[next].edges.len() {
                if let child @ 1.. = nodes[next].edges[edge].child {
                    nodes[next].edges[edge].child = nodes.len() as u32;
                    nodes.extend(old[child as usize].take());
                }
            }
            next += 1;
        }
        Some(Self { bytes: nodes.iter().map(Node::bytes).sum(), nodes })
    }

    /// Walks down to a move that has no node, or whose node ends the game, and marks the way as
    /// pending. It gives `None` if all that it could choose is being evaluated already.
    pub(super) fn descend(
        &mut self,
        utility: Utility,
        is_allowed: &dyn Fn(Move) -> bool,
    ) -> Option<Path> {
        let (mut path, mut index) = (Path::new(), 0);
        loop {
            let node = &self.nodes[index];
            let edge = self.select(node, utility, |played| index != 0 || is_allowed(played))?;
            path.push((index, edge));
            index = node.edges[edge].child as usize;
            if index == 0 || self.nodes[index].edges.is_empty() {
                break;
            }
        }
        path.iter().for_each(|&(node, edge)| self.nodes[node].edges[edge].pending += 1);
        Some(path)
    }

    fn select(
        &self,
        node: &Node,
        utility: Utility,
        is_allowed: impl Fn(Move) -> bool,
    ) -> Option<usize> {
        let (turn, visits) = (node.position.turn(), node.visits as f32);
        let weight = EXPLORATION + EXPLORATION_GROWTH * (visits / GROWTH_VISITS).ln_1p();
        let is_tried = |edge: &&Edge| edge.child != 0 || edge.pending > 0;
        let tried_prior: f32 = node.edges.iter().filter(is_tried).map(|edge| edge.prior).sum();
        let untried = utility.of(node.outcome, turn) - UNTRIED_PENALTY * tried_prior.sqrt();
        let score = |edge: &Edge| {
            let (known, done) = match self.child(edge) {
                Some(child) => (utility.of(child.outcome, turn), child.visits as f32),
                None if edge.pending > 0 => return None,
                None => return Some(untried + weight * edge.prior * visits.sqrt()),
            };
            let pending = f32::from(edge.pending);
            let mean = (known * done + VIRTUAL_LOSS.min(known) * pending) / (done + pending);
            Some(mean + weight * edge.prior * visits.sqrt() / (1.0 + done + pending))
        };
        let allowed = node.edges.iter().enumerate().filter(|(_, edge)| is_allowed(edge.played));
        let scored = allowed.filter_map(|(index, edge)| Some((index, score(edge)?)));
        scored.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(index, _)| index)
    }

    /// The position before a path's last move and that move, unless the move has its node.
    pub(super) fn unexplored(&self, path: &Path) -> Option<(Position, Move)> {
        let &(node, edge) = path.last()?;
        let Node { position, edges, .. } = &self.nodes[node];
        (edges[edge].child == 0).then(|| (position.clone(), edges[edge].played))
    }

    pub(super) fn bytes(&self) -> usize {
        self.bytes
    }

    /// Ends the visit along a path, with the new node for its last move if it had none.
    pub(super) fn back_up(&mut self, path: &Path, mut leaf: Option<Node>, utility: Utility) {
        for (height, &(node, edge)) in path.iter().rev().enumerate() {
            if let Some(leaf) = leaf.take() {
                self.nodes[node].edges[edge].child = self.nodes.len() as u32;
                self.bytes += leaf.bytes();
                self.nodes.push(leaf);
            } else if height == 0 {
                let ending = self.nodes[node].edges[edge].child as usize;
                self.nodes[ending].visits = self.nodes[ending].visits.saturating_add(1);
            }
            self.nodes[node].edges[edge].pending -= 1;
            self.nodes[node].visits = self.nodes[node].visits.saturating_add(1);
            self.nodes[node].outcome = self.mean_outcome(&self.nodes[node], utility);
        }
    }

    /// The mean over a node and its children. Moves that were tried and found bad would not be
    /// played, so they count for less than their visits.
    fn mean_outcome(&self, node: &Node, utility: Utility) -> Outcome {
        let turn = node.position.turn();
        let children = || node.edges.iter().filter_map(|edge| self.child(edge));
        let plain = Outcome::mean(children().map(|child| (child.outcome, child.visits as f32)));
        let average = utility.of(plain, turn);
        let weight = |child: &Node| {
            let visits = child.visits as f32;
            let shortfall = (average - utility.of(child.outcome, turn)) * visits.powf(0.25);
            visits * (2.0 / (1.0 + (2.0 * shortfall).min(20.0).exp())).sqrt()
        };
        let weighted = children().map(|child| (child.outcome, weight(child)));
        Outcome::mean(weighted.chain([(node.own, 1.0)]))
    }

    /// A node's moves: the best, then the others by visits and by prior.
    pub(super) fn ranking<'a>(
        &'a self,
        node: &'a Node,
        utility: Utility,
        is_allowed: &dyn Fn(Move) -> bool,
    ) -> Vec<&'a Edge> {
        let visits = |edge: &Edge| self.child(edge).map_or(0, |child| child.visits);
        let mut edges = Vec::from_iter(node.edges.iter().filter(|edge| is_allowed(edge.played)));
        edges.sort_by_key(|edge| std::cmp::Reverse(visits(edge)));
        let least = TRUSTED_SHARE * edges.first().map_or(0, |edge| visits(edge)) as f32;
        let lower_bound = |edge: &Edge| {
            let child = self.child(edge).filter(|it| it.visits > 1 && it.visits as f32 >= least)?;
            // A few visits that happen to agree prove little.
            let visits = child.visits as f32;
            let error = ((child.outcome.variance() + 0.1 / visits) / visits).sqrt();
            Some(utility.of(child.outcome, node.position.turn()) - CAUTION * error)
        };
        let bounds = edges.iter().enumerate().filter_map(|(at, it)| Some((at, lower_bound(it)?)));
        if let Some((best, _)) = bounds.max_by(|one, other| one.1.total_cmp(&other.1)) {
            edges[..=best].rotate_right(1);
        }
        edges
    }
}
