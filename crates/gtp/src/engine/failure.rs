use dango_rules::{Point, Refusal, SettingsError};

/// A command's response: its text, or why it was refused.
pub(super) type Reply = Result<String, Failure>;

/// Why a command is refused. The messages that GTP 2 specifies have nothing added, since
/// controllers compare them exactly; the others name their cause.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("unknown command")]
    UnknownCommand,
    #[error("illegal move")]
    IllegalMove,
    #[error("cannot undo")]
    CannotUndo,
    #[error("unacceptable size")]
    UnacceptableSize,
    #[error("board not empty")]
    BoardNotEmpty,
    #[error("invalid number of stones")]
    InvalidNumberOfStones,
    #[error("bad vertex list")]
    BadVertexList,
    #[error("syntax error: {0}")]
    Syntax(String),
    #[error("syntax error: a command has at most {most} bytes")]
    TooLong { most: usize },
    #[error("illegal move: {0}")]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Settings(#[from] SettingsError),
    #[error("cannot load file: {0}")]
    CannotLoad(String),
    #[error("cannot save file: {0}")]
    CannotSave(std::io::Error),
    #[error("the game has begun")]
    Begun,
    #[error("this game has no cards: start one with dango-new")]
    NotDango,
    #[error("the deck has no card {0:?}")]
    UnknownCard(String),
    #[error("allow and avoid don't work while there are cards to play")]
    CannotAvoid,
    #[error("{0} holds no stone")]
    NoStone(Point),
}

impl Failure {
    pub(super) fn syntax(cause: impl ToString) -> Self {
        Self::Syntax(cause.to_string())
    }
}
