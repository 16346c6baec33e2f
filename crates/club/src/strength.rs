//! The ratings of the bot's levels, which anchor each game's scale, and first guesses at people's.
//!
//! Browsers store ratings on these scales. `docs/even-games.md` says how they were measured.

use crate::curve::interpolate;

/// Each of the two games has its own ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Go with cards.
    Dango,
    /// Plain Go.
    Go,
}

/// A figure for random play, and then one for each level.
pub(crate) type ByLevel = [f64; 9];

const DANGO: ByLevel = [300.0, 1530.0, 1900.0, 2100.0, 2380.0, 2550.0, 2620.0, 2750.0, 2880.0];
const GO: ByLevel = [300.0, 900.0, 1190.0, 1490.0, 1940.0, 2320.0, 2610.0, 2790.0, 2980.0];

/// The rank in Go that each level equals, counted from 20 kyu.
pub(crate) const RANKS: ByLevel = [-17.0, -7.0, -2.0, 2.5, 7.5, 12.0, 16.0, 20.0, 23.0];

/// The computer still takes a level that is this much weaker than the player.
const CLOSE_ENOUGH: f64 = 25.0;

const LEVELS: ByLevel = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0];

impl Kind {
    /// In Dango, the levels above this one differ from it only in how long they search.
    pub const FIRST_TO_SEARCH: f64 = 5.0;

    pub(crate) fn ratings(self) -> &'static ByLevel {
        match self {
            Self::Dango => &DANGO,
            Self::Go => &GO,
        }
    }

    /// The rating of one of the bot's levels, or with 0 that of random play. A fraction lies between two levels.
    pub fn level(self, level: impl Into<f64>) -> f64 {
        interpolate(&LEVELS, self.ratings(), level.into())
    }

    pub(crate) fn level_of(self, rating: f64) -> f64 {
        interpolate(self.ratings(), &LEVELS, rating)
    }

    /// The level that the computer should play against this rating: the lowest that is no weaker.
    pub fn level_for(self, rating: f64) -> u8 {
        let levels = &self.ratings()[1..];
        let weaker = levels.partition_point(|&level| level < rating - CLOSE_ENOUGH);
        (weaker + 1).min(levels.len()) as u8
    }

    /// A first guess for somebody who has never played, low enough for their first game to be one they can win.
    pub fn newcomer(self) -> f64 {
        self.level(0)
    }

    /// A first guess for somebody who knows the rules.
    pub fn beginner(self) -> f64 {
        self.level(1.5)
    }

    /// A first guess for a player of Go so many ranks above 20 kyu.
    pub fn rank(self, above_20_kyu: u8) -> f64 {
        interpolate(&RANKS, self.ratings(), above_20_kyu.into())
    }
}
