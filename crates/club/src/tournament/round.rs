use serde::{Deserialize, Serialize};

use super::Points;

/// One round. An entrant whom it doesn't name missed it, and gets nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// In the order of the boards.
    pub games: Vec<Game>,
    /// Those who win without a game.
    pub byes: Vec<usize>,
    /// Those who miss the round for half a point.
    pub excused: Vec<usize>,
}

impl Round {
    /// Those who have a game or a bye.
    pub fn paired(&self) -> impl Iterator<Item = usize> {
        self.games.iter().flat_map(Game::players).chain(self.byes.iter().copied())
    }

    /// Whether every game has its result.
    pub fn is_over(&self) -> bool {
        self.games.iter().all(|game| game.result.is_some())
    }
}

/// Who won a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = TournamentResult))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Black did.
    #[serde(rename = "b")]
    Black,
    /// White did.
    #[serde(rename = "w")]
    White,
    /// It is a tie.
    Jigo,
    /// Both did, by a referee's ruling.
    Both,
    /// Neither did, as when neither came.
    Neither,
}

impl Verdict {
    pub(super) const ALL: [Self; 5] =
        [Self::Black, Self::White, Self::Jigo, Self::Both, Self::Neither];

    /// What Black and White get.
    pub(super) fn points(self) -> [Points; 2] {
        match self {
            Self::Black => [Points::ONE, Points::ZERO],
            Self::White => [Points::ZERO, Points::ONE],
            Self::Jigo => [Points::HALF; 2],
            Self::Both => [Points::ONE; 2],
            Self::Neither => [Points::ZERO; 2],
        }
    }
}

/// Two players who meet.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    /// Who plays Black.
    pub black: usize,
    /// Who plays White.
    pub white: usize,
    /// In the steps of the board's [`Ladder`](crate::Ladder), which in Go on 19×19 are stones.
    #[serde(default, skip_serializing_if = "is_default")]
    pub handicap: u8,
    /// None until it is known.
    #[serde(default, skip_serializing_if = "is_default")]
    pub result: Option<Verdict>,
    /// Whether the result was given without play.
    #[serde(default, skip_serializing_if = "is_default")]
    pub by_default: bool,
    /// A wall list need not say who was Black.
    #[serde(default, skip_serializing_if = "is_default")]
    pub colors_unknown: bool,
    /// The game's id on a server, unless it is played on a real board.
    #[serde(default, skip_serializing_if = "is_default")]
    pub online: Option<String>,
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Game {
    pub(super) fn new([black, white]: [usize; 2], handicap: u8) -> Self {
        Self { black, white, handicap, ..Self::default() }
    }

    /// Black and White.
    pub fn players(&self) -> [usize; 2] {
        [self.black, self.white]
    }
}

/// What one player did in one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn<'a> {
    /// Played Black.
    Black(&'a Game),
    /// Played White.
    White(&'a Game),
    /// Won without a game.
    Bye,
    /// Missed it, for half a point.
    Excused,
    /// Missed it, for nothing.
    Absent,
}

impl Turn<'_> {
    /// Whom the player met.
    pub fn opponent(self) -> Option<usize> {
        match self {
            Self::Black(game) => Some(game.white),
            Self::White(game) => Some(game.black),
            _ => None,
        }
    }

    /// What the round brought, once that is known.
    pub fn points(self) -> Option<Points> {
        Some(match self {
            Self::Black(game) => game.result?.points()[0],
            Self::White(game) => game.result?.points()[1],
            Self::Bye => Points::ONE,
            Self::Excused => Points::HALF,
            Self::Absent => Points::ZERO,
        })
    }

    /// 1 for Black and -1 for White in an even game that is really played, and else 0.
    pub fn color_sign(self) -> i64 {
        let counts = |game: &Game| game.handicap == 0 && !game.by_default && !game.colors_unknown;
        match self {
            Self::Black(game) if counts(game) => 1,
            Self::White(game) if counts(game) => -1,
            _ => 0,
        }
    }
}
