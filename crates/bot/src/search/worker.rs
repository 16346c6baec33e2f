//! One thread's part of a search: selection and expansion in the tree, a playout, and backing up
//! its result.

use std::sync::atomic::Ordering::Relaxed;

use super::node::Node;
use super::{PlayoutTotals, Tree};
use crate::board::{FastBoard, Grid, Rows, Side, Vertex, count};
use crate::playout::{Policy, Turn};
use crate::rng::Rng;

/// A move is expanded into a node after this many visits, multiplied by the board's number of
/// lines.
const EXPANSION: f32 = 0.4;
/// The deepest path in the tree. Superko is ignored below the root, so without a limit a path could
/// repeat for ever.
const DEEPEST: usize = 160;
/// A RAVE sample's weight falls by this much from the next move to the playout's last.
const RAVE_FADING: f32 = 0.7;
/// After this many playouts, ownership is recorded for only one playout in eight.
const FULL_OWNERSHIP_PLAYOUTS: u32 = 256;
const UNPLAYED: u16 = u16::MAX;

pub(super) fn visits_to_expand(size: usize) -> u32 {
    ((EXPANSION * size as f32) as u32).max(1)
}

/// A move selected on the path from the root.
pub(super) struct Choice<'a> {
    node: &'a Node,
    index: usize,
    sampled: usize,
}

pub(super) struct Worker {
    board: FastBoard,
    pub(super) policy: Policy,
    pub(super) rng: Rng,
    pub(super) totals: PlayoutTotals,
    pub(super) scratch: Vec<(f32, Vertex)>,
    /// The number of the first move at each point, counted from the root.
    first_played: Grid<u16>,
}

impl Worker {
    pub(super) fn new(size: usize, rng: Rng) -> Self {
        Self {
            board: FastBoard::new(size),
            policy: Policy::new(size),
            rng,
            totals: PlayoutTotals::new(),
            scratch: Vec::with_capacity(size * size + 1),
            first_played: Grid::filled(UNPLAYED),
        }
    }

    /// An empty path with capacity for the greatest depth.
    pub(super) fn new_path<'a>() -> Vec<Choice<'a>> {
        Vec::with_capacity(DEEPEST)
    }

    /// Runs one playout, given the tree's visits before it.
    pub(super) fn simulate<'a>(&mut self, tree: &'a Tree, visits: u64, path: &mut Vec<Choice<'a>>) {
        self.board.copy_from(&tree.position.board);
        let turn = self.descend(tree, visits, path);
        let leaf = Leaf::new(&self.board, turn.side, tree.position.scoring.by_area);

        let Self { board, policy, rng, first_played, .. } = self;
        first_played.copy_from(&const { Grid::filled(UNPLAYED) }, board.size());
        let mut moves = path.len() as u16;
        policy.playout(board, turn, rng, |vertex| {
            first_played[vertex] = first_played[vertex].min(moves);
            moves += 1;
        });

        let areas = board.areas();
        let area_lead = (count(&areas[0]) - count(&areas[1])) as f32 - tree.position.scoring.komi;
        let lead = leaf.map_or(area_lead, |leaf| leaf.territory_lead(board, area_lead));
        if self.totals.ownership_samples < FULL_OWNERSHIP_PLAYOUTS || visits.is_multiple_of(8) {
            self.totals.record_owners(board, &areas);
        }
        self.totals.record(path[0].node.edges[path[0].index].vertex, lead);
        let reward = tree.utility.reward(lead, board.size());
        self.back_up(path, tree.position.turn.side, reward, moves);
    }

    /// Plays the tree's moves on the board, and returns whose turn it then is.
    fn descend<'a>(&mut self, tree: &'a Tree, visits: u64, path: &mut Vec<Choice<'a>>) -> Turn {
        path.clear();
        let (mut node, mut turn) = (&tree.root, tree.position.turn);
        let (tries, sum) = node.stats[tree.favourite.load(Relaxed)].direct();
        let (mut visits, mut mean) = (visits as f32, (sum + 0.5) / (tries + 1.0));
        let mut passed = tree.position.opponent_passed;
        loop {
            let (index, sampled) = node.select(visits, mean);
            let (edge, stats) = (&node.edges[index], &node.stats[index]);
            let (tries, sum) = stats.direct();
            (visits, mean) = (tries, 1.0 - (sum + 0.5) / (tries + 1.0));
            let may_expand = stats.enter() >= visits_to_expand(self.board.size());
            path.push(Choice { node, index, sampled });
            self.board.play_or_pass(turn.side, edge.vertex);
            turn = turn.after(edge.vertex);
            if !may_expand || path.len() == DEEPEST || (passed && edge.vertex == Vertex::PASS) {
                return turn;
            }
            passed = edge.vertex == Vertex::PASS;
            if edge.child.get().is_none()
                && let Some(child) = self.expand(tree, turn)
                && let Err(spare) = edge.child.set(child)
            {
                tree.release(spare.bytes());
            }
            match edge.child.get() {
                Some(child) => node = child,
                None => return turn,
            }
        }
    }

    /// A new node for the worker's current board, if memory allows.
    fn expand(&mut self, tree: &Tree, turn: Turn) -> Option<Box<Node>> {
        let Self { board, policy, scratch, .. } = self;
        tree.reserve(Node::MOST_BYTES)?;
        let moves = board.empties().iter().copied().filter(|&v| board.is_legal(turn.side, v));
        let node = Node::new(board, turn, moves, false, scratch, &mut policy.ladders);
        tree.release(Node::MOST_BYTES - node.bytes());
        Some(Box::new(node))
    }

    fn back_up(&mut self, path: &[Choice], first: Side, black_reward: f32, moves: u16) {
        let fading = RAVE_FADING / f32::from(moves);
        let first_reward = 0.5 + first.sign() * (black_reward - 0.5);
        for (depth, &Choice { node, index, sampled }) in path.iter().enumerate().rev() {
            let reward = if depth % 2 == 0 { first_reward } else { 1.0 - first_reward };
            node.stats[index].reward(reward);
            self.first_played[node.edges[index].vertex] = depth as u16;
            self.first_played[Vertex::PASS] = UNPLAYED;
            for (edge, stats) in node.edges[..sampled].iter().zip(&node.stats) {
                let played = self.first_played[edge.vertex];
                let delay = played - depth as u16;
                let counts = (played != UNPLAYED) & delay.is_multiple_of(2);
                stats.add_rave(f32::from(counts) * (1.0 - fading * f32::from(delay)), reward);
            }
        }
    }
}

/// What counting by territory needs to know of the position in which a playout began.
struct Leaf {
    side: Side,
    stones: [Rows; 2],
    spent_lead: i32,
}

impl Leaf {
    fn new(board: &FastBoard, side: Side, by_area: bool) -> Option<Self> {
        (!by_area).then(|| Self {
            side,
            stones: [Side::Black, Side::White].map(|side| *board.rows(side)),
            spent_lead: board.stones_spent_lead(),
        })
    }

    /// Converts a lead by area to one by territory, by subtracting the stones played before the
    /// playout. In the real moves still to come, the mover plays as many stones as the opponent or
    /// one more. The playout's new stones on the borders show which.
    fn territory_lead(&self, board: &FastBoard, area_lead: f32) -> f32 {
        let lead = area_lead - self.spent_lead as f32;
        if lead.abs() > 8.0 {
            return lead;
        }
        let border_stones = |side: Side| {
            let old = &self.stones[side.index()];
            let new = std::array::from_fn(|y| board.rows(side)[y] & !old[y]);
            count(&board.grown(board.rows(side.other()), &new))
        };
        let has_extra_stone = border_stones(self.side) > border_stones(self.side.other());
        lead - self.side.sign() * f32::from(has_extra_stone)
    }
}
