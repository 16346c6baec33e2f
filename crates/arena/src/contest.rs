use std::time::Duration;

use dango_gtp::{ControllerError, EngineCommand};
use dango_rules::{Settings, SettingsError};

use crate::{Entrant, Seat};

/// A match between two players. Start from [`Self::new`] and change the fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Match {
    /// The player from whose side the [`MatchScore`](crate::MatchScore) is kept. It is Black in the first game of each
    /// pair.
    pub first: Entrant,
    /// The opponent.
    pub second: Entrant,
    /// The game that they play.
    pub settings: Settings,
    /// The player who is Black in every game, as with a handicap. Each game then has its own deal.
    /// By default the colours alternate.
    pub black: Option<Seat>,
    /// How many games; 100 by default.
    pub games: u32,
    /// Decides the deals and the players' seeds, whatever the number of jobs.
    pub seed: u64,
    /// How many games run at once.
    pub jobs: usize,
    /// A game is counted as it stands after this many moves. By default it is three for each point
    /// of the board and one for each card.
    pub max_moves: Option<u32>,
    /// An engine that names the dead stones, in place of the bot's own counter.
    pub referee: Option<EngineCommand>,
    /// The longest that an outside engine may take over any command; a minute by default.
    pub timeout: Duration,
}

/// Why a match can't be played at all.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum MatchError {
    /// No game can start from the settings.
    #[error(transparent)]
    Settings(#[from] SettingsError),
    /// No handicap can be advised for this player.
    #[error("the strength of {0} is not known, so name the handicap yourself")]
    UnknownStrength(String),
    /// An outside engine does not start, or refuses the game's set-up.
    #[error("{command}: {fault}")]
    Engine {
        /// Its command.
        command: EngineCommand,
        /// What went wrong.
        fault: ControllerError,
    },
}

impl Match {
    /// A hundred games, one at a time, from seed 0.
    pub fn new(first: Entrant, second: Entrant, settings: Settings) -> Self {
        let timeout = Duration::from_secs(60);
        let (games, seed, jobs, black, max_moves, referee) = (100, 0, 1, None, None, None);
        Self { first, second, settings, black, games, seed, jobs, max_moves, referee, timeout }
    }

    /// The player who is Black in a game.
    pub(crate) fn black_in(&self, index: u32) -> Seat {
        self.black.unwrap_or(if index.is_multiple_of(2) { Seat::First } else { Seat::Second })
    }

    /// The player in a seat.
    pub fn entrant(&self, seat: Seat) -> &Entrant {
        if seat == Seat::First { &self.first } else { &self.second }
    }
}
