//! Playing a record of Dango. The actions are the truth; the stones shown must agree with them.

use dango_rules::{Board, ByColor, Change, Color, Game};

use super::{Position, actions, refused, start};
use crate::{Error, Fault, Node, Stone};

pub(super) fn play_to(last: Node<'_>) -> Result<(Game, Position), Error> {
    let root = last.record.root();
    let mut shown = Board::new(last.size());
    root.checked_setup()?.unwrap_or_default().apply_to(&mut shown);
    let turn = root.declared_turn().unwrap_or(Color::Black);
    let mut game =
        start(root, &Position { board: shown, prisoners: ByColor::default(), turn, moves: 0 })?;
    let mut moves = 0;
    for node in last.path() {
        let number = moves + 1;
        for (color, action) in actions(node, number)? {
            let step = game
                .apply(color, action)
                .map_err(|refusal| refused(moves + 1, &refusal, node.line()))?;
            moves += usize::from(step.completed.is_some());
        }
        show(node, number, &mut shown)?;
        if let Some(point) = shown.differences(game.board()).first() {
            return Err(Fault::BoardMismatch { number, point }.at(node.line()));
        }
    }
    let position =
        Position { board: *game.board(), prisoners: game.prisoners(), turn: game.turn(), moves };
    Ok((game, position))
}

/// Does what a program that knows no cards would do with the node.
fn show(node: Node<'_>, number: usize, board: &mut Board) -> Result<(), Error> {
    node.checked_setup()?.unwrap_or_default().apply_to(board);
    if let Some(Stone { color, point: Some(point) }) = node.checked_stone(number)? {
        let landing = board.after(&Change::place(color, point));
        *board =
            landing.map_err(|_| Fault::Occupied { number, color, point }.at(node.line()))?.board;
    }
    Ok(())
}
