use std::fmt;
use std::str::FromStr;

use crate::{RuleSet, Size};

/// The points that White adds for moving second, exact to a hundredth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Komi {
    hundredths: i32,
}

/// The value is no number, or is past [`Komi::LIMIT`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("komi is a number from -{limit} to {limit}", limit = Komi::LIMIT)]
#[non_exhaustive]
pub struct KomiError;

impl Komi {
    /// The usual komi of Go, 6.5.
    pub const GO: Self = Self { hundredths: 650 };
    /// The komi of the article that fixed Dango's rules, 10.5.
    pub const DANGO: Self = Self { hundredths: 1050 };
    /// The komi of a handicap game, 0.5, which only rules out a tie.
    pub const HANDICAP: Self = Self { hundredths: 50 };
    /// The largest komi, in either direction.
    pub const LIMIT: f64 = 10_000.0;

    /// The komi of an even game of Go under a rule set: 6.5, 7 or 7.5.
    pub const fn for_go(rules: RuleSet) -> Self {
        match rules {
            RuleSet::Simple | RuleSet::Japanese => Self::GO,
            RuleSet::NewZealand => Self { hundredths: 700 },
            RuleSet::Chinese | RuleSet::Aga | RuleSet::TrompTaylor => Self { hundredths: 750 },
        }
    }

    /// The komi of an even game of Dango: 1.5 up to 9×9, where there are fewer cards, else 10.5.
    pub fn for_dango(size: Size) -> Self {
        if size.lines() <= 9 { Self { hundredths: 150 } } else { Self::DANGO }
    }

    /// Checks a komi and rounds it to a hundredth.
    pub fn new(points: f64) -> Result<Self, KomiError> {
        if points.abs() <= Self::LIMIT {
            Ok(Self { hundredths: (points * 100.0).round() as i32 })
        } else {
            Err(KomiError)
        }
    }

    /// The komi in points.
    pub fn points(self) -> f64 {
        f64::from(self.hundredths) / 100.0
    }

    /// So many points less, down to the limit.
    pub fn less(self, points: u32) -> Self {
        let points = (self.points() - f64::from(points)).max(-Self::LIMIT);
        Self { hundredths: (points * 100.0).round() as i32 }
    }

    pub(crate) fn hundredths(self) -> i64 {
        self.hundredths.into()
    }
}

impl fmt::Display for Komi {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.points().fmt(f)
    }
}

impl FromStr for Komi {
    type Err = KomiError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::new(text.parse().map_err(|_| KomiError)?)
    }
}
