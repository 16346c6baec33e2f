//! A finished game of a match.

use std::time::Duration;

use dango_rules::{ByColor, Color, Game, Margin};

/// One of a match's two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// [`Match::first`](crate::Match::first).
    First,
    /// [`Match::second`](crate::Match::second).
    Second,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The board was counted.
    Counted {
        /// The result.
        margin: Margin,
        /// Whether the move cap ended play, rather than two passes.
        capped: bool,
    },
    /// This colour resigned.
    Resigned(Color),
    /// A player crashed, timed out or broke the rules.
    Forfeited {
        /// Its colour.
        by: Color,
        /// What it did.
        cause: String,
    },
    /// The outside referee gave no usable list of dead stones.
    Unjudged {
        /// What it did.
        cause: String,
    },
}

/// The game, with all its actions.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Played {
    /// Its place in the match, from 0.
    pub index: u32,
    /// All that happened.
    pub game: Game,
    /// How it ended.
    pub ending: Ending,
    /// The time that each colour took to decide.
    pub thinking: ByColor<Duration>,
    pub(crate) black: Seat,
}

impl Played {
    /// The colour that a player had.
    pub fn color_of(&self, seat: Seat) -> Color {
        if self.seat_of(Color::Black) == seat { Color::Black } else { Color::White }
    }

    /// The player who had a colour.
    pub fn seat_of(&self, color: Color) -> Seat {
        seat_of(self.black, color)
    }

    /// Who won by the count or by resignation. Nobody wins a forfeited game.
    pub fn winner(&self) -> Option<Seat> {
        let color = match self.ending {
            Ending::Counted { margin, .. } => margin.winner()?,
            Ending::Resigned(color) => color.opponent(),
            Ending::Forfeited { .. } | Ending::Unjudged { .. } => return None,
        };
        Some(self.seat_of(color))
    }

    /// How many moves were made, passes included.
    pub fn moves(&self) -> usize {
        self.game.steps().iter().filter(|step| step.completed.is_some()).count()
    }
}

pub(crate) fn seat_of(black: Seat, color: Color) -> Seat {
    if (black == Seat::First) == (color == Color::Black) { Seat::First } else { Seat::Second }
}
