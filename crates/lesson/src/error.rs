//! What can be wrong with a lesson file.

use dango_rules::Point;

use crate::limits::{
    MAX_CARDS, MAX_EXERCISES, MAX_FILE_BYTES, MAX_ID_CHARS, MAX_PROBLEM_NODES, MAX_SCRIPT_WORDS,
    MAX_TURNS,
};

/// What is wrong with a lesson file, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
#[non_exhaustive]
pub struct LessonError {
    /// Counted from 1.
    pub line: usize,
    /// The cause.
    pub fault: Fault,
}

/// What is wrong with a lesson.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The file is longer than [`Chapter::MAX_FILE_BYTES`](crate::Chapter::MAX_FILE_BYTES).
    #[error("a lesson file has at most {MAX_FILE_BYTES} bytes")]
    TooLarge,
    /// The file is not TOML, or a key is missing, unknown or of the wrong type.
    #[error("{0}")]
    Syntax(String),
    /// There is no exercise, or more than [`Chapter::MAX_EXERCISES`](crate::Chapter::MAX_EXERCISES).
    #[error("a chapter has 1 to {MAX_EXERCISES} exercises")]
    ExerciseCount,
    /// An id is malformed, or is used twice.
    #[error("{0:?} can't be an id: use up to {MAX_ID_CHARS} of a-z, 0-9 and -, and each id once")]
    Id(String),
    /// A diagram is not a square of `X`, `O` and dots.
    #[error("the board is no diagram: {0}")]
    Diagram(String),
    /// A group of the diagram has no liberty.
    #[error("the group at {0} has no liberty")]
    NoLiberty(Point),
    /// A word is neither a point nor a card.
    #[error("{0:?} is no point of the board and no card")]
    Word(String),
    /// A point that should hold a stone holds none, or one of the wrong colour for the goal.
    #[error("{0} holds no stone of the colour that this goal needs")]
    NoStone(Point),
    /// The goal needs this key.
    #[error("this goal needs the key {0}")]
    Needs(&'static str),
    /// The goal has no use for this key.
    #[error("this goal has no use for the key {0}")]
    Unused(&'static str),
    /// The key's value is out of range.
    #[error(
        "{0} is out of range: an exercise has 1 to {MAX_TURNS} turns, up to {MAX_CARDS} cards, \
         up to {MAX_SCRIPT_WORDS} words of moves, and a komi such as 6.5"
    )]
    Range(&'static str),
    /// The rules refuse a move of `before`.
    #[error("the move {text:?} is illegal: {cause}")]
    Illegal {
        /// The move as it is written.
        text: String,
        /// Why it is refused.
        cause: String,
    },
    /// The moves of `before` leave the other side to play.
    #[error(
        "each move of before starts with B or W, and after the last it must be the learner's turn"
    )]
    WhoseTurn,
    /// The goal needs marked stones in exactly two chains.
    #[error("the marked stones must lie in two chains")]
    NotTwoChains,
    /// A record sets up no stones.
    #[error("this is no problem: no stones are set up before the first move")]
    NoPosition,
    /// A problem has too many variations.
    #[error("a problem has at most {MAX_PROBLEM_NODES} moves in all its variations")]
    TooManyMoves,
    /// A record can't be read.
    #[error("{0}")]
    Record(String),
    /// The goal is reached without a move.
    #[error("there is nothing to do: the goal is reached even after a pass")]
    Settled,
    /// No answer is right.
    #[error("the exercise has no solution")]
    Unsolvable,
    /// The search for a solution ran past its limit.
    #[error(
        "there are too many moves to try: use fewer turns, a smaller board or a shorter chapter"
    )]
    TooHard,
}

impl Fault {
    /// A stable name for the cause, such as `unsolvable`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::TooLarge => "too-large",
            Self::Syntax(_) => "syntax",
            Self::ExerciseCount => "exercise-count",
            Self::Id(_) => "id",
            Self::Diagram(_) => "diagram",
            Self::NoLiberty(_) => "no-liberty",
            Self::Word(_) => "word",
            Self::NoStone(_) => "no-stone",
            Self::Needs(_) => "needs",
            Self::Unused(_) => "unused",
            Self::Range(_) => "range",
            Self::Illegal { .. } => "illegal",
            Self::WhoseTurn => "whose-turn",
            Self::NotTwoChains => "not-two-chains",
            Self::NoPosition => "no-position",
            Self::TooManyMoves => "too-many-moves",
            Self::Record(_) => "record",
            Self::Settled => "settled",
            Self::Unsolvable => "unsolvable",
            Self::TooHard => "too-hard",
        }
    }

    /// What the message quotes, for a message in another language.
    pub fn subject(&self) -> Option<String> {
        match self {
            Self::Syntax(text)
            | Self::Record(text)
            | Self::Id(text)
            | Self::Word(text)
            | Self::Illegal { text, .. } => Some(text.clone()),
            Self::NoLiberty(point) | Self::NoStone(point) => Some(point.to_string()),
            Self::Needs(key) | Self::Unused(key) | Self::Range(key) => Some((*key).to_owned()),
            _ => None,
        }
    }
}

/// The start of a user's text, short enough to quote in a message.
pub(crate) fn excerpt(words: &str) -> String {
    words.chars().take(60).collect()
}
