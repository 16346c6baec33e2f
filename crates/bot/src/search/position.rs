//! A game of Go as the search sees it.

use dango_rules::{Action, Color, Game, Refusal, Repetition, Step};

use crate::board::{FastBoard, Side, Vertex};
use crate::playout::Turn;
use crate::tactics::touches_weak;

/// What decides the winner, besides the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Scoring {
    /// Komi, including any compensation for a handicap.
    pub(crate) komi: f32,
    pub(crate) by_area: bool,
}

/// The root of a search.
#[derive(Clone)]
pub(crate) struct Position {
    pub(crate) board: FastBoard,
    pub(crate) turn: Turn,
    pub(crate) scoring: Scoring,
    /// The stones that the game's own rules allow, superko included. Suicide is left out.
    pub(crate) legal: Vec<Vertex>,
    pub(crate) opponent_passed: bool,
}

impl Position {
    pub(crate) fn new(game: &Game, color: Color) -> Self {
        let (mut board, side) = (FastBoard::from(game), Side::from(color));
        let rules = game.settings().rules;
        // After a Free block, even plain ko can forbid a move that captures nothing.
        let superko = rules.repetition() != Repetition::Ko || game.settings().cards.is_some();
        let mut legal = Vec::new();
        for vertex in board.vertices() {
            let Some(point) = vertex.point().filter(|_| board.is_legal(side, vertex)) else {
                continue;
            };
            let may_repeat = superko || touches_weak(&board, vertex, side.other(), 1);
            match may_repeat.then(|| game.preview(color, &Action::stone(point))) {
                Some(Err(Refusal::Ko)) => board.set_ko(side, vertex),
                Some(Err(Refusal::Superko)) => {}
                _ => legal.push(vertex),
            }
        }
        let mut moves = game.steps().iter().rev().filter(|step| step.completed.is_some());
        let mut stone_of = |mover| match moves.next() {
            Some(Step { color, action: Action::Play(points), .. }) if *color == mover => {
                points.last().map_or(Vertex::NONE, |&point| point.into())
            }
            _ => Vertex::NONE,
        };
        let turn = Turn { side, last: stone_of(color.opponent()), earlier: stone_of(color) };
        let compensation = rules.handicap_compensation(game.settings().handicap);
        let komi = game.settings().komi.points() as f32 + compensation as f32;
        let opponent_passed = game.just_passed() == Some(color.opponent()) || game.is_over();
        let scoring = Scoring { komi, by_area: rules.counts_area() };
        Self { board, turn, scoring, legal, opponent_passed }
    }

    /// A position without a history of moves, so that only plain ko applies.
    pub(crate) fn bare(board: FastBoard, turn: Turn, scoring: Scoring) -> Self {
        let legal = board.vertices().filter(|&vertex| board.is_legal(turn.side, vertex)).collect();
        Self { board, turn, scoring, legal, opponent_passed: false }
    }

    /// The position if the mover passed and the game went on.
    pub(crate) fn after_pass(&self) -> Self {
        let mut board = self.board.clone();
        board.pass();
        Self::bare(board, self.turn.after(Vertex::PASS), self.scoring)
    }

    /// Whether a search of this position is also one of the other.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        self.scoring == other.scoring
            && self.legal == other.legal
            && self.opponent_passed == other.opponent_passed
            && other.is_reached_by(&self.board, self.turn.side)
    }

    /// Whether this board, with `side` to move, is the position's own.
    fn is_reached_by(&self, board: &FastBoard, side: Side) -> bool {
        let same = |side| {
            board.rows(side) == self.board.rows(side)
                && board.prisoners(side) == self.board.prisoners(side)
        };
        board.size() == self.board.size()
            && side == self.turn.side
            && board.ko(side) == self.board.ko(side)
            && same(Side::Black)
            && same(Side::White)
    }

    /// The stones played from here to reach `later`, if it is at most two moves on.
    pub(crate) fn route_to(&self, later: &Self) -> Option<Vec<Vertex>> {
        if self.scoring != later.scoring || self.board.size() != later.board.size() {
            return None;
        }
        let recent = [later.turn.earlier, later.turn.last];
        (0..=2).map(|skipped| &recent[skipped..]).find_map(|route| {
            let (mut board, mut side) = (self.board.clone(), self.turn.side);
            for &vertex in route {
                (vertex == Vertex::PASS || board.is_legal(side, vertex)).then_some(())?;
                board.play_or_pass(side, vertex);
                side = side.other();
            }
            later.is_reached_by(&board, side).then(|| route.to_vec())
        })
    }
}
