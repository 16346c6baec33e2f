//! Undoing a move with a Free block.

use crate::{Blocked, Board, ByColor, Change, Color, Landing, Refusal};

/// The board and the prisoners, which are what a Free block restores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BoardState {
    pub(crate) board: Board,
    pub(crate) prisoners: ByColor<u32>,
}

impl BoardState {
    /// The state after stones of the colour `landed` are played. That colour gets the prisoners,
    /// whoever played the card.
    pub(crate) fn after(mut self, landed: Color, landing: &Landing) -> Self {
        self.board = landing.board;
        self.prisoners[landed] += landing.captured.len() as u32;
        self.prisoners[landed.opponent()] += landing.suicidal.len() as u32;
        self
    }
}

/// The moves that a block can still cancel: the last one, and the one before it in the same turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LastTurn {
    pub(crate) before_first: Option<BoardState>,
    pub(crate) before_last: BoardState,
    pub(crate) last_change: Option<Change>,
}

impl LastTurn {
    /// The board and prisoners after one of the turn's moves is blocked.
    pub(crate) fn without(
        &self,
        blocked: Blocked,
        now: &BoardState,
    ) -> Result<BoardState, Refusal> {
        let (before, after) = match blocked {
            Blocked::Last => (self.before_last, now),
            Blocked::First => (self.before_first.ok_or(Refusal::NoFirstMove)?, &self.before_last),
        };
        if before.board == after.board {
            return Err(Refusal::NothingToBlock);
        }
        let (Blocked::First, Some(second)) = (blocked, self.last_change) else {
            return Ok(before);
        };
        match before.board.after(&second) {
            Ok(landing) if landing.suicidal.is_empty() => Ok(before.after(second.color, &landing)),
            _ => Err(Refusal::SecondNeedsFirst),
        }
    }
}
