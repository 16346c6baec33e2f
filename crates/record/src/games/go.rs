//! Replays a record of Go. Real records break the rules, so any move onto an empty point is played.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use dango_rules::{Board, ByColor, Change, Color, Game, Komi, Point, Repetition};

use super::replaying::{Position, actions, start, walk};
use crate::problem::{Warnings, excerpt};
use crate::{Error, Fault, Node, Oddity, Record, Stone, value};

/// Steps through a record of Go: the position so far, and what is needed to check the next move.
#[derive(Clone, Copy)]
struct GoReplayer {
    position: Position,
    /// The last mover and the board before their move, unless a set-up came after it.
    last_move: Option<(Color, Board)>,
}

impl GoReplayer {
    fn new(record: &Record) -> Self {
        let board = Board::new(record.size());
        let position =
            Position { board, prisoners: ByColor::default(), turn: record.header.first, moves: 0 };
        Self { position, last_move: None }
    }

    /// Plays a node, and gives its move.
    fn enter(&mut self, node: Node<'_>, warnings: &mut Warnings) -> Result<Option<Stone>, Error> {
        if let Some(setup) = node.checked_setup()? {
            setup.apply_to(&mut self.position.board);
            self.last_move = None;
            let board = &self.position.board;
            if let Some(point) =
                Color::BOTH.into_iter().find_map(|color| board.without_liberties(color).first())
            {
                warnings.add(node.line(), Oddity::NoLiberty { point });
            }
        }
        let stone = node.checked_stone(self.position.moves + 1)?;
        if let Some(stone) = stone {
            self.play(node, stone, warnings)?;
        }
        if let Some(turn) = node.tree().get(node.index, "PL") {
            match value::color(turn.raw) {
                // Beside a move, some writers mean that move's player.
                Some(_) if stone.is_some() => {}
                Some(color) => self.position.turn = color,
                None => warnings.add(
                    turn.line,
                    Oddity::Ignored { property: "PL".into(), value: excerpt(turn.raw) },
                ),
            }
        }
        Ok(stone)
    }

    fn play(
        &mut self,
        node: Node<'_>,
        Stone { color, point }: Stone,
        warnings: &mut Warnings,
    ) -> Result<(), Error> {
        let position = &mut self.position;
        position.moves += 1;
        let (number, line) = (position.moves, node.line());
        let places_handicap =
            color == Color::Black && number <= node.record.header.handicap as usize;
        let previous = self.last_move.replace((color, position.board));
        if position.turn != color && previous.is_some() && !places_handicap {
            warnings.add(line, Oddity::OutOfTurn { number, color });
        }
        position.turn = color.opponent();
        let Some(point) = point else { return Ok(()) };

        let landing = position.board.after(&Change::place(color, point));
        let landing = landing.map_err(|_| Fault::Occupied { number, color, point }.at(line))?;
        position.board = landing.board;
        if !landing.captured.is_empty() {
            position.prisoners[color] += landing.captured.len() as u32;
            if previous.is_some_and(|(_, before)| before == landing.board) {
                warnings.add(line, Oddity::Ko { number, point });
            }
        } else if !landing.suicidal.is_empty() {
            position.prisoners[color.opponent()] += landing.suicidal.len() as u32;
            if landing.suicidal.len() == 1 || !node.record.rules().allows_suicide() {
                warnings.add(line, Oddity::Suicide { number, point });
            }
        }
        Ok(())
    }
}

pub(super) fn position(node: Node<'_>) -> Result<Position, Error> {
    let mut replayer = GoReplayer::new(node.record);
    let mut warnings = Warnings::default();
    for node in node.path() {
        replayer.enter(node, &mut warnings)?;
    }
    Ok(replayer.position)
}

pub(super) fn visit_all(record: &Record, mut found: impl FnMut(Node<'_>, Position)) {
    let mut warnings = Warnings::default();
    walk(record, GoReplayer::new(record), |replayer, node| {
        replayer.enter(node, &mut warnings).map(|_| found(node, replayer.position)).is_ok()
    });
}

/// Plays every variation, and gives the end of the main line.
pub(super) fn check_tree(record: &Record, warnings: &mut Warnings) -> Result<Position, Error> {
    let mut history = History::new(record.rules().repetition());
    let last = record.last().index;
    let mut main_end = None;
    // The main line is walked first, so it has ended before any variation starts.
    walk(record, (GoReplayer::new(record), 0), |(replayer, boards), node| {
        let earlier_warnings = warnings.0.len();
        let stone = match (replayer.enter(node, warnings), &main_end) {
            (Ok(stone), None | Some(Ok(_))) => stone,
            (Err(error), Some(Ok(_))) => {
                warnings.add(error.line as u32, Oddity::BrokenVariation { fault: error.fault });
                return false;
            }
            (Err(error), None) => {
                main_end = Some(Err(error));
                return false;
            }
            (_, Some(Err(_))) => return false,
        };
        history.truncate(*boards);
        if let Some(point) = history
            .repeated_by(stone, &replayer.position)
            .filter(|_| warnings.0.len() == earlier_warnings)
        {
            warnings.add(node.line(), Oddity::Superko { number: replayer.position.moves, point });
        }
        *boards = history.boards.len();
        if node.index == last {
            main_end = Some(Ok(replayer.position));
        }
        true
    });
    main_end.expect("the main line ends, in a position or an error")
}

/// Hashes of the boards on the way to a node, where the rule set has superko.
struct History {
    rule: Repetition,
    boards: Vec<u64>,
    times_seen: HashMap<u64, u32>,
}

impl History {
    fn new(rule: Repetition) -> Self {
        Self { rule, boards: Vec::new(), times_seen: HashMap::new() }
    }

    /// Remembers the position, and gives the move's point if it has brought back an earlier one.
    fn repeated_by(&mut self, stone: Option<Stone>, position: &Position) -> Option<Point> {
        let turn = match self.rule {
            Repetition::Ko => return None,
            Repetition::PositionalSuperko => None,
            Repetition::SituationalSuperko => Some(position.turn),
        };
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one((position.board, turn));
        self.boards.push(hash);
        let times = self.times_seen.entry(hash).or_default();
        *times += 1;
        stone?.point.filter(|_| *times > 1)
    }

    fn truncate(&mut self, length: usize) {
        for hash in self.boards.drain(length..) {
            if let Some(times @ 2..) = self.times_seen.remove(&hash) {
                self.times_seen.insert(hash, times - 1);
            }
        }
    }
}

pub(super) fn game(last: Node<'_>) -> Result<Game, Error> {
    let mut replayer = GoReplayer::new(last.record);
    let mut warnings = Warnings::default();
    // The game is created only when a move needs it, so that earlier set-up nodes may hold illegal
    // positions.
    let mut game = None;
    for node in last.path() {
        let mut before = replayer.position;
        replayer.enter(node, &mut warnings)?;
        if let Some(setup) = node.checked_setup()? {
            setup.apply_to(&mut before.board);
            game = None;
        } else if node.stone().is_none()
            && node.declared_turn().is_some_and(|turn| turn != before.turn)
        {
            game = None;
        }
        for (color, action) in actions(node, replayer.position.moves)? {
            let started = game.take().or_else(|| restart(node, &before).ok());
            game = started
                .and_then(|mut game: Game| game.apply(color, action).is_ok().then_some(game));
        }
    }
    game.map_or_else(|| restart(last, &replayer.position), Ok)
}

/// Starts a new game from a position. A game starts without prisoners, so under territory rules
/// komi is adjusted for them.
fn restart(node: Node<'_>, position: &Position) -> Result<Game, Error> {
    let mut game = start(node, position)?;
    if !node.record.rules().counts_area() {
        let owed = f64::from(position.prisoners.white) - f64::from(position.prisoners.black);
        let komi = Komi::new(node.record.komi().points() + owed);
        game.set_komi(
            komi.map_err(|error| Fault::Unplayable { reason: error.to_string() }.at(node.line()))?,
        );
    }
    Ok(game)
}
