use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// How a game of Go treats repetition and suicide, and how it is counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum RuleSet {
    /// The seven rules of the lesson, and of Dango: territory and prisoners, plain ko.
    #[default]
    Simple,
    /// As `Simple`, but eyes in seki don't count.
    Japanese,
    /// Area, positional superko; White gets a point for each handicap stone.
    Chinese,
    /// Area, situational superko; White gets a point for each handicap stone but one.
    Aga,
    /// Area, situational superko, suicide of several stones.
    NewZealand,
    /// Area with no dead stones, positional superko, suicide of several stones.
    TrompTaylor,
}

/// Which earlier boards a move may not bring back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Repetition {
    /// The board before the previous move.
    Ko,
    /// Any earlier board.
    PositionalSuperko,
    /// Any earlier board on which the same player was to move.
    SituationalSuperko,
}

impl RuleSet {
    /// Every rule set, the default first.
    pub const ALL: &[Self] = &[
        Self::Simple,
        Self::Japanese,
        Self::Chinese,
        Self::Aga,
        Self::NewZealand,
        Self::TrompTaylor,
    ];

    /// The name on the command line and in JSON, such as `new-zealand`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Simple => "simple",
            Self::Japanese => "japanese",
            Self::Chinese => "chinese",
            Self::Aga => "aga",
            Self::NewZealand => "new-zealand",
            Self::TrompTaylor => "tromp-taylor",
        }
    }

    /// Whether stones on the board score, rather than prisoners.
    pub const fn counts_area(self) -> bool {
        !matches!(self, Self::Simple | Self::Japanese)
    }

    /// Whether dead stones are taken off before the count.
    pub const fn removes_dead_stones(self) -> bool {
        !matches!(self, Self::TrompTaylor)
    }

    /// Whether a move may leave a group of several stones without liberties. One stone never may.
    pub const fn allows_suicide(self) -> bool {
        matches!(self, Self::NewZealand | Self::TrompTaylor)
    }

    /// Which repetitions are forbidden.
    pub const fn repetition(self) -> Repetition {
        match self {
            Self::Simple | Self::Japanese => Repetition::Ko,
            Self::Chinese | Self::TrompTaylor => Repetition::PositionalSuperko,
            Self::Aga | Self::NewZealand => Repetition::SituationalSuperko,
        }
    }

    /// The points that White gets for Black's handicap stones.
    pub const fn handicap_compensation(self, stones: u32) -> u32 {
        match self {
            Self::Chinese => stones,
            Self::Aga => stones.saturating_sub(1),
            _ => 0,
        }
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

/// No rule set has that name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rule sets are simple, japanese, chinese, aga, new-zealand and tromp-taylor")]
#[non_exhaustive]
pub struct UnknownRuleSet;

impl FromStr for RuleSet {
    type Err = UnknownRuleSet;

    /// Reads an [id](Self::id) in any letter case.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::ALL
            .iter()
            .copied()
            .find(|rules| rules.id().eq_ignore_ascii_case(text))
            .ok_or(UnknownRuleSet)
    }
}
