//! What replaying a record of Go and one of Dango have in common.

use dango_rules::{Action, Board, ByColor, Color, Game, Refusal, Settings};

use crate::{Error, Fault, Node, Record, private};

/// How a game stands after a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// The stones.
    pub board: Board,
    /// What each side has captured.
    pub prisoners: ByColor<u32>,
    /// Who is to move.
    pub turn: Color,
    /// The moves so far, passes included. In Dango a card and its play are one move.
    pub moves: usize,
}

/// Walks every variation with a state, for as long as `enter` returns true. The state is copied
/// only at forks.
pub(super) fn walk<T: Clone>(
    record: &Record,
    start: T,
    mut enter: impl FnMut(&mut T, Node<'_>) -> bool,
) {
    let mut waiting = vec![(0, start)];
    while let Some((index, mut state)) = waiting.pop() {
        waiting.extend(record.tree.next_sibling(index).map(|sibling| (sibling, state.clone())));
        if enter(&mut state, Node { record, index }) {
            waiting.extend(record.tree.first_child(index).map(|child| (child, state)));
        }
    }
}

/// The node's actions, of which the first would belong to move `number`.
pub(super) fn actions(node: Node<'_>, number: usize) -> Result<Vec<(Color, Action)>, Error> {
    let cards = node.record.cards();
    let spelled = private::read_actions(node.tree(), node.index, cards, || node.stone().is_some())?;
    if !spelled.is_empty() {
        return Ok(spelled);
    }
    Ok(node.checked_stone(number)?.map(|stone| (stone.color, stone.action())).into_iter().collect())
}

/// The record's game, started afresh from a position.
pub(super) fn start(node: Node<'_>, position: &Position) -> Result<Game, Error> {
    let record = node.record;
    let mut settings = Settings::go(record.size());
    settings.start = position.board;
    settings.first = position.turn;
    settings.handicap = record.header.handicap;
    settings.rules = record.rules();
    settings.komi = record.komi();
    settings.cards = record.cards.clone();
    settings.free_order = record.cards.is_none() && !record.header.keeps_turns;
    Game::new(settings)
        .map_err(|error| Fault::Unplayable { reason: error.to_string() }.at(node.line()))
}

pub(super) fn refused(number: usize, refusal: &Refusal, line: u32) -> Error {
    Fault::Refused { number, refusal: refusal.code(), reason: refusal.to_string() }.at(line)
}
