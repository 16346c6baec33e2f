//! Between trees and games: playing a record through, and recording a game.

pub(crate) mod caption;
mod dango;
pub(crate) mod deal;
mod go;
pub(crate) mod private;
pub(crate) mod save;

use dango_rules::{Action, Board, ByColor, Color, Game, Refusal, Settings};

use crate::{Error, Fault, Node, Record, Warning};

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

/// A record, played through.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Replay {
    /// The end of the main line.
    pub position: Position,
    /// All that is odd in the file and in the moves.
    pub warnings: Vec<Warning>,
}

pub(crate) fn replay(record: &Record) -> Result<Replay, Error> {
    let mut warnings = record.warnings.clone();
    let position = match record.cards {
        Some(_) => position(record.last())?,
        None => go::check_tree(record, &mut warnings)?,
    };
    Ok(Replay { position, warnings: warnings.0 })
}

pub(crate) fn position(node: Node<'_>) -> Result<Position, Error> {
    match node.record.cards {
        Some(_) => dango::play_to(node).map(|(_, position)| position),
        None => go::position(node),
    }
}

pub(crate) fn positions(record: &Record) -> Vec<Option<Position>> {
    let mut positions = vec![None; record.tree.len()];
    let found = |node: Node<'_>, position| positions[node.index] = Some(position);
    match record.cards {
        Some(_) => dango::visit_all(record, found),
        None => go::visit_all(record, found),
    }
    positions
}

/// Walks every variation with a state, for as long as `enter` returns true. The state is copied
/// only at forks.
fn walk<T: Clone>(record: &Record, start: T, mut enter: impl FnMut(&mut T, Node<'_>) -> bool) {
    let mut waiting = vec![(0, start)];
    while let Some((index, mut state)) = waiting.pop() {
        waiting.extend(record.tree.next_sibling(index).map(|sibling| (sibling, state.clone())));
        if enter(&mut state, Node { record, index }) {
            waiting.extend(record.tree.first_child(index).map(|child| (child, state)));
        }
    }
}

pub(crate) fn game(node: Node<'_>) -> Result<Game, Error> {
    match node.record.cards {
        Some(_) => dango::play_to(node).map(|(game, _)| game),
        None => go::game(node),
    }
}

/// The node's actions, of which the first would belong to move `number`.
pub(crate) fn actions(node: Node<'_>, number: usize) -> Result<Vec<(Color, Action)>, Error> {
    let spelled = private::read_actions(node)?;
    if !spelled.is_empty() {
        return Ok(spelled);
    }
    Ok(node.checked_stone(number)?.map(|stone| (stone.color, stone.action())).into_iter().collect())
}

/// The record's game, started afresh from a position.
fn start(node: Node<'_>, position: &Position) -> Result<Game, Error> {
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

fn refused(number: usize, refusal: &Refusal, line: u32) -> Error {
    Fault::Refused { number, refusal: refusal.code(), reason: refusal.to_string() }.at(line)
}
