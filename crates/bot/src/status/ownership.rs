//! Ownership: who ends up with each point when the position is played out many times.

use dango_rules::{Color, Point, PointSet};

use super::playout::LifeAndDeathPolicy;
use crate::board::{FastBoard, Grid, Side, Vertex};
use crate::playout::{Turn, move_limit};

const MOST_PLAYOUTS: usize = 1000;

pub(super) struct Ownership {
    /// For Black and White, the share of the playouts that gave them each point.
    shares: [Grid<f32>; 2],
}

impl Ownership {
    /// Plays about `effort` moves in all. Both players have passed, so each starts half the time.
    pub(super) fn new(start: &FastBoard, turn: Color, effort: usize) -> Self {
        let (mut board, mut policy) = (start.clone(), LifeAndDeathPolicy::new(start.size()));
        let mut shares = [Grid::filled(0.0), Grid::filled(0.0)];
        let (mut playouts, mut moves) = (0, 0);
        while moves < effort && playouts < MOST_PLAYOUTS {
            for first in [turn, turn.opponent()] {
                board.copy_from(start);
                moves += play_out(&mut board, first.into(), &mut policy);
                for (share, area) in shares.iter_mut().zip(board.areas()) {
                    for vertex in start.vertices() {
                        share[vertex] += (area[vertex.y()] >> vertex.x() & 1) as f32;
                    }
                }
                playouts += 1;
            }
        }
        for share in &mut shares {
            start.vertices().for_each(|vertex| share[vertex] /= playouts as f32);
        }
        Self { shares }
    }

    /// The share of playouts in which these points became this colour's, averaged over the points.
    pub(super) fn share(&self, color: Color, points: impl Into<PointSet>) -> f32 {
        let points = points.into();
        let share = |point: Point| self.shares[Side::from(color).index()][Vertex::from(point)];
        points.iter().map(share).sum::<f32>() / points.len().max(1) as f32
    }
}

/// Runs one playout, and returns its number of moves.
fn play_out(board: &mut FastBoard, first: Side, policy: &mut LifeAndDeathPolicy) -> usize {
    let mut turn = Turn::first(first);
    for moves in 0..move_limit(board) {
        let vertex = policy.choose(board, turn);
        if moves > 0 && vertex == Vertex::PASS && turn.last == Vertex::PASS {
            return moves;
        }
        board.play_or_pass(turn.side, vertex);
        turn = turn.after(vertex);
    }
    move_limit(board)
}
