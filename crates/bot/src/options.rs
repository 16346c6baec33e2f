//! How strong the bot is, and what it may spend.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use dango_net::Network;
use dango_rules::{Game, PointSet};

use crate::{Cancel, Rank};

/// A playing strength, from 1 to [`Level::MAX`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// There is no such level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is a whole number from {} to {}", Level::MIN, Level::MAX)]
pub struct LevelError;

impl Level {
    /// Makes a beginner's mistakes.
    pub const MIN: Self = Self(1);
    /// Uses all the time and threads that it is given. The other levels do a fixed amount of work.
    pub const MAX: Self = Self(8);

    /// The level with this number.
    pub fn new(number: impl TryInto<u8>) -> Result<Self, LevelError> {
        let level = number.try_into().map(Self).map_err(|_| LevelError)?;
        (Self::MIN..=Self::MAX).contains(&level).then_some(level).ok_or(LevelError)
    }

    /// Its number.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// Every level, weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::MIN.0..=Self::MAX.0).map(Self)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        Self::new(text.parse::<u8>().map_err(|_| LevelError)?)
    }
}

/// How a [`Bot`](crate::Bot) plays. Start from the default and change the fields.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The playing strength; the top level by default.
    pub level: Level,
    /// Plays by the network at this rank, in place of the level. Without a network for the board,
    /// and while Dango has cards to play, the [nearest level](Rank::nearest_level) stands in.
    pub rank: Option<Rank>,
    /// For the ranks and for analysis. The levels never use it.
    pub network: Option<Network>,
    /// The threads that the top level and analysis use; one for each core by default. 0 counts as
    /// 1.
    pub threads: usize,
    /// With one thread and a budget of playouts alone, the same seed gives the same moves on one
    /// machine. Another processor or system may round differently, and then choose differently.
    pub seed: u64,
    /// The most bytes that a search takes, however long it runs; 256 MB by default.
    pub memory: usize,
    /// Whether the two highest levels may resign a hopeless game; true by default.
    pub may_resign: bool,
    /// Ends every search early once it is cancelled. The answer is still legal.
    pub cancel: Cancel,
    /// The most moves that an analysis lists; 10 by default. If this exceeds the board's points, the
    /// classical search also lists the moves that it never tried.
    pub most_candidates: usize,
    /// Points on which a search of Go doesn't put its first stone.
    pub avoid: PointSet,
}

impl Options {
    /// More threads than this are not started.
    pub const MAX_THREADS: usize = 256;

    /// Whether the network alone analyses this game: there is one, it knows the board's size, and
    /// no card is left to play.
    pub fn uses_network(&self, game: &Game) -> bool {
        self.network_for(game).is_some() && !crate::dango::has_cards_to_play(game)
    }

    pub(crate) fn network_for(&self, game: &Game) -> Option<&Network> {
        self.network.as_ref().filter(|_| Network::supports(game.board().size()))
    }

    /// The level at which the searches without KataGo's network play.
    pub(crate) fn classical_level(&self) -> Level {
        self.rank.map_or(self.level, Rank::nearest_level)
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            level: Level::MAX,
            rank: None,
            network: None,
            threads: std::thread::available_parallelism().map_or(1, usize::from),
            seed: 0,
            memory: 256_000_000,
            may_resign: true,
            cancel: Cancel::new(),
            most_candidates: 10,
            avoid: PointSet::new(),
        }
    }
}

/// The most that one decision may spend: it stops at whichever limit comes first.
///
/// The default sets none, and leaves it to the level: the top one then takes a second and a half.
/// No budget makes a lower level think more than it would by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Budget {
    /// Wall time, from the call.
    pub time: Option<Duration>,
    /// Playouts, over all threads. In Go, a few hundred are spent in any case on judging whether
    /// to pass. In Dango, each position that the network judges counts as one. With KataGo's
    /// network, a playout is one visit, and takes about a hundred times as long.
    pub playouts: Option<u64>,
}

impl Budget {
    /// A limit on time alone.
    pub const fn time(time: Duration) -> Self {
        Self { time: Some(time), playouts: None }
    }

    /// A limit on playouts alone.
    pub const fn playouts(playouts: u64) -> Self {
        Self { time: None, playouts: Some(playouts) }
    }

    /// The same playouts, with this limit on time: `Budget::playouts(1500).within(time)`.
    pub const fn within(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }
}
