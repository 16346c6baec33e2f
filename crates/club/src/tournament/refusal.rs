use super::{MAX_PLAYERS, MAX_ROUNDS};

/// Why a tournament can't be changed so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each has its message")]
pub enum Refusal {
    #[error("the number of rounds must be from {least} to {MAX_ROUNDS}")]
    BadRounds { least: usize },
    #[error("a tournament has at most {MAX_PLAYERS} players")]
    TooManyPlayers,
    #[error("there is no such player in the tournament")]
    NoSuchPlayer,
    #[error("that round has no such game")]
    NoSuchGame,
    #[error("no round has been paired")]
    NoRound,
    #[error("a player who has been paired can only withdraw")]
    HasPlayed,
    #[error("that can't be changed once a round is paired")]
    HasStarted,
    #[error("a round takes at least two players")]
    TooFewPlayers,
    #[error("some games have no result yet")]
    ResultsMissing,
    #[error("all the rounds have been paired")]
    AllRoundsPaired,
    #[error("everybody has played everybody")]
    AllHaveMet,
    #[error("no round is left without a rematch or a second bye")]
    NoLegalRound,
    #[error("nobody can play against themselves")]
    SamePlayer,
    #[error("these two have already played each other")]
    Rematch,
    #[error("this player has already had a bye")]
    SecondBye,
    #[error("a round robin has no free wins")]
    NoByes,
    #[error("that would undo a game that has a result; clear the result first")]
    HasResult,
}

impl Refusal {
    /// A stable name for the cause.
    pub fn code(self) -> &'static str {
        match self {
            Self::BadRounds { .. } => "bad-rounds",
            Self::TooManyPlayers => "too-many-entrants",
            Self::NoSuchPlayer => "no-such-entrant",
            Self::NoSuchGame => "no-such-pairing",
            Self::NoRound => "no-round",
            Self::HasPlayed => "has-played",
            Self::HasStarted => "has-started",
            Self::TooFewPlayers => "too-few-entrants",
            Self::ResultsMissing => "results-missing",
            Self::AllRoundsPaired => "all-rounds-paired",
            Self::AllHaveMet => "all-have-met",
            Self::NoLegalRound => "no-legal-round",
            Self::SamePlayer => "same-entrant",
            Self::Rematch => "already-met",
            Self::SecondBye => "second-bye",
            Self::NoByes => "no-byes",
            Self::HasResult => "has-result",
        }
    }
}
