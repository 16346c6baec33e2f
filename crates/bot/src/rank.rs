//! The strength of an opponent that plays by the network.

use std::fmt;
use std::str::FromStr;

use crate::Level;

const KYU_RANKS: u8 = 20;
const DAN_RANKS: u8 = 3;

/// An estimated rank of Go from 20 kyu to 3 dan, or [`Rank::TOP`]. It reads from and prints as
/// `20k`, `1d` or `top`. Stronger ranks compare as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

/// There is no such rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a rank is {KYU_RANKS}k to 1k, 1d to {DAN_RANKS}d, or top")]
pub struct RankError;

impl Rank {
    /// Searches with all the time and threads that it is given. The other ranks don't search.
    pub const TOP: Self = Self(KYU_RANKS + DAN_RANKS);

    /// Every rank, weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=Self::TOP.0).map(Self)
    }

    /// A few ranks for a menu, weakest first.
    pub fn offered() -> impl Iterator<Item = Self> {
        let kyu = [20, 17, 14, 11, 8, 5, 2].map(|kyu| KYU_RANKS - kyu);
        kyu.into_iter().chain([KYU_RANKS, KYU_RANKS + 2, Self::TOP.0]).map(Self)
    }

    /// The level that stands in where there is no network for the board, and for Dango's cards.
    pub fn nearest_level(self) -> Level {
        Level::new((10 + self.0) / 4).unwrap_or(Level::MAX)
    }

    /// How many ranks it is above 20 kyu.
    pub const fn steps(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            _ if *self == Self::TOP => formatter.write_str("top"),
            steps @ ..KYU_RANKS => write!(formatter, "{}k", KYU_RANKS - steps),
            steps => write!(formatter, "{}d", steps + 1 - KYU_RANKS),
        }
    }
}

impl FromStr for Rank {
    type Err = RankError;

    /// Takes any letter case.
    fn from_str(text: &str) -> Result<Self, RankError> {
        Self::all().find(|rank| rank.to_string().eq_ignore_ascii_case(text)).ok_or(RankError)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_rise_from_20_kyu_through_1_dan_to_the_top() {
        let ranks = ["20k", "2K", "1k", "1d", "3d", "top"].map(|it| it.parse::<Rank>().unwrap());
        assert_eq!(ranks.map(Rank::steps), [0, 18, 19, 20, 22, 23]);
        assert_eq!(Rank::TOP.nearest_level(), Level::MAX);
    }

    #[test]
    fn nonsense_is_no_rank() {
        for text in ["", "0k", "21k", "4d", "0d", "5", "-1k", "1p"] {
            assert_eq!(text.parse::<Rank>(), Err(RankError), "{text}");
        }
    }
}
