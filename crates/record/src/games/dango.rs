//! Replays a record of Dango. The actions define the game, and the stones that the nodes show must
//! agree with them.

use std::rc::Rc;

use dango_rules::{Board, ByColor, Change, Color, Game};

use super::replaying::{Position, actions, refused, start, walk};
use crate::{Error, Fault, MAX_ACTIONS, Node, Record, Stone};

/// Each fork copies the game, with all its actions so far. Once this many actions have been copied
/// in all, no further variations are followed.
const FORK_BUDGET: usize = 500_000;

#[derive(Clone)]
struct DangoReplayer {
    game: Game,
    /// The board as a program that doesn't know the cards would show it.
    shown: Board,
    moves: usize,
}

impl DangoReplayer {
    fn new(root: Node<'_>) -> Result<Self, Error> {
        let mut shown = Board::new(root.size());
        root.checked_setup()?.unwrap_or_default().apply_to(&mut shown);
        let turn = root.declared_turn().unwrap_or(Color::Black);
        let game =
            start(root, &Position { board: shown, prisoners: ByColor::default(), turn, moves: 0 })?;
        Ok(Self { game, shown, moves: 0 })
    }

    fn enter(&mut self, node: Node<'_>) -> Result<(), Error> {
        let number = self.moves + 1;
        for (color, action) in actions(node, number)? {
            if self.game.steps().len() == MAX_ACTIONS {
                return Err(Fault::TooManyActions.at(node.line()));
            }
            let step = self
                .game
                .apply(color, action)
                .map_err(|refusal| refused(self.moves + 1, &refusal, node.line()))?;
            self.moves += usize::from(step.completed.is_some());
        }
        show(node, number, &mut self.shown)?;
        let mismatch = self.shown.differences(self.game.board()).first();
        mismatch.map_or(Ok(()), |point| Err(Fault::BoardMismatch { number, point }.at(node.line())))
    }

    fn position(&self) -> Position {
        let Self { game, moves, .. } = self;
        Position {
            board: *game.board(),
            prisoners: game.prisoners(),
            turn: game.turn(),
            moves: *moves,
        }
    }
}

pub(super) fn play_to(last: Node<'_>) -> Result<(Game, Position), Error> {
    let mut replayer = DangoReplayer::new(last.record.root())?;
    last.path().try_for_each(|node| replayer.enter(node))?;
    let position = replayer.position();
    Ok((replayer.game, position))
}

pub(super) fn visit_all(record: &Record, mut found: impl FnMut(Node<'_>, Position)) {
    let Ok(replayer) = DangoReplayer::new(record.root()) else { return };
    let mut copied = 0;
    // Shared until it is changed, so that a variation which is not followed costs nothing.
    walk(record, Rc::new(replayer), |replayer, node| {
        if Rc::strong_count(replayer) > 1 {
            copied += replayer.game.steps().len();
            if copied > FORK_BUDGET {
                return false;
            }
        }
        let replayer = Rc::make_mut(replayer);
        replayer.enter(node).map(|()| found(node, replayer.position())).is_ok()
    });
}

/// Applies a node to the board as a program that doesn't know the cards would.
fn show(node: Node<'_>, number: usize, board: &mut Board) -> Result<(), Error> {
    node.checked_setup()?.unwrap_or_default().apply_to(board);
    if let Some(Stone { color, point: Some(point) }) = node.checked_stone(number)? {
        let landing = board.after(&Change::place(color, point));
        *board =
            landing.map_err(|_| Fault::Occupied { number, color, point }.at(node.line()))?.board;
    }
    Ok(())
}
