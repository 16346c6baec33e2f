//! A player's rating, by Glicko-2.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

const VALUES: RangeInclusive<f64> = 100.0..=5000.0;
/// The least deviation lets a rating follow a learner. The greatest is that of a first guess, which
/// may be off by half of the scale.
const DEVIATIONS: RangeInclusive<f64> = 100.0..=900.0;
/// A game leaves at least this share of the deviation. A lopsided margin understates the gap, since the
/// board has only so many points, and later games must be able to make up for that.
const LEAST_SHARE_KEPT: f64 = 0.7;
const VOLATILITIES: RangeInclusive<f64> = 0.01..=0.3;
const USUAL_VOLATILITY: f64 = 0.06;
/// An opponent further away counts as this far. The library's search for the volatility would not end
/// after a result that it took for impossible.
const WIDEST_GAP: f64 = 1000.0;
/// A margin counts as results against further opponents, this far apart on both sides of the real one.
const MARGIN_SPACING: f64 = 500.0;
const FURTHER_OPPONENTS: i32 = 6;

/// A strength, and how sure it is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(try_from = "Unchecked")]
pub struct Rating {
    /// From 100 to 5,000. A lead of 400 wins ten games in eleven.
    value: f64,
    /// From 100 to 900. Left out, it is that of a first guess.
    #[cfg_attr(feature = "openapi", schema(required = false))]
    deviation: f64,
    /// Glicko-2's, from 0.01 to 0.3.
    #[cfg_attr(feature = "openapi", schema(required = false))]
    volatility: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Unchecked {
    value: f64,
    deviation: Option<f64>,
    volatility: Option<f64>,
}

/// A figure of a rating is out of range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a rating has a value in {VALUES:?}, a deviation in {DEVIATIONS:?} and a volatility in {VOLATILITIES:?}"
)]
pub struct RatingError;

impl TryFrom<Unchecked> for Rating {
    type Error = RatingError;

    fn try_from(given: Unchecked) -> Result<Self, RatingError> {
        let deviation = given.deviation.unwrap_or(*DEVIATIONS.end());
        let volatility = given.volatility.unwrap_or(USUAL_VOLATILITY);
        let rating = Self { value: given.value, deviation, volatility };
        (rating.within_limits() == rating).then_some(rating).ok_or(RatingError)
    }
}

/// How a game ended for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The player won.
    Win,
    /// The scores were equal.
    Tie,
    /// The player lost.
    Loss,
}

impl Rating {
    /// A first guess, which a few games will move far.
    pub fn guessed(value: f64) -> Self {
        Self { value, deviation: *DEVIATIONS.end(), volatility: USUAL_VOLATILITY }.within_limits()
    }

    /// A first guess for puzzles, which a lucky answer must not move far.
    pub fn for_puzzles(value: f64) -> Self {
        Self { deviation: 250.0, ..Self::guessed(value) }
    }

    /// The rating of a bot, which is as sure as any.
    pub fn measured(value: f64) -> Self {
        Self { deviation: *DEVIATIONS.start(), ..Self::guessed(value) }
    }

    /// The strength.
    pub fn value(self) -> f64 {
        self.value
    }

    pub(crate) fn with_value(self, value: f64) -> Self {
        Self { value, ..self }
    }

    fn within_limits(self) -> Self {
        let within =
            |figure: f64, range: RangeInclusive<f64>| figure.max(*range.start()).min(*range.end());
        Self {
            value: within(self.value, VALUES),
            deviation: within(self.deviation, DEVIATIONS),
            volatility: within(self.volatility, VOLATILITIES),
        }
    }

    /// The rating after a game. `performance` is the rating that would on average have had the
    /// game's margin: a lopsided game says much more than who won. A win never lowers a rating, and a
    /// loss never raises it.
    pub(crate) fn after(self, opponent: Self, outcome: Outcome, performance: Option<f64>) -> Self {
        let (real, allowed) = match outcome {
            Outcome::Win => (Outcomes::WIN, self.value..=f64::MAX),
            Outcome::Tie => (Outcomes::DRAW, f64::MIN..=f64::MAX),
            Outcome::Loss => (Outcomes::LOSS, f64::MIN..=self.value),
        };
        let gap = (opponent.value - self.value).clamp(-WIDEST_GAP, WIDEST_GAP);
        let opponent = opponent.with_value(self.value + gap);
        let mut results = vec![(opponent.for_library(), real)];
        if let Some(performance) = performance {
            let further = (-FURTHER_OPPONENTS..=FURTHER_OPPONENTS).filter(|&place| place != 0);
            results.extend(further.map(|place| {
                let value = opponent.value + f64::from(place) * MARGIN_SPACING;
                let outcome = if performance > value { Outcomes::WIN } else { Outcomes::LOSS };
                (opponent.with_value(value).for_library(), outcome)
            }));
        }
        let new = glicko2_rating_period(&self.for_library(), &results, &Glicko2Config::new());
        let value = new.rating.round().clamp(*allowed.start(), *allowed.end());
        let deviation = new.deviation.max(LEAST_SHARE_KEPT * self.deviation).round();
        Self { value, deviation, volatility: new.volatility }.within_limits()
    }

    /// The rating after a first try at a puzzle of this difficulty. A solution counts as a win.
    pub fn after_puzzle(self, difficulty: f64, is_solved: bool) -> Self {
        self.after(
            Self::measured(difficulty),
            if is_solved { Outcome::Win } else { Outcome::Loss },
            None,
        )
    }

    fn for_library(self) -> Glicko2Rating {
        let Self { value: rating, deviation, volatility } = self;
        Glicko2Rating { rating, deviation, volatility }
    }
}
