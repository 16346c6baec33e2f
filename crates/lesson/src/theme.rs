//! What a puzzle is about.

use strum::{EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};

/// The theme of a built-in puzzle.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumIter, EnumString, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say what they are")]
pub enum Theme {
    Atari,
    Escape,
    DoubleAtari,
    Ladder,
    Net,
    Snapback,
    ConnectAndCut,
    CapturingRace,
    Eyes,
    LifeAndDeath,
    Ko,
    Seki,
    ClosingBorders,
    Endgame,
    DangoCard,
    DangoReplace,
    DangoDouble,
    DangoBlock,
    DangoSafeGroup,
}

impl Theme {
    /// Every theme, in the order in which they are taught.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::iter()
    }

    /// A stable name, such as `double-atari`.
    pub fn code(self) -> &'static str {
        self.into()
    }

    /// Whether its puzzles have cards.
    pub fn is_dango(self) -> bool {
        self >= Self::DangoCard
    }
}
