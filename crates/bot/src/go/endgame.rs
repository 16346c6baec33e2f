//! Finds the moves that can still gain something, so that the bot passes neither too early nor too
//! late.

use crate::board::{FastBoard, Grid, Rows, Side, Vertex};
use crate::playout::{Turn, fills_safe_eye};
use crate::search::{PlayoutTotals, Position};
use crate::tactics::{is_self_atari, is_wasteful, touches_weak};

/// A point is settled if its ownership is further from zero than this.
const SETTLED: f32 = 0.55;
/// Ownership is not trusted until it rests on this many playouts.
const FEWEST_OWNERSHIP_SAMPLES: u32 = 12;

/// The position as it would be counted, with the stones that die in the playouts taken off.
pub(super) struct Endgame<'a> {
    position: &'a Position,
    /// Each point's ownership, from 1 for the mover to −1. The stones of a chain all get their
    /// mean.
    ownership: Grid<f32>,
    /// The board without its dead stones.
    cleared: FastBoard,
    areas: [Rows; 2],
}

impl<'a> Endgame<'a> {
    pub(super) fn new(position: &'a Position, totals: &PlayoutTotals) -> Self {
        let (board, side) = (&position.board, position.turn.side);
        let mut ownership = Grid::filled(0.0);
        let mut cleared = board.clone();
        for vertex in
            board.vertices().filter(|_| totals.ownership_samples >= FEWEST_OWNERSHIP_SAMPLES)
        {
            if board.is_empty(vertex) {
                ownership[vertex] = totals.ownership(side, vertex);
            } else if board.head(vertex) == vertex {
                let stones: Vec<_> = board.stones(vertex).collect();
                let sum: f32 = stones.iter().map(|&stone| totals.ownership(side, stone)).sum();
                let mean = sum / stones.len() as f32;
                stones.iter().for_each(|&stone| ownership[stone] = mean);
                if (if board.at(vertex) == side.cell() { -mean } else { mean }) > SETTLED {
                    cleared.remove(&stones);
                }
            }
        }
        Self { position, ownership, areas: cleared.areas(), cleared }
    }

    /// The legal moves that may gain something. With `cleanup`, dead stones must be captured too.
    pub(super) fn useful_moves(&self, cleanup: bool) -> Vec<Vertex> {
        let Position { board, turn, legal, .. } = self.position;
        let sound = |&vertex: &Vertex| {
            !fills_safe_eye(board, turn.side, vertex) && !is_self_atari(board, turn.side, vertex)
        };
        let choose = |wanted: &dyn Fn(Vertex) -> bool| -> Vec<Vertex> {
            legal.iter().copied().filter(sound).filter(|&vertex| wanted(vertex)).collect()
        };
        if !cleanup && self.only_worthless_dame_remain() {
            return Vec::new();
        }
        let mut useful = choose(&|vertex| self.is_contested(vertex) || self.is_border(vertex));
        if useful.is_empty() {
            useful = choose(&|vertex| self.is_neutral(vertex));
        }
        if useful.is_empty() && cleanup {
            useful = self.captures();
        }
        useful
    }

    /// Whether a point that is now safely the mover's is lost in the search that follows a pass.
    pub(super) fn is_threatened(&self, after_pass: &PlayoutTotals) -> bool {
        let side = self.position.turn.side;
        let is_lost = |v| self.ownership[v] > SETTLED && after_pass.ownership(side, v) < 0.15;
        after_pass.ownership_samples >= FEWEST_OWNERSHIP_SAMPLES
            && self.position.board.vertices().any(is_lost)
    }

    fn is_open(&self, vertex: Vertex) -> bool {
        self.ownership[vertex].abs() < SETTLED
    }

    fn is_neutral(&self, vertex: Vertex) -> bool {
        (self.areas[0][vertex.y()] | self.areas[1][vertex.y()]) >> vertex.x() & 1 == 0
    }

    /// Whether the point, or a chain beside it, may go either way.
    fn is_contested(&self, vertex: Vertex) -> bool {
        let board = &self.position.board;
        let is_unsettled_stone = |near| board.at(near).side().is_some() && self.is_open(near);
        self.is_open(vertex) || vertex.neighbours().into_iter().any(is_unsettled_stone)
    }

    /// Whether the point is expected to be one side's, but still touches the other's living stones.
    fn is_border(&self, vertex: Vertex) -> bool {
        let side = self.position.turn.side;
        self.touches_living(vertex, if self.ownership[vertex] > 0.0 { side.other() } else { side })
    }

    fn touches_living(&self, vertex: Vertex, side: Side) -> bool {
        self.cleared.neighbour_mask(vertex, side.cell()) != 0
    }

    /// Whether the opponent has passed and only neutral points (dame) are left, which score nothing
    /// under territory rules.
    fn only_worthless_dame_remain(&self) -> bool {
        let Position { board, scoring, opponent_passed, .. } = self.position;
        let is_dame =
            |v| self.touches_living(v, Side::Black) && self.touches_living(v, Side::White);
        let is_done = |vertex| {
            if self.is_neutral(vertex) {
                is_dame(vertex) && board.is_empty(vertex)
            } else {
                !self.is_open(vertex)
            }
        };
        *opponent_passed && !scoring.by_area && board.vertices().all(is_done)
    }

    /// The moves that work at capturing the opponent's dead stones.
    fn captures(&self) -> Vec<Vertex> {
        let Position { board, turn: Turn { side, .. }, legal, .. } = self.position;
        let is_dead = |v| board.at(v) == side.other().cell() && self.cleared.is_empty(v);
        let mut moves = legal.clone();
        moves.retain(|&v| !board.is_eye(*side, v) && !is_wasteful(board, *side, v));
        let mut direct = moves.clone();
        direct.retain(|vertex| vertex.neighbours().into_iter().any(is_dead));
        if !direct.is_empty() {
            return direct;
        }
        // A dead chain's liberty may need an approach move, so try the points next to own chains
        // that are short of liberties.
        let any_dead = board.vertices().any(is_dead);
        moves.retain(|&v| any_dead && touches_weak(board, v, *side, 2));
        moves.retain(|&vertex| self.ownership[vertex] > 0.0);
        moves
    }
}
