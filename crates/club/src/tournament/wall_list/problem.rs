//! What can be wrong with a wall list. Lines and rounds count from 1.

use serde::Serialize;

use super::MAX_BYTES;
use crate::tournament::{MAX_PLAYERS, MAX_ROUNDS};

/// Why a file can't be read. Its JSON has the `line`, a stable `code`, and the values that the message names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct Error {
    /// Where the fault is.
    pub line: usize,
    /// What it is.
    #[serde(flatten)]
    pub fault: Fault,
}

/// The cause of an [`Error`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each has its message")]
pub enum Fault {
    #[error("a wall list has at most {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("a wall list has at most {MAX_PLAYERS} players")]
    TooManyPlayers,
    #[error("a wall list has at most {MAX_ROUNDS} rounds")]
    TooManyRounds,
    #[error(
        "no player was found; a player's line is like \"1 Ivanova Anna 5k RU Mosc 2+/b\", with spaces between, and a semicolon starts a comment"
    )]
    NoPlayers,
    #[error("a name and then a rank such as 5k or 2d are expected in \"{text}\"")]
    NoRank { text: String },
    #[error("\"{text}\" is not a result such as 7+, 12-/w, 3=/b2 or 0-")]
    BadResult { text: String },
    #[error("there are {found} results here and {usual} on other lines; a missed round is 0-")]
    UnevenRounds { found: usize, usual: usize },
    #[error("the place {number} is also that of line {other}")]
    SamePlace { number: usize, other: usize },
    #[error("round {round} names player {number}, but no other line has that place")]
    NoSuchOpponent { round: usize, number: usize },
    #[error(
        "round {round} has \"{text}\" here, which doesn't go with \"{answer}\" on line {other}"
    )]
    Disagreement { round: usize, text: String, answer: String, other: usize },
}

impl Fault {
    pub(super) fn at(self, line: usize) -> Error {
        Error { line, fault: self }
    }
}

/// Something unusual, which was read all the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("line {line}: {oddity}")]
pub struct Warning {
    /// Where it is.
    pub line: usize,
    /// What it is.
    #[serde(flatten)]
    pub oddity: Oddity,
}

/// The cause of a [`Warning`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each has its message")]
pub enum Oddity {
    #[error("\"{text}\" is not a player, and is skipped")]
    Skipped { text: String },
    #[error("the place {stated} is shared, so this player is known as {number}")]
    SharedPlace { stated: usize, number: usize },
    #[error("line {other} has the same name")]
    SameName { other: usize },
    #[error("in round {round}, this player and the one on line {other} both won or both lost")]
    SameResult { round: usize, other: usize },
    #[error("in round {round}, this player and the one on line {other} have the same colour")]
    SameColor { round: usize, other: usize },
}

impl Oddity {
    pub(super) fn at(self, line: usize) -> Warning {
        Warning { line, oddity: self }
    }
}

/// As much of a file's text as a message may quote.
pub(super) fn excerpt(text: &str) -> String {
    const MOST: usize = 40;
    let text = text.trim();
    text.chars().take(MOST).chain(text.chars().nth(MOST).map(|_| '…')).collect()
}
