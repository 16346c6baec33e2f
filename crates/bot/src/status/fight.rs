//! A local search of one enclosed fight, to find out whether its stones can be captured.
//!
//! Playouts misjudge capturing races, throw-ins and large eyes, because one right move decides
//! those. This tree search tries every move inside the enclosure, and proves wins and losses where
//! it can. Neither side has ko threats outside, as when a referee settles a dispute.

use super::playout::LifeAndDeathPolicy;
use crate::board::{FastBoard, Grid, Side, Vertex};
use crate::playout::Turn;

/// A leaf gets its children after this many visits.
const VISITS_TO_EXPAND: f32 = 2.0;
/// RAVE's equivalence parameter: after this many visits, a move's own results weigh as much as its
/// RAVE results.
const EQUIVALENCE: f32 = 30.0;
const EXPLORATION: f32 = 0.03;
const LARGEST_SACRIFICE: usize = 6;

pub(super) struct Fight<'a> {
    pub(super) start: &'a FastBoard,
    /// A stone of the group whose life is at stake.
    pub(super) target: Vertex,
    pub(super) defender: Side,
    /// The points at which the search may play.
    pub(super) points: Vec<Vertex>,
}

/// A node of the tree. Its results are for the side that makes the node's move.
#[derive(Clone, Default)]
struct Node {
    vertex: Vertex,
    children: std::ops::Range<usize>,
    direct: Record,
    /// RAVE results: those of the playouts in which the side played here at any later time.
    rave: Record,
    is_won: Option<bool>,
}

#[derive(Clone, Copy, Default)]
struct Record {
    games: f32,
    wins: f32,
}

impl Record {
    fn add(&mut self, is_win: bool) {
        self.games += 1.0;
        self.wins += f32::from(is_win);
    }

    fn rate(self) -> f32 {
        (self.wins + 0.5) / (self.games + 1.0)
    }
}

struct Search<'a> {
    fight: &'a Fight<'a>,
    first: Side,
    nodes: Vec<Node>,
    board: FastBoard,
    policy: LifeAndDeathPolicy,
    /// The nodes and the moves of the current playout.
    path: Vec<usize>,
    moves: Vec<Vertex>,
    /// A hash of each position on the path, and the attacker's lead in prisoners there.
    boards: Vec<(u64, i32)>,
}

impl Fight<'_> {
    /// The chance that `first` wins the fight by moving first, after searching about `effort`
    /// moves.
    pub(super) fn chance_of(&self, first: Side, effort: usize) -> f32 {
        let mut search = Search {
            fight: self,
            first,
            nodes: vec![Node::default()],
            board: self.start.clone(),
            policy: LifeAndDeathPolicy::new(self.start.size()),
            path: Vec::new(),
            moves: Vec::new(),
            boards: Vec::new(),
        };
        search.expand(0, first);
        let (mut spent, mut recent) = (0, 0.5);
        while spent < effort && search.nodes[0].is_won.is_none() {
            let winner = search.simulate();
            spent += search.moves.len() + 4;
            // Early playouts followed lines that have since been refuted, so recent ones weigh
            // more.
            let games = search.nodes[0].direct.games;
            recent += (f32::from(winner == first) - recent) / (1.0 + games / 4.0);
        }
        search.nodes[0].is_won.map_or(recent, |is_lost| f32::from(!is_lost))
    }

    /// How many of its points are empty.
    pub(super) fn width(&self) -> usize {
        self.points.iter().filter(|&&point| self.start.is_empty(point)).count()
    }

    fn is_captured(&self, board: &FastBoard) -> bool {
        board.at(self.target) != self.defender.cell()
    }

    /// Whether capturing the target ends the fight. A few stones may be a sacrifice, as in a
    /// snapback, and then what counts is who ends up with their points.
    fn is_settled_by_capture(&self) -> bool {
        self.start.chain_size(self.target) > LARGEST_SACRIFICE
    }
}

impl Search<'_> {
    /// Runs one simulation (selection, playout and backup) and returns its winner.
    fn simulate(&mut self) -> Side {
        self.board.copy_from(self.fight.start);
        self.moves.clear();
        self.path.clear();
        self.boards.clear();
        let (mut node, mut turn) = (0, Turn::first(self.first));
        self.path.push(node);
        let winner = loop {
            if let Some(winner) = self.winner_by_repetition(turn.side) {
                self.nodes[node].is_won = Some(winner != turn.side);
            } else if self.fight.is_captured(&self.board) {
                if self.fight.is_settled_by_capture() {
                    self.nodes[node].is_won = Some(turn.side == self.fight.defender);
                }
            } else if self.nodes[node].children.is_empty()
                && self.nodes[node].direct.games >= VISITS_TO_EXPAND
            {
                self.expand(node, turn.side);
            }
            match self.nodes[node].is_won {
                Some(is_won) => break if is_won { turn.side.other() } else { turn.side },
                None if self.nodes[node].children.is_empty() => break self.play_out(turn),
                None => node = self.most_promising(node),
            }
            self.path.push(node);
            turn = self.play(turn, self.nodes[node].vertex);
        };
        self.learn(winner);
        winner
    }

    /// Records the position, and names the winner if it is a repetition. An attack that repeats has
    /// failed, unless each cycle costs the defender stones.
    fn winner_by_repetition(&mut self, to_move: Side) -> Option<Side> {
        let size = self.board.size();
        let rows = self.board.rows(Side::Black)[..size].iter().zip(self.board.rows(Side::White));
        let mix = |hash: u64, (&black, &white): (&u32, &u32)| {
            let mixed = (hash ^ u64::from(black) ^ u64::from(white) << 32)
                .wrapping_mul(0x9e37_79b9_7f4a_7c15);
            mixed ^ mixed >> 29
        };
        let hash = rows.fold((to_move as u64) << 60, mix);
        let defender = self.fight.defender;
        let lead = self.board.prisoners(defender.other()) - self.board.prisoners(defender);
        let earlier = self.boards.iter().find(|(seen, _)| *seen == hash).map(|&(_, lead)| lead);
        self.boards.push((hash, lead));
        earlier.map(|earlier| if lead > earlier { defender.other() } else { defender })
    }

    fn play(&mut self, turn: Turn, vertex: Vertex) -> Turn {
        self.board.play_or_pass(turn.side, vertex);
        self.moves.push(vertex);
        turn.after(vertex)
    }

    /// Adds a node's children. Only the defender may pass, so an attacker with no legal move has
    /// failed, as has one whose attack goes on too long.
    fn expand(&mut self, node: usize, side: Side) {
        let Fight { points, defender, .. } = self.fight;
        let begin = self.nodes.len();
        let legal = points.iter().copied().filter(|&vertex| self.board.is_legal(side, vertex));
        let moves = legal.chain((side == *defender).then_some(Vertex::PASS));
        self.nodes.extend(moves.map(|vertex| Node { vertex, ..Node::default() }));
        self.nodes[node].children = begin..self.nodes.len();
        if begin == self.nodes.len() || self.moves.len() > self.longest_game() {
            self.nodes[node].is_won = Some(side != *defender);
        }
    }

    fn longest_game(&self) -> usize {
        4 * self.fight.points.len() + 10
    }

    fn most_promising(&self, node: usize) -> usize {
        let exploration = EXPLORATION * (self.nodes[node].direct.games + 1.0).sqrt().sqrt();
        let promise = |&child: &usize| {
            let Node { direct, rave, is_won, .. } = self.nodes[child];
            let trust = (rave.games
                / (rave.games + direct.games * (1.0 + rave.games / EQUIVALENCE) + 1.0))
                .min(1.0);
            let value = trust * rave.rate() + (1.0 - trust) * direct.rate();
            if is_won == Some(false) {
                -1.0
            } else {
                value + exploration / (direct.games + 1.0).sqrt()
            }
        };
        let rated = self.nodes[node].children.clone().map(|child| (promise(&child), child));
        rated.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(node, |(_, child)| child)
    }

    fn play_out(&mut self, mut turn: Turn) -> Side {
        let mut passes = 0;
        while passes < 2 && self.moves.len() < self.longest_game() {
            let vertex = self.policy.choose_among(&self.board, turn, &self.fight.points);
            passes = if vertex == Vertex::PASS { passes + 1 } else { 0 };
            turn = self.play(turn, vertex);
            if self.fight.is_captured(&self.board) && self.fight.is_settled_by_capture() {
                return self.fight.defender.other();
            }
        }
        let (target, attacker) = (self.fight.target, self.fight.defender.other());
        let is_taken = self.board.at(target) == attacker.cell()
            || (self.board.is_empty(target)
                && self.board.neighbour_mask(target, self.fight.defender.cell()) == 0);
        if is_taken { attacker } else { self.fight.defender }
    }

    fn learn(&mut self, winner: Side) {
        let side_at =
            |depth: usize| if depth.is_multiple_of(2) { self.first } else { self.first.other() };
        let mut first_player = Grid::filled(None);
        let mut marked = self.moves.len();
        for (depth, &node) in self.path.iter().enumerate().rev() {
            for later in (depth..marked).rev() {
                first_player[self.moves[later]] = Some(side_at(later));
            }
            marked = depth;
            let side = side_at(depth);
            let range = self.nodes[node].children.clone();
            let children = &mut self.nodes[range];
            for child in children.iter_mut().filter(|child| {
                child.vertex != Vertex::PASS && first_player[child.vertex] == Some(side)
            }) {
                child.rave.add(winner == side);
            }
            if children.iter().any(|child| child.is_won == Some(true)) {
                self.nodes[node].is_won = Some(false);
            } else if !children.is_empty()
                && children.iter().all(|child| child.is_won == Some(false))
            {
                self.nodes[node].is_won = Some(true);
            }
            self.nodes[node].direct.add(winner != side);
        }
    }
}
