//! What can go wrong in a study.

use std::io;

use dango_rules::SettingsError;

/// Why a study can't be run or reported.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LabError {
    /// No game can start from the settings.
    #[error(transparent)]
    Settings(#[from] SettingsError),
    /// The settings have no deck.
    #[error("the lab studies Dango, and this game has no cards")]
    NoCards,
    /// A journal can't be read or written.
    #[error("{0}")]
    Io(#[from] io::Error),
    /// Another program is writing the journal.
    #[error("another run is writing this journal")]
    InUse,
    /// A line of a journal can't be understood.
    #[error("line {line}: {cause}")]
    Malformed {
        /// The line's number, from 1.
        line: usize,
        /// What is wrong with it.
        cause: String,
    },
    /// The journal was begun with other settings.
    #[error("this journal belongs to another study, with {0}")]
    OtherStudy(String),
    /// Journals of different questions were to make one report.
    #[error("the journals answer different questions")]
    MixedQuestions,
    /// An interval needs at least two games.
    #[error("an estimate needs at least two games")]
    TooFewGames,
    /// A game ended without a count, which our own players should never cause.
    #[error("game {0} was broken off")]
    BrokenOff(u32),
}
