//! A game to learn from.

use dango_rules::{Action, Board, Game};

use crate::board::{FastBoard, Side, Vertex};
use crate::playout::Turn;

/// The moves of a game of Go.
pub struct Record {
    start: Board,
    moves: Vec<(Side, Vertex)>,
}

impl Record {
    /// Keeps what training needs of a game.
    pub fn new(game: &Game) -> Self {
        let moves = game.steps().iter().filter_map(|step| match &step.action {
            Action::Play(points) => {
                Some((step.color.into(), points.first().map_or(Vertex::PASS, |&p| p.into())))
            }
            _ => None,
        });
        Self { start: game.settings().start, moves: moves.collect() }
    }

    pub(super) fn is_small(&self) -> bool {
        self.start.size().lines() <= 13
    }

    /// Calls `visit` for each stone that was played, with the position before it.
    pub(super) fn replay(&self, mut visit: impl FnMut(&FastBoard, Turn, Vertex)) {
        let mut board = FastBoard::from(&self.start);
        let mut turn = Turn::first(Side::Black);
        for &(side, vertex) in &self.moves {
            if side != turn.side {
                turn = Turn::first(side);
            }
            if vertex != Vertex::PASS {
                if !board.is_legal(side, vertex) {
                    return;
                }
                visit(&board, turn, vertex);
            }
            board.play_or_pass(side, vertex);
            turn = turn.after(vertex);
        }
    }
}
