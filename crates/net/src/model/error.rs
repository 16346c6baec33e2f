use std::io;

use super::VERSION;
use super::reader::MOST_WEIGHTS;

/// Why a file can't be used as a network.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ModelError {
    /// It doesn't start as a model file does.
    #[error("this is not a KataGo model file")]
    NotAModel,
    /// It is in an older or a newer format.
    #[error(
        "{name} is a KataGo model of version {version}, and only version {VERSION} can be read, \
         such as the g170 networks b6c96, b10c128 and b15c192"
    )]
    Version {
        /// The name in the file.
        name: String,
        /// Its format's version.
        version: usize,
    },
    /// It would take too much memory.
    #[error("the network is too large: the limit is {} million weights", MOST_WEIGHTS / 1_000_000)]
    TooLarge,
    /// It is cut short or corrupt, or its layers don't fit together.
    #[error("the network's file is damaged: {0}")]
    Damaged(String),
}

impl From<io::Error> for ModelError {
    fn from(error: io::Error) -> Self {
        Self::Damaged(match error.kind() {
            io::ErrorKind::UnexpectedEof => "it ends too soon".into(),
            _ => error.to_string(),
        })
    }
}
