//! Errors and warnings. In JSON each is its `line`, its `code` and the fields of its variant.

use std::fmt;

use dango_rules::{Color, Point, RuleSet, Size, printable};
use serde::Serialize;
use strum::IntoStaticStr;

use crate::{
    MAX_ACTIONS, MAX_BYTES, MAX_DEPTH, MAX_GAMES, MAX_NAME_LETTERS, MAX_NODE_VALUES, MAX_NODES,
    MAX_VALUES, MAX_WARNINGS,
};

/// Why a file, a game or a node can't be read.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[error("line {line}: {fault}")]
#[non_exhaustive]
pub struct Error {
    /// The line of the file, from 1.
    pub line: usize,
    /// The cause.
    #[serde(flatten)]
    pub fault: Fault,
}

/// The cause of an [`Error`]. A `number` counts moves from 1, and a `value` is cut short.
#[derive(Clone, Debug, PartialEq, Serialize, IntoStaticStr, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum Fault {
    #[error("a file has at most {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("a game has at most {MAX_NODES} nodes")]
    TooManyNodes,
    #[error("a line of play has at most {MAX_DEPTH} nodes")]
    TooDeep,
    #[error("a file has at most {MAX_GAMES} games")]
    TooManyGames,
    #[error("a node has at most {MAX_NODE_VALUES} values, and a game {MAX_VALUES}")]
    TooManyValues,
    #[error("a line of play has at most {MAX_ACTIONS} actions")]
    TooManyActions,
    #[error("a property's name has at most {MAX_NAME_LETTERS} letters, unlike {property}")]
    LongName { property: String },
    #[error("no game found: this is not an SGF, GIB, NGF or UGF record")]
    NoGame,
    #[error("the moves are encrypted ({value}): save the record again without that")]
    Encrypted { value: String },
    #[error("{found:?} stands where a property, a node or a bracket should")]
    Unexpected { found: char },
    #[error("the property {property} has no value in square brackets")]
    NoValue { property: String },
    #[error("the value of {property} has no closing ]: the file may be cut short")]
    UnclosedValue { property: String },
    #[error("{value:?} is not a line that this format has here")]
    BadLine { value: String },
    #[error("this is a record of another game than Go: GM[{value}]")]
    NotGo { value: String },
    #[error("the board size {value:?} is not a square of {} to {} lines", Size::MIN, Size::MAX)]
    BoardSize { value: String },
    #[error("the record gives two board sizes, {first} and {second}")]
    TwoSizes { first: u8, second: u8 },
    #[error("the record has a handicap of {stones}, but does not say where the stones are")]
    HandicapUnplaced { stones: u32 },
    #[error("move {number}: {value:?} is not a point of the {size}×{size} board")]
    BadMove { number: usize, value: String, size: u8 },
    #[error("{property}[{value}] is not on the {size}×{size} board")]
    BadSetup { property: String, value: String, size: u8 },
    #[error("one node sets up {point} in two ways")]
    SetupConflict { point: Point },
    #[error("move {number}: {} plays at {point}, which is occupied", color.name())]
    Occupied { number: usize, color: Color, point: Point },
    #[error("no game can start from this position: {reason}")]
    Unplayable { reason: String },
    #[error("{property}[{value}] is not a valid part of a Dango record")]
    BadDangoValue { property: String, value: String },
    #[error("the record's deck can't be read: {reason}")]
    BadDeck { reason: String },
    /// `refusal` is a [`dango_rules::Refusal::code`].
    #[error("move {number} is illegal: {reason}")]
    Refused { number: usize, refusal: &'static str, reason: String },
    #[error("move {number}: the stones at {point} are not those that the cards lead to")]
    BoardMismatch { number: usize, point: Point },
    #[error("the record has no node {index}")]
    NoSuchNode { index: usize },
}

/// Something that was read, though the record breaks a rule or leaves it in doubt.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Warning {
    /// The line of the file, from 1.
    pub line: usize,
    /// What is odd, and what was made of it.
    #[serde(flatten)]
    pub oddity: Oddity,
}

/// The cause of a [`Warning`]. A `number` counts moves from 1, and a `value` is cut short.
#[derive(Clone, Debug, PartialEq, Serialize, IntoStaticStr, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum Oddity {
    #[error("the text is not UTF-8 and names no usable encoding; it is read as {encoding}")]
    GuessedEncoding { encoding: &'static str },
    #[error("the text is declared as {declared:?}, but is read as {encoding}")]
    WrongEncoding { declared: String, encoding: &'static str },
    #[error("some text is not valid {encoding}, and shows as \u{fffd}")]
    DamagedText { encoding: &'static str },
    #[error("the game's first bracket is missing")]
    Unopened,
    #[error("the game has no proper end: the file may be cut short")]
    Unclosed,
    #[error("a semicolon is missing; a new node is started")]
    MissingSemicolon,
    #[error("a node follows a variation; it is read as one more variation")]
    NodeAfterVariation,
    #[error("moves stand after the game's last bracket, and are left out")]
    MovesOutside,
    #[error("the text {value:?} is no part of the record, and is skipped")]
    StrayText { value: String },
    #[error("the commentary that starts with {value:?} is left out")]
    LeftOut { value: String },
    #[error("the result {value:?} is not understood, and is kept as a comment")]
    UnreadResult { value: String },
    #[error("a ] in {property} is not escaped, and is read as text")]
    UnescapedBracket { property: String },
    #[error("the text of {property} ends in what looks like a move: a ] may be missing")]
    MoveInText { property: String },
    #[error("the property {property} is read as if it were in capitals")]
    LowerCase { property: String },
    #[error("{property} is given again as {value:?}; the first value is used")]
    Repeated { property: String, value: String },
    #[error("{property}[{value}] is not understood, and is ignored")]
    Ignored { property: String, value: String },
    #[error("komi {value:?} is read as {komi}")]
    Komi { value: String, komi: f64 },
    #[error("the rules {value:?} are not known; {rules} are used")]
    UnknownRules { value: String, rules: RuleSet },
    #[error("the {stones} handicap stones are missing, and are put on the usual points")]
    HandicapAdded { stones: u32 },
    #[error("a move is played at {point}, so the handicap stone is put on {instead} instead")]
    HandicapMoved { point: Point, instead: Point },
    #[error("Black makes {stones} moves before White's first; they are read as a handicap")]
    HandicapAsMoves { stones: u32 },
    #[error("the handicap is given as {declared}, but Black starts with {stones} stones")]
    HandicapMismatch { declared: u32, stones: u32 },
    #[error("this layout does not say who had which colour; the first name is taken as White's")]
    ColorsAssumed,
    #[error("the record announces {declared} moves, but has {found}")]
    MoveCount { declared: usize, found: usize },
    #[error("the set-up leaves the group at {point} without a liberty")]
    NoLiberty { point: Point },
    #[error("move {number}: {} moves twice in a row", color.name())]
    OutOfTurn { number: usize, color: Color },
    #[error("move {number}: {point} retakes a ko at once; it is played all the same")]
    Ko { number: usize, point: Point },
    #[error("move {number}: {point} repeats an earlier board; it is played all the same")]
    Superko { number: usize, point: Point },
    #[error("move {number}: {point} is suicide; the stones are taken off")]
    Suicide { number: usize, point: Point },
    #[error("a variation can't be followed: {fault}")]
    BrokenVariation { fault: Fault },
    #[error("version {value:?} of the Dango format is not known; only the stones are read")]
    NewerFormat { value: String },
    #[error("there are more than {MAX_WARNINGS} warnings; the rest are left out")]
    TooManyWarnings,
}

impl Fault {
    /// A stable name for the cause, such as `board-size`.
    pub fn code(&self) -> &'static str {
        self.into()
    }

    pub(crate) fn at(self, line: u32) -> Error {
        Error { line: line as usize, fault: self }
    }
}

impl Oddity {
    /// A stable name for the cause, such as `guessed-encoding`.
    pub fn code(&self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.oddity)
    }
}

/// The warnings of one game, up to the limit.
#[derive(Clone, Debug, Default)]
pub(crate) struct Warnings(pub(crate) Vec<Warning>);

impl Warnings {
    pub(crate) fn add(&mut self, line: u32, oddity: Oddity) {
        if self.0.len() <= MAX_WARNINGS {
            let oddity = if self.0.len() < MAX_WARNINGS { oddity } else { Oddity::TooManyWarnings };
            self.0.push(Warning { line: line as usize, oddity });
        }
    }
}

/// The start of a file's text, short enough to quote in a message and without control characters.
pub(crate) fn excerpt(text: &str) -> String {
    printable(&text[..text.char_indices().nth(40).map_or(text.len(), |(at, _)| at)])
}
