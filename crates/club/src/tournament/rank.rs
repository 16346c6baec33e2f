use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Kind;
use crate::curve::interpolate;
use crate::strength::RANKS;

const KYU_RANKS: u8 = 30;
/// Of amateurs, and again of professionals.
const DAN_RANKS: u8 = 9;
const FIRST_PRO: u8 = KYU_RANKS + DAN_RANKS;
/// The ladders count from 20 kyu.
const LADDERS_ZERO: f64 = 10.0;

/// A rank from `30k` through `1d` to `9p`, which is also its JSON. Stronger ranks compare as greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Rank(u8);

/// There is no such rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a rank is 30k to 1k, 1d to 9d, or 1p to 9p")]
pub struct RankError;

impl Rank {
    /// The amateur rank that is nearest to a rating.
    pub fn of_rating(kind: Kind, rating: f64) -> Self {
        let level = interpolate(kind.ratings(), &RANKS, rating) + LADDERS_ZERO;
        Self((level.round() as u8).min(FIRST_PRO - 1))
    }

    /// Stones above 30 kyu, so 1 dan is 30. Professionals count as 7 to 9 dan.
    pub(super) fn level(self) -> i64 {
        self.0.checked_sub(FIRST_PRO).map_or(self.0, |pro| FIRST_PRO - 3 + pro / 3).into()
    }
}

/// The rating that goes with a [`Rank::level`].
pub(super) fn rating_at(kind: Kind, level: i64) -> f64 {
    interpolate(&RANKS, kind.ratings(), level as f64 - LADDERS_ZERO)
}

impl fmt::Display for Rank {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&match self.0 {
            ..KYU_RANKS => format!("{}k", KYU_RANKS - self.0),
            KYU_RANKS..FIRST_PRO => format!("{}d", self.0 + 1 - KYU_RANKS),
            _ => format!("{}p", self.0 + 1 - FIRST_PRO),
        })
    }
}

impl FromStr for Rank {
    type Err = RankError;

    /// Also takes `5K`, `5 kyu` and `5 кю`. Children's ranks below 30 kyu count as 30 kyu.
    fn from_str(text: &str) -> Result<Self, RankError> {
        let text = text.trim();
        let unit = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let number: u8 = text[..text.len() - unit.len()].parse().map_err(|_| RankError)?;
        match (number, &*unit.trim_start().to_lowercase()) {
            (1..=50, "k" | "kyu" | "к" | "кю") => Ok(Self(KYU_RANKS.saturating_sub(number))),
            (1..=DAN_RANKS, "d" | "dan" | "д" | "дан") => Ok(Self(KYU_RANKS + number - 1)),
            (1..=DAN_RANKS, "p" | "pro" | "п" | "про") => Ok(Self(FIRST_PRO + number - 1)),
            _ => Err(RankError),
        }
    }
}

impl TryFrom<String> for Rank {
    type Error = RankError;

    fn try_from(text: String) -> Result<Self, RankError> {
        text.parse()
    }
}

impl From<Rank> for String {
    fn from(rank: Rank) -> Self {
        rank.to_string()
    }
}
