//! Ko and superko.

use std::collections::HashMap;

use crate::{Board, ByColor, Color, Refusal, Repetition};

/// The earlier boards that superko forbids, each with the colours that were to move on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Seen {
    rule: Repetition,
    boards: HashMap<Board, ByColor<bool>>,
}

impl Seen {
    pub(crate) fn new(rule: Repetition) -> Self {
        Self { rule, boards: HashMap::new() }
    }

    pub(crate) fn remember(&mut self, board: &Board, to_move: Color) {
        if self.rule != Repetition::Ko {
            self.boards.entry(*board).or_default()[to_move] = true;
        }
    }

    fn forbids(&self, board: &Board, to_move: Color) -> bool {
        self.boards
            .get(board)
            .is_some_and(|moved| self.rule == Repetition::PositionalSuperko || moved[to_move])
    }
}

/// The boards that one player's next move may not bring back.
#[derive(Clone, Copy)]
pub(crate) struct Forbidden<'a> {
    pub(crate) before_previous_move: Option<&'a Board>,
    pub(crate) seen: &'a Seen,
    pub(crate) mover: Color,
}

impl Forbidden<'_> {
    pub(crate) fn check(&self, board: &Board) -> Result<(), Refusal> {
        if self.before_previous_move == Some(board) {
            Err(Refusal::Ko)
        } else if self.seen.forbids(board, self.mover.opponent()) {
            Err(Refusal::Superko)
        } else {
            Ok(())
        }
    }
}
